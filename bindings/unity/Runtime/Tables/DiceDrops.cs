#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>The drops of one roll, in order: see <see cref="DiceTable.RollInto"/>. Drops of one item are not merged.</summary>
    /// <remarks>
    /// Reuse it, and neither rolling nor reading makes garbage. It belongs to one thread at a time.
    /// <see cref="Dispose"/> frees its native memory at once; otherwise the garbage collector does.
    /// </remarks>
    [SuppressMessage("Naming", "CA1710", Justification = "It has this name in every language.")]
    public sealed unsafe class DiceDrops : IReadOnlyList<DiceDrop>, IDisposable
    {
        private readonly NativeHandle handle;

        // A copy of the native array, so that no reader can outlive the memory that it reads.
        private readonly Pool<DiceDrop> drops = new Pool<DiceDrop>();

        /// <summary>No drops, to roll into.</summary>
        public DiceDrops()
        {
            DicePlugin.Require();
            Native.DiceDrops* made;
            dice_drops_new(&made).Check();
            handle = new NativeHandle(made, nameof(DiceDrops), pointer => dice_drops_free((Native.DiceDrops*)pointer));
        }

        /// <summary>How many drops there are.</summary>
        public int Count => All.Count;

        private ReadOnlySlice<DiceDrop> All
        {
            get
            {
                handle.ThrowIfDisposed();
                return drops.Since(0);
            }
        }

        /// <summary>The drop with this index, from 0.</summary>
        public DiceDrop this[int index] => All[index];

        /// <summary>Walks the drops with no garbage. It throws if they are rolled into meanwhile.</summary>
        public ReadOnlySlice<DiceDrop>.Enumerator GetEnumerator() => All.GetEnumerator();

        IEnumerator<DiceDrop> IEnumerable<DiceDrop>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>The drops as a link inside text writes them, such as <c>110 gold, ruby, 2 Fine sword</c>.</summary>
        public override string ToString()
        {
            if (drops.Count == 0)
            {
                return "";
            }
            using NativeHandle.Loan loan = Borrow();
            return Utf8.Read((buffer, capacity, needed) => dice_drops_print(loan.As<Native.DiceDrops>(), buffer, capacity, needed));
        }

        /// <summary>Frees the native memory, once any roll under way has ended. Using the drops then throws.</summary>
        public void Dispose()
        {
            handle.Dispose();
            drops.Clear();
        }

        internal NativeHandle.Loan Borrow() => handle.Borrow();

        /// <summary>Empties the drops, and keeps every other user out until the loan is disposed.</summary>
        internal NativeHandle.Loan BeginWriting()
        {
            NativeHandle.Loan loan = handle.BorrowAlone();
            drops.Clear();
            return loan;
        }

        internal void Load(DiceDropList* list, DiceTableRow[][] rows)
        {
            for (Native.DiceDrop* drop = list->drops; drop < list->drops + list->count; drop++)
            {
                string? made = (drop->flags & DICE_DROP_MADE) != 0 ? Utf8.Decode(drop->item) : null;
                drops.Add(new DiceDrop(rows[drop->table][drop->row], drop->amount, made));
            }
        }
    }
}
