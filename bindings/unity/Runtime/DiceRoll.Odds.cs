#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    public unsafe partial struct DiceRoll
    {
        /// <summary>Computes its odds. It has no variables, so <paramref name="inputs"/> gives only the work limit.</summary>
        /// <exception cref="InvalidOperationException">This roll is not <see cref="IsValid">valid</see>.</exception>
        /// <exception cref="DiceException">The work would pass its limit, which by default allows about a million different totals.</exception>
        public readonly DiceOdds Odds(DiceInputs inputs = default)
        {
            DiceOdds odds = new DiceOdds();
            OddsInto(odds, inputs);
            return odds;
        }

        /// <summary>
        /// Replaces the contents of <paramref name="odds"/> with its odds. It makes no garbage. A call that
        /// fails leaves them <see cref="DiceOdds.IsEmpty">empty</see>.
        /// </summary>
        /// <exception cref="ArgumentNullException"><paramref name="odds"/> is null.</exception>
        /// <inheritdoc cref="Odds"/>
        public readonly void OddsInto(DiceOdds odds, DiceInputs inputs = default)
        {
            if (!TryOddsInto(odds, out DiceError? error, inputs))
            {
                ThrowUnlessValid(this);
                throw new DiceException(error);
            }
        }

        /// <summary>Does what <see cref="OddsInto"/> does, but returns false and says why if the roll is not valid or the work would pass its limit.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="odds"/> is null.</exception>
        public readonly bool TryOddsInto(DiceOdds odds, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default)
        {
            using NativeHandle.Loan loan = (odds ?? throw new ArgumentNullException(nameof(odds))).BeginWriting();
            DiceRoll roll = this;
            Native.DiceError refusal;
            fixed (byte* slots = &inputs.Values.Slots(VariableNames.None))
            {
                inputs.WriteTo(out Native.DiceInputs given, VariableNames.None, null, null, slots);
                bool succeeded = dice_roll_odds_into((Native.DiceRoll*)&roll, &given, loan.As<Native.DiceOdds>(), &refusal) == DiceStatus.Ok;
                error = succeeded ? null : new DiceError(&refusal);
            }
            if (error == null)
            {
                odds.Load(loan.As<Native.DiceOdds>(), null);
            }
            return error == null;
        }
    }
}
