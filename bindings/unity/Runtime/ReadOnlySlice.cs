#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;

namespace DiceCore
{
    /// <summary>A list that makes no garbage when it is indexed or used in <c>foreach</c>. Unlike a span, it works in coroutines and with LINQ.</summary>
    /// <remarks>
    /// A slice of an outcome, of odds or of a description lasts until that object is filled again or disposed.
    /// After that its items throw <see cref="InvalidOperationException"/>, and never show the new contents.
    /// </remarks>
    [SuppressMessage("Naming", "CA1710", Justification = "It is a view, as a span is.")]
    public readonly partial struct ReadOnlySlice<T> : IReadOnlyList<T>
    {
        private readonly Pool<T>? pool;
        private readonly int version;
        private readonly int start;

        internal ReadOnlySlice(Pool<T>? pool, int version, int start, int count) =>
            (this.pool, this.version, this.start, Count) = (pool, version, start, count);

        /// <inheritdoc/>
        public int Count { get; }

        /// <inheritdoc/>
        public T this[int index]
        {
            get
            {
                ThrowIfStale();
                return (uint)index < (uint)Count ? pool![start + index] : throw new ArgumentOutOfRangeException(nameof(index));
            }
        }

        /// <summary>Copies the items to a new array.</summary>
        public T[] ToArray() => Count == 0 ? Array.Empty<T>() : Items().ToArray();

        /// <summary>The items as a span, with no garbage. Use it at once: unlike the slice, it cannot tell when they are replaced.</summary>
        public ReadOnlySpan<T> AsSpan() => Items();

        /// <inheritdoc cref="IEnumerable{T}.GetEnumerator"/>
        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal Span<T> Items()
        {
            ThrowIfStale();
            return pool == null ? default : pool.Part(start, Count);
        }

        internal void ThrowIfStale()
        {
            if (pool != null && pool.Version != version)
            {
                ThrowStale();
            }
        }

        // Apart from the check, so that every reading inlines it.
        private static void ThrowStale() => throw new InvalidOperationException(
            "this is part of an earlier roll or answer: its DiceOutcome, DiceDrops, DiceOdds or DiceDescription has been filled again or disposed");

        /// <summary>Walks a slice.</summary>
        public partial struct Enumerator : IEnumerator<T>
        {
            private readonly ReadOnlySlice<T> slice;
            private int index;

            internal Enumerator(ReadOnlySlice<T> slice) => (this.slice, index) = (slice, -1);

            /// <inheritdoc/>
            public readonly T Current => slice[index];

            readonly object? IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext() => ++index < slice.Count;

            void IEnumerator.Reset() => index = -1;

            readonly void IDisposable.Dispose()
            {
            }
        }
    }
}
