#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A text file with one roll a line, as <c>Name = notation</c>. Bad lines do not hide the good ones.</summary>
    /// <remarks>Threads may share it. Its entries and bad lines outlive it: after <see cref="Dispose"/> only finding and resolving throw.</remarks>
    public sealed unsafe partial class DiceRollList : IDisposable
    {
        private readonly NativeHandle handle;

        private DiceRollList(Native.DiceRollList* list)
        {
            handle = new NativeHandle(list, nameof(DiceRollList), pointer => dice_roll_list_free((Native.DiceRollList*)pointer));
            using NativeHandle.Loan loan = handle.Borrow();
            nuint entryCount, badLineCount;
            dice_roll_list_counts(list, &entryCount, &badLineCount).Check();

            Pool<DiceListEntry> entries = new Pool<DiceListEntry>();
            for (nuint index = 0; index < entryCount; index++)
            {
                Native.DiceListEntry entry;
                dice_roll_list_entry(list, index, &entry).Check();
                entries.Add(new DiceListEntry(&entry));
            }
            Entries = entries.Since(0);

            Pool<DiceBadLine> badLines = new Pool<DiceBadLine>();
            for (nuint index = 0; index < badLineCount; index++)
            {
                Native.DiceBadLine badLine;
                dice_roll_list_bad_line(list, index, &badLine).Check();
                badLines.Add(new DiceBadLine(&badLine));
            }
            BadLines = badLines.Since(0);
        }

        /// <summary>The good lines, in order.</summary>
        public ReadOnlySlice<DiceListEntry> Entries { get; }

        /// <summary>The lines that are not blank, a comment or a roll, in order.</summary>
        public ReadOnlySlice<DiceBadLine> BadLines { get; }

        /// <summary>Reads UTF-8, UTF-16 with a byte order mark or, failing those, Windows-1252, with any line ends.</summary>
        /// <exception cref="FormatException">The bytes are not text, or are over 16 MiB.</exception>
        public static DiceRollList FromBytes(ReadOnlySpan<byte> bytes)
        {
            DicePlugin.Require();
            Native.DiceRollList* list;
            Native.DiceError error;
            fixed (byte* first = &bytes.Start())
            {
                DiceStatus status = dice_roll_list_parse(first, (nuint)bytes.Length, &list, &error);
                return status == DiceStatus.Ok ? new DiceRollList(list) : throw new DiceError(&error).ToFormatException();
            }
        }

        /// <summary>The entry of exactly this name or, if there is none, of this name in any letter case and spacing.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="name"/> is null.</exception>
        /// <exception cref="DiceException">No entry has the name, or several have.</exception>
        public DiceListEntry Find(string name) =>
            TryFind(name, out DiceListEntry? entry, out DiceError? error) ? entry : throw new DiceException(error);

        /// <summary>Gives what <see cref="Find"/> does, or returns false and says why.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="name"/> is null.</exception>
        public bool TryFind(string name, [NotNullWhen(true)] out DiceListEntry? entry, [NotNullWhen(false)] out DiceError? error)
        {
            Span<byte> bytes = Utf8.Encode(name ?? throw new ArgumentNullException(nameof(name)), stackalloc byte[Utf8.ScratchSize]);
            using NativeHandle.Loan loan = handle.Borrow();
            nuint index;
            Native.DiceError refusal;
            fixed (byte* first = bytes)
            {
                bool found = dice_roll_list_find(loan.As<Native.DiceRollList>(), first, (nuint)bytes.Length, &index, &refusal) == DiceStatus.Ok;
                entry = found ? Entries[(int)index] : null;
                error = found ? null : new DiceError(&refusal);
                return found;
            }
        }

        /// <summary>Parses notation that may use the rolls of this list, as <c>roll("Name")</c>.</summary>
        /// <returns>A new expression, which has those rolls written out and does not need the list.</returns>
        /// <inheritdoc cref="DiceExpression.Parse" path="/exception"/>
        public DiceExpression Resolve(string notation) =>
            TryResolve(notation ?? throw new ArgumentNullException(nameof(notation)), out DiceExpression? expression, out DiceError? error)
                ? expression
                : throw error.ToFormatException();

        /// <summary>Gives what <see cref="Resolve"/> does, or returns false and says why.</summary>
        public bool TryResolve(
            [NotNullWhen(true)] string? notation,
            [NotNullWhen(true)] out DiceExpression? expression,
            [NotNullWhen(false)] out DiceError? error)
        {
            notation ??= "";
            Span<byte> bytes = Utf8.Encode(notation, stackalloc byte[Utf8.ScratchSize]);
            using NativeHandle.Loan loan = handle.Borrow();
            Native.DiceExpression* resolved;
            Native.DiceError refusal;
            fixed (byte* first = bytes)
            {
                bool succeeded = dice_roll_list_resolve(loan.As<Native.DiceRollList>(), first, (nuint)bytes.Length, &resolved, &refusal) == DiceStatus.Ok;
                expression = succeeded ? DiceExpression.Adopt(resolved) : null;
                error = succeeded ? null : new DiceError(&refusal, notation);
                return succeeded;
            }
        }

        /// <summary>Frees the native memory at once, which the garbage collector would do later.</summary>
        public void Dispose() => handle.Dispose();
    }
}
