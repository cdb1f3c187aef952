#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace DiceCore.Interop
{
    internal static class Pool
    {
        /// <summary>Sets a field of an item that is filled in place. It mostly has that value already, and the collector charges for each store.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Store<T>(ref T? field, T? value)
            where T : class
        {
            if (field != value)
            {
                field = value;
            }
        }
    }

    /// <summary>A list that keeps its memory, and lends slices that know when it has been cleared.</summary>
    internal sealed class Pool<T>
    {
        private T[] items = Array.Empty<T>();

        public int Count { get; private set; }

        public int Version { get; private set; }

        public T this[int index] => items[index];

        public void Add(in T item)
        {
            if (Count == items.Length)
            {
                Array.Resize(ref items, Math.Max(4, 2 * Count));
            }
            items[Count++] = item;
        }

        /// <summary>Adds so many items, for the caller to fill in place, which is several times as fast as copying a large struct in.</summary>
        public Span<T> Extend(int count)
        {
            if (Count + count > items.Length)
            {
                Array.Resize(ref items, Math.Max(Count + count, 2 * items.Length));
            }
            Count += count;
            return Part(Count - count, count);
        }

        public Span<T> Part(int start, int count) => new Span<T>(items, start, count);

        public void Clear()
        {
            Count = 0;
            Version++;
        }

        /// <summary>The items from <paramref name="start"/> to the present end.</summary>
        public ReadOnlySlice<T> Since(int start) => new ReadOnlySlice<T>(this, Version, start, Count - start);
    }
}
