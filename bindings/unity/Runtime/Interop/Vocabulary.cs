#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;
using DiceCore.Native;

namespace DiceCore.Interop
{
    /// <summary>The words, names and symbols of one expression. Each is decoded once, so that reading them again makes no garbage.</summary>
    internal sealed unsafe class Vocabulary
    {
        private readonly Dictionary<int, Pool<string>> wordsOfResults = new Dictionary<int, Pool<string>>();

        // A hash table whose entries never change, so rolls need no lock: a text that a race loses is decoded again.
        private readonly Entry?[] buckets;

        /// <summary>The length of the notation bounds how many texts there can be.</summary>
        public Vocabulary(string notation) => buckets = new Entry?[1 + (notation.Length / 16)];

        /// <summary>A native function that lends the possible words of a result.</summary>
        public delegate DiceStatus Lender(void* owner, nuint result, DiceText* words, nuint capacity, nuint* needed);

        /// <summary>The string for a text that is not NULL.</summary>
        public string Spell(DiceText lent)
        {
            ReadOnlySpan<byte> bytes = new ReadOnlySpan<byte>(lent.text, (int)lent.length);
            uint hash = 0;
            for (nuint index = 0; index < lent.length; index++)
            {
                hash = unchecked((31 * hash) + lent.text[index]);
            }
            ref Entry? bucket = ref buckets[hash % (uint)buckets.Length];
            Entry? entry = Volatile.Read(ref bucket);
            while (entry != null && !bytes.SequenceEqual(entry.Bytes))
            {
                entry = entry.Next;
            }
            if (entry == null)
            {
                Volatile.Write(ref bucket, entry = new Entry(bytes.ToArray(), Utf8.Decode(lent), bucket));
            }
            return entry.Text;
        }

        /// <summary>The possible words of a result, which <paramref name="owner"/> is asked for only once.</summary>
        public ReadOnlySlice<string> Words(void* owner, int result, Lender lend)
        {
            lock (wordsOfResults)
            {
                if (!wordsOfResults.TryGetValue(result, out Pool<string>? words))
                {
                    wordsOfResults[result] = words = Read(owner, (nuint)result, lend);
                }
                return words.Since(0);
            }
        }

        // Apart from Words, whose every call would otherwise make the closure.
        private static Pool<string> Read(void* owner, nuint result, Lender lend) =>
            Utf8.ReadAll((words, capacity, needed) => lend(owner, result, words, capacity, needed));

        private sealed class Entry
        {
            public readonly byte[] Bytes;
            public readonly string Text;
            public readonly Entry? Next;

            public Entry(byte[] bytes, string text, Entry? next) => (Bytes, Text, Next) = (bytes, text, next);
        }
    }
}
