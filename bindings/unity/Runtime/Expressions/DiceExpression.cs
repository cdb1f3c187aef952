#nullable enable

using System;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using DiceCore.Saving;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A line of the full notation, such as <c>4d6k3</c> or <c>2xd20+@hit; 2d6[fire]</c>.</summary>
    /// <remarks>
    /// Parse it once and roll it many times, from any number of threads. <see cref="Dispose"/> frees its
    /// native memory at once; otherwise the garbage collector does. It never changes: a method such as
    /// <see cref="Plus"/> gives a new expression, which does not need those that it was made from.
    /// </remarks>
    [TypeConverter(typeof(TextConverter))]
    public sealed unsafe partial class DiceExpression : IDisposable
    {
        private readonly NativeHandle handle;
        private readonly VariableNames variables;
        private readonly NotationText text;
        private readonly Vocabulary vocabulary;
        private readonly DiceRoll simple;

        private DiceExpression(Native.DiceExpression* expression, string notation)
        {
            handle = new NativeHandle(expression, nameof(DiceExpression), pointer => dice_expression_free((Native.DiceExpression*)pointer));
            (text, vocabulary) = (new NotationText(notation), new Vocabulary(notation));

            using NativeHandle.Loan loan = handle.Borrow();
            DiceExpressionInfo info;
            dice_expression_info(expression, &info).Check();
            ResultCount = (int)info.result_count;
            simple = *(DiceRoll*)&info.roll;
            Comment = (info.flags & DICE_EXPRESSION_COMMENTED) != 0 ? TextOf(expression, DICE_TEXT_COMMENT, 0) : null;
            variables = new VariableNames(TextsOf(expression, DICE_TEXT_VARIABLE, info.variable_count).Since(0));
        }

        /// <summary>The notation as it was typed. Every span is a range of this text.</summary>
        public string Text => text.Text;

        /// <summary>The names of the variables, without their @, in the order of their slots: by first use.</summary>
        public ReadOnlySlice<string> Variables => variables.Slice;

        /// <summary>How many results one roll gives: <c>4xd20</c> has four, and <c>d20; d6</c> has two.</summary>
        public int ResultCount { get; }

        /// <summary>What follows the #, without the spaces around it, or null.</summary>
        public string? Comment { get; }

        internal bool IsDisposed => handle.IsDisposed;

        /// <summary>Reads all of <paramref name="notation"/>.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="notation"/> is null.</exception>
        /// <exception cref="FormatException">It is refused. The inner exception is a <see cref="DiceException"/>.</exception>
        public static DiceExpression Parse(string notation) =>
            TryParse(notation ?? throw new ArgumentNullException(nameof(notation)), out DiceExpression? expression, out DiceError? error)
                ? expression
                : throw error.ToFormatException();

        /// <summary>Reads all of <paramref name="notation"/>, or returns false.</summary>
        public static bool TryParse([NotNullWhen(true)] string? notation, [NotNullWhen(true)] out DiceExpression? expression) =>
            TryParse(notation, out expression, out _);

        /// <summary>Reads all of <paramref name="notation"/>, or returns false and says why.</summary>
        public static bool TryParse(
            [NotNullWhen(true)] string? notation,
            [NotNullWhen(true)] out DiceExpression? expression,
            [NotNullWhen(false)] out DiceError? error)
        {
            DicePlugin.Require();
            notation ??= "";
            Native.DiceExpression* parsed;
            Native.DiceError refusal;
            Span<byte> bytes = Utf8.Encode(notation, stackalloc byte[Utf8.ScratchSize]);
            fixed (byte* first = bytes)
            {
                bool succeeded = dice_expression_parse(first, (nuint)bytes.Length, &parsed, &refusal) == DiceStatus.Ok;
                expression = succeeded ? new DiceExpression(parsed, notation) : null;
                error = succeeded ? null : new DiceError(&refusal, notation);
                return succeeded;
            }
        }

        /// <summary>The slot of the variable <paramref name="name"/>, given without its @, or -1 if it is not used.</summary>
        public int SlotOf(string name) => Array.IndexOf(variables.Names, name);

        /// <summary>The words that a line of one result can be, or none if it is a number. Its total is an index in this list.</summary>
        /// <exception cref="DiceException">The line has several results.</exception>
        public ReadOnlySlice<string> Words()
        {
            RequireOneResult(GiveAnIndex);
            return Words(0);
        }

        /// <summary>The words that the result with this index can be, or none if it is a number. Its total is an index in this list.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such result.</exception>
        public ReadOnlySlice<string> Words(int result)
        {
            CheckResult(result);
            using NativeHandle.Loan loan = handle.Borrow();
            return vocabulary.Words(loan.As<Native.DiceExpression>(), result, (owner, index, words, capacity, needed) =>
                dice_expression_words((Native.DiceExpression*)owner, index, words, capacity, needed));
        }

        /// <summary>The tidy notation of one result, without its repeat.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such result.</exception>
        public string ResultNotation(int result)
        {
            CheckResult(result);
            using NativeHandle.Loan loan = handle.Borrow();
            return TextOf(loan.As<Native.DiceExpression>(), DICE_TEXT_RESULT, result);
        }

        /// <summary>Gives the same roll as a <see cref="DiceRoll"/>, if one can hold it.</summary>
        public bool TryGetDiceRoll(out DiceRoll roll)
        {
            roll = simple;
            return simple != default;
        }

        /// <summary>Tidy notation, which parses to the same expression. Once disposed, it is <see cref="Text"/>.</summary>
        public override string ToString()
        {
            if (IsDisposed)
            {
                return Text;
            }
            using NativeHandle.Loan loan = handle.Borrow();
            return Utf8.Read((buffer, capacity, needed) => dice_expression_print(loan.As<Native.DiceExpression>(), buffer, capacity, needed));
        }

        /// <summary>Frees the native memory, once any roll under way has ended. Rolls and odds then throw <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>Owns an expression whose text the library wrote.</summary>
        internal static DiceExpression Adopt(Native.DiceExpression* made) => new DiceExpression(made, TextOf(made, DICE_TEXT_TYPED, 0));

        internal static string TextOf(Native.DiceExpression* expression, uint part, int index) =>
            Utf8.Read((buffer, capacity, needed) => dice_expression_text(expression, part, (nuint)index, buffer, capacity, needed));

        private static Pool<string> TextsOf(Native.DiceExpression* expression, uint part, uint count)
        {
            Pool<string> texts = new Pool<string>();
            for (int index = 0; index < count; index++)
            {
                texts.Add(TextOf(expression, part, index));
            }
            return texts;
        }

        private void CheckResult(int result)
        {
            if (result < 0 || result >= ResultCount)
            {
                throw new ArgumentOutOfRangeException(nameof(result), $"the results of this line are numbered from 0 to {ResultCount - 1}");
            }
        }

        private void RequireOneResult(string instead)
        {
            if (ResultCount != 1)
            {
                DiceException.ThrowIfAny(UnlessOneResult(instead));
            }
        }

        private DiceError? UnlessOneResult(string instead) =>
            ResultCount == 1 ? null : new DiceError(DiceErrorKind.SeveralResults, $"this line has {ResultCount} results, not one", instead, Text);
    }
}
