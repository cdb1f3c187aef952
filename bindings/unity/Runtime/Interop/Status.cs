#nullable enable

using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using DiceCore.Native;
using Unity.Burst;

namespace DiceCore.Interop
{
    /// <summary>Turns a status that comes with no further details into an exception.</summary>
    /// <remarks>
    /// Code that Burst can reach throws only from a method that Burst discards, and then calls <see cref="Check"/>
    /// to report the refusal in Burst too.
    /// </remarks>
    internal static unsafe class Status
    {
        private const string RefusedInBurst = "DiceCore refused a call. Turn Burst off to see why.";

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Check(this DiceStatus status)
        {
            if (status != DiceStatus.Ok)
            {
                Refuse(status);
            }
        }

        private static void Refuse(DiceStatus status)
        {
            ThrowWithCause(status);
            // Only Burst gets here. In a player, where a throw would abort the game, it goes on to the log.
            ThrowInTheEditor();
#if UNITY_5_3_OR_NEWER
            UnityEngine.Debug.LogError(RefusedInBurst);
#endif
        }

        [BurstDiscard]
        private static void ThrowWithCause(DiceStatus status) =>
            throw new InvalidOperationException(Utf8.Decode(NativeMethods.dice_status_message((int)status)));

        [Conditional("ENABLE_UNITY_COLLECTIONS_CHECKS")]
        private static void ThrowInTheEditor() => throw new InvalidOperationException(RefusedInBurst);
    }
}
