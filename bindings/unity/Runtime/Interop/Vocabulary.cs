#nullable enable

using System;
using System.Collections.Generic;
using DiceCore.Native;

namespace DiceCore.Interop
{
    /// <summary>The words, names and symbols of one expression. Each is decoded once, so that reading them again makes no garbage.</summary>
    internal sealed unsafe class Vocabulary
    {
        private readonly Dictionary<int, Pool<string>> wordsOfResults = new Dictionary<int, Pool<string>>();

        // Sorted by their bytes. It is replaced and never changed, so rolls need no lock: a text that a race loses is decoded again.
        private volatile (byte[] Bytes, string Text)[] texts = Array.Empty<(byte[], string)>();

        /// <summary>A native function that lends the possible words of a result.</summary>
        public delegate DiceStatus Lender(void* owner, nuint result, DiceText* words, nuint capacity, nuint* needed);

        /// <summary>The string for a text that is not NULL.</summary>
        public string Spell(DiceText lent)
        {
            ReadOnlySpan<byte> bytes = new ReadOnlySpan<byte>(lent.text, (int)lent.length);
            (byte[] Bytes, string Text)[] known = texts;
            (int low, int high) = (0, known.Length);
            while (low < high)
            {
                int middle = (low + high) / 2;
                int order = bytes.SequenceCompareTo(known[middle].Bytes);
                if (order == 0)
                {
                    return known[middle].Text;
                }
                (low, high) = order > 0 ? (middle + 1, high) : (low, middle);
            }
            Array.Resize(ref known, known.Length + 1);
            Array.Copy(known, low, known, low + 1, known.Length - 1 - low);
            known[low] = (bytes.ToArray(), Utf8.Decode(lent));
            texts = known;
            return known[low].Text;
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
    }
}
