#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using System.Text;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A shuffle bag: a table whose weights are copies, of which each draw takes one.</summary>
    /// <remarks>
    /// Store what <see cref="Save"/> gives, or the text of <see cref="ToString"/>. It belongs to one thread at a time.
    /// <see cref="Dispose"/> frees its native memory at once; otherwise the garbage collector does.
    /// </remarks>
    public sealed unsafe partial class DiceDeck : IDisposable
    {
        private readonly NativeHandle handle;

        /// <summary>A full deck.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="table"/> is null.</exception>
        /// <exception cref="DiceException">The table is bad, a row has no whole weight without a variable, or a link leads back to the table.</exception>
        public DiceDeck(DiceTable table)
        {
            Table = table ?? throw new ArgumentNullException(nameof(table));
            using NativeHandle.Loan loan = table.Set.Borrow();
            Native.DiceDeck* made;
            Native.DiceError error;
            handle = dice_deck_new(table.Pointer, &made, &error) == DiceStatus.Ok ? Own(made) : throw new DiceException(new DiceError(&error));
        }

        private DiceDeck(DiceTable table, Native.DiceDeck* made) => (Table, handle) = (table, Own(made));

        /// <summary>The table that it was made from.</summary>
        public DiceTable Table { get; }

        /// <summary>How many copies are left in all.</summary>
        public int Left
        {
            get
            {
                using NativeHandle.Loan loan = handle.Borrow();
                uint left;
                dice_deck_left(loan.As<Native.DiceDeck>(), &left).Check();
                return (int)left;
            }
        }

        /// <summary>Opens the text that a deck was saved as. Its table may have been patched since.</summary>
        /// <exception cref="ArgumentNullException">An argument is null.</exception>
        /// <exception cref="FormatException">The text is damaged, or is that of another deck.</exception>
        /// <exception cref="DiceException">The table is no deck.</exception>
        public static DiceDeck Restore(DiceTable table, string saved)
        {
            using NativeHandle.Loan loan = (table ?? throw new ArgumentNullException(nameof(table))).Set.Borrow();
            byte[] bytes = Encoding.UTF8.GetBytes(saved ?? throw new ArgumentNullException(nameof(saved)));
            Native.DiceDeck* made;
            Native.DiceError error;
            fixed (byte* first = bytes)
            {
                return dice_deck_restore(table.Pointer, first, (nuint)bytes.Length, &made, &error) switch
                {
                    DiceStatus.Ok => new DiceDeck(table, made),
                    DiceStatus.InvalidState => throw new DiceError(&error).ToFormatException(),
                    _ => throw new DiceException(new DiceError(&error)),
                };
            }
        }

        /// <summary>Draws, and returns new drops. To make no garbage, use <see cref="DrawInto"/>.</summary>
        /// <inheritdoc cref="DrawInto" path="/exception"/>
        public DiceDrops Draw(IRandomSource rng, DiceInputs inputs = default)
        {
            DiceDrops drops = new DiceDrops();
            DrawInto(rng, drops, inputs);
            return drops;
        }

        /// <summary>
        /// Rolls as <see cref="DiceTable.RollInto"/> does, with the copies that are left as the weights, and takes one. An empty
        /// deck refills itself first.
        /// </summary>
        /// <exception cref="ArgumentNullException">An argument is null.</exception>
        /// <exception cref="DiceException">The roll is refused. The deck and our own sources are left as they were.</exception>
        public void DrawInto(IRandomSource rng, DiceDrops drops, DiceInputs inputs = default)
        {
            TryDrawInto(rng, drops, out DiceError? error, inputs);
            DiceException.ThrowIfAny(error);
        }

        /// <summary>Draws as <see cref="DrawInto"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="rng"/> or <paramref name="drops"/> is null.</exception>
        public bool TryDrawInto(IRandomSource rng, DiceDrops drops, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default)
        {
            using NativeHandle.Loan loan = handle.BorrowAlone();
            Native.DiceDeck* spare = null;
            try
            {
                if (SourceCall.IsForeign(rng))
                {
                    dice_deck_clone(loan.As<Native.DiceDeck>(), &spare).Check();
                }
                error = Table.Fill(loan.As<Native.DiceDeck>(), rng, drops, inputs);
                if (error != null && spare != null)
                {
                    spare = loan.Exchange(spare);
                }
                return error == null;
            }
            finally
            {
                if (spare != null)
                {
                    dice_deck_free(spare);
                }
            }
        }

        /// <summary>How many copies are left of the row with this index.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such row.</exception>
        public int CopiesLeft(int row)
        {
            using NativeHandle.Loan loan = handle.Borrow();
            uint copies;
            dice_deck_copies_left(loan.As<Native.DiceDeck>(), Checked(row), &copies).Check();
            return (int)copies;
        }

        /// <summary>Sets how many copies are left of the row with this index. They may be more than the table has, until the next refill.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such row, the copies are negative, or the deck would have more than an int holds.</exception>
        public void SetCopiesLeft(int row, int copies)
        {
            using NativeHandle.Loan loan = handle.BorrowAlone();
            Native.DiceError error;
            uint wanted = copies >= 0 ? (uint)copies : throw new ArgumentOutOfRangeException(nameof(copies), "a row has at least 0 copies");
            if (dice_deck_set_copies_left(loan.As<Native.DiceDeck>(), Checked(row), wanted, &error) != DiceStatus.Ok)
            {
                throw new ArgumentOutOfRangeException(nameof(copies), new DiceError(&error).Message);
            }
        }

        /// <summary>Gives each row the copies that the table has.</summary>
        public void Refill()
        {
            using NativeHandle.Loan loan = handle.BorrowAlone();
            dice_deck_refill(loan.As<Native.DiceDeck>()).Check();
        }

        /// <summary>For each row, the chance that it comes at least once in the next <paramref name="draws"/>. They may pass a refill.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="draws"/> is negative.</exception>
        public double[] ChancesWithin(int draws)
        {
            uint next = draws >= 0 ? (uint)draws : throw new ArgumentOutOfRangeException(nameof(draws), "there are at least 0 draws");
            using NativeHandle.Loan loan = handle.Borrow();
            double[] chances = new double[Table.Rows.Count];
            fixed (double* first = chances)
            {
                dice_deck_chances_within(loan.As<Native.DiceDeck>(), next, first, (nuint)chances.Length, null).Check();
            }
            return chances;
        }

        /// <summary>A snapshot: a new deck that has the same copies left.</summary>
        public DiceDeck Clone()
        {
            using NativeHandle.Loan loan = handle.Borrow();
            Native.DiceDeck* made;
            dice_deck_clone(loan.As<Native.DiceDeck>(), &made).Check();
            return new DiceDeck(Table, made);
        }

        /// <summary>Saves the deck as a value that Unity and JSON serialisers can store.</summary>
        /// <inheritdoc cref="ToString" path="/exception"/>
        public DiceDeckState Save() => new DiceDeckState(ToString());

        /// <summary>The text to save: one line, which <see cref="Restore"/> opens on every platform and in every later release.</summary>
        /// <exception cref="ObjectDisposedException">It is disposed, so there is nothing to save.</exception>
        public override string ToString()
        {
            using NativeHandle.Loan loan = handle.Borrow();
            return Utf8.Read((buffer, capacity, needed) => dice_deck_save_text(loan.As<Native.DiceDeck>(), buffer, capacity, needed));
        }

        /// <summary>Frees the native memory, once any draw under way has ended. Using the deck then throws.</summary>
        public void Dispose() => handle.Dispose();

        private static NativeHandle Own(Native.DiceDeck* made) =>
            new NativeHandle(made, nameof(DiceDeck), pointer => dice_deck_free((Native.DiceDeck*)pointer));

        private nuint Checked(int row) => (uint)row < Table.Rows.Count
            ? (nuint)row
            : throw new ArgumentOutOfRangeException(nameof(row), $"the rows of this deck are numbered from 0 to {Table.Rows.Count - 1}");
    }
}
