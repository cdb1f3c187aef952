#nullable enable

using System;

namespace DiceCore
{
    /// <summary>
    /// A roll, its odds or a table was refused. Text that cannot be parsed throws a
    /// <see cref="FormatException"/>, with one of these as its inner exception.
    /// </summary>
    public sealed partial class DiceException : InvalidOperationException
    {
        internal DiceException(DiceError error)
            : base(error.ToString()) => Error = error;

        /// <summary>The refusal, as data.</summary>
        public DiceError Error { get; }

        /// <summary>Whether <see cref="SuppliedFaces"/> threw it. A roll takes that as its own refusal, and not as a source's exception.</summary>
        internal bool IsOfSuppliedFaces { get; set; }

        internal static void ThrowIfAny(DiceError? error)
        {
            if (error != null)
            {
                throw new DiceException(error);
            }
        }
    }
}
