#nullable enable

using System;
using System.Text;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    // Each method gives a new object even when nothing changes, so that disposing one never disposes another.
    public sealed unsafe partial class DiceExpression
    {
        private delegate DiceStatus Change(Operands with, Native.DiceExpression** composed, Native.DiceError* error);

        /// <summary>Puts <paramref name="value"/> in each place of a variable, which is given without its @. Each place is a new roll.</summary>
        /// <remarks>
        /// The new expression's text stands alone. Composing makes garbage, so do it when a roll changes and not each time that
        /// it is rolled. The steps of a chain may be left to the garbage collector.
        /// </remarks>
        /// <exception cref="ArgumentNullException">An argument is null.</exception>
        /// <exception cref="DiceException">There is no such variable, or the notation refuses the result.</exception>
        public DiceExpression Substitute(string variable, DiceExpression value) => Compose(
            default,
            value ?? throw new ArgumentNullException(nameof(value)),
            variable ?? throw new ArgumentNullException(nameof(variable)),
            (with, composed, error) => dice_expression_substitute(with.Expression, with.Text, with.Length, with.Other, composed, error));

        /// <summary>Adds <paramref name="rider"/> to the total, and rolls it last. In a chain of <c>let</c>s, it is added to the body.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="rider"/> is null.</exception>
        /// <exception cref="DiceException">The notation refuses the result.</exception>
        /// <inheritdoc cref="Substitute" path="/remarks"/>
        public DiceExpression Plus(DiceExpression rider) => Compose(
            default,
            rider ?? throw new ArgumentNullException(nameof(rider)),
            "",
            (with, composed, error) => dice_expression_plus(with.Expression, with.Other, composed, error));

        /// <summary>
        /// Replaces <paramref name="part"/> with <paramref name="outer"/>, in which it takes each place of
        /// <c>@it</c>. With the label fire and <c>@it//2</c>, <c>d8+2d6[fire]</c> becomes <c>d8+(2d6//2)[fire]</c>.
        /// </summary>
        /// <exception cref="ArgumentNullException"><paramref name="outer"/> is null.</exception>
        /// <inheritdoc cref="AddDice"/>
        public DiceExpression Wrap(DicePart part, DiceExpression outer) => Compose(
            part,
            outer ?? throw new ArgumentNullException(nameof(outer)),
            "",
            (with, composed, error) => dice_expression_wrap(with.Expression, with.Part, with.Other, composed, error));

        /// <summary>
        /// Gives each dice term of <paramref name="part"/> so many <paramref name="more"/> dice, or fewer if that is negative.
        /// Dice that decide something, such as those of a condition, are left alone.
        /// </summary>
        /// <exception cref="ArgumentException"><paramref name="part"/> is a term of another expression.</exception>
        /// <exception cref="DiceException">The notation refuses the result.</exception>
        /// <inheritdoc cref="Substitute" path="/remarks"/>
        public DiceExpression AddDice(DicePart part, int more) =>
            Compose(part, this, "", (with, composed, error) => dice_expression_add_dice(with.Expression, with.Part, more, composed, error));

        /// <summary>Rolls each dice term of <paramref name="part"/> so many <paramref name="times"/>, as a critical hit does: twice <c>2d6+3</c> is <c>4d6+3</c>.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="times"/> is negative.</exception>
        /// <inheritdoc cref="AddDice"/>
        public DiceExpression MultiplyDice(DicePart part, int times) => times < 0
            ? throw new ArgumentOutOfRangeException(nameof(times), "dice cannot be rolled a negative number of times")
            : Compose(part, this, "", (with, composed, error) => dice_expression_multiply_dice(with.Expression, with.Part, (uint)times, composed, error));

        /// <summary>Gives each dice term of <paramref name="part"/> one or more modifiers, such as <c>r&lt;=2</c> or <c>kh</c>.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="modifier"/> is null.</exception>
        /// <inheritdoc cref="AddDice"/>
        public DiceExpression AddModifier(DicePart part, string modifier) => Compose(
            part,
            this,
            modifier ?? throw new ArgumentNullException(nameof(modifier)),
            (with, composed, error) => dice_expression_add_modifier(with.Expression, with.Part, with.Text, with.Length, composed, error));

        /// <summary>Rounds each total down in the text itself, so that an outcome's total is whole too.</summary>
        /// <exception cref="DiceException">The notation refuses the result.</exception>
        /// <inheritdoc cref="Substitute" path="/remarks"/>
        public DiceExpression Floored() => Compose(default, this, "", (with, composed, error) => dice_expression_floored(with.Expression, composed, error));

        private DiceExpression Compose(DicePart part, DiceExpression other, string argument, Change change)
        {
            if (part.Term != null && part.Term.Notation != Text)
            {
                throw new ArgumentException("the term belongs to another expression: take it from this one's Terms()", nameof(part));
            }
            using NativeHandle.Loan own = handle.Borrow(), others = other.handle.Borrow();
            (byte[] labelBytes, byte[] argumentBytes) = (Encoding.UTF8.GetBytes(part.Label ?? ""), Encoding.UTF8.GetBytes(argument));
            Native.DiceExpression* composed;
            Native.DiceError error;
            fixed (byte* label = labelBytes, first = argumentBytes)
            {
                Native.DicePart chosen = new Native.DicePart
                {
                    kind = part.Term != null ? DICE_PART_KIND_TERM : part.Label != null ? DICE_PART_KIND_LABEL : DICE_PART_KIND_WHOLE,
                    term = (uint)(part.Term?.Index ?? 0),
                    label = label,
                    label_length = (nuint)labelBytes.Length,
                };
                Operands with = new Operands
                {
                    Expression = own.As<Native.DiceExpression>(),
                    Other = others.As<Native.DiceExpression>(),
                    Part = &chosen,
                    Text = first,
                    Length = (nuint)argumentBytes.Length,
                };
                if (change(with, &composed, &error) != DiceStatus.Ok)
                {
                    throw new DiceException(new DiceError(&error));
                }
            }
            return Adopt(composed);
        }

        private struct Operands
        {
            public Native.DiceExpression* Expression;
            public Native.DiceExpression* Other;
            public Native.DicePart* Part;
            public byte* Text;
            public nuint Length;
        }
    }
}
