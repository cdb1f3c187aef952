#nullable enable

using System;
using System.Text;
using DiceCore.Interop;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A refusal: its kind, where it lies in the notation, its cause and what to write instead.</summary>
    public sealed unsafe partial record DiceError
    {
        private readonly uint startByte;
        private readonly uint endByte;

        internal DiceError(Native.DiceError* error, string? notation = null)
            : this((DiceErrorKind)error->kind, Utf8.Decode(error->message), error->hint[0] == 0 ? null : Utf8.Decode(error->hint), notation)
        {
            if (notation != null && (error->flags & DICE_ERROR_HAS_SPAN) != 0)
            {
                (startByte, endByte) = (error->start, error->end);
                Span = new NotationText(notation).ToRange(startByte, endByte);
            }
            if (error->needed_sides != 0)
            {
                bool isCustom = (error->flags & DICE_ERROR_NEEDS_CUSTOM_DIE) != 0;
                NeededDie = new NeededDie((int)error->needed_sides, isCustom, Utf8.Decode(error->needed_die));
            }
        }

        internal DiceError(DiceErrorKind kind, string message, string? hint = null, string? notation = null, NeededDie? neededDie = null) =>
            (Kind, Message, Hint, Notation, NeededDie) = (kind, message, hint, notation, neededDie);

        private DiceError(DiceError cause, DiceError place)
            : this(cause.Kind, cause.Message, cause.Hint, place.Notation, cause.NeededDie) =>
            (startByte, endByte, Span) = (place.startByte, place.endByte, place.Span);

        /// <summary>Why it was refused. Branch on this: the wording of messages may change.</summary>
        public DiceErrorKind Kind { get; }

        /// <summary>The cause, in English.</summary>
        public string Message { get; }

        /// <summary>What to write or do instead, or null.</summary>
        public string? Hint { get; }

        /// <summary>The notation that was being read or rolled, or null.</summary>
        public string? Notation { get; }

        /// <summary>
        /// The part of <see cref="Notation"/> that is at fault, in UTF-16 positions, or null if no
        /// part is. It is empty where something is missing.
        /// </summary>
        public Range? Span { get; }

        /// <summary>The die to throw next, when supplied faces ran out; otherwise null.</summary>
        public NeededDie? NeededDie { get; }

        /// <summary>
        /// Two lines for a fixed-width font: the notation, and carets under <see cref="Span"/>. They line
        /// up under wide characters. It is null if there is no span.
        /// </summary>
        public string? Caret()
        {
            if (Span == null)
            {
                return null;
            }
            byte[] bytes = Encoding.UTF8.GetBytes(Notation!);
            return Utf8.Read((buffer, capacity, needed) =>
            {
                fixed (byte* notation = bytes)
                {
                    return dice_notation_caret(notation, (nuint)bytes.Length, startByte, endByte, buffer, capacity, needed);
                }
            });
        }

        /// <summary>The message, and the hint on a second line.</summary>
        public override string ToString() => Hint == null ? Message : $"{Message}\nhint: {Hint}";

        /// <summary>This refusal, at the place in the notation where another lies.</summary>
        internal DiceError PlacedAs(DiceError place) => new DiceError(this, place);

        // Exactly FormatException, not a subclass: callers' tests assert on the type that Parse throws.
        internal FormatException ToFormatException()
        {
            DiceException details = new DiceException(this);
            return new FormatException(details.Message, details);
        }
    }
}
