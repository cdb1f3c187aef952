#nullable enable

using System;
using System.Collections.Generic;
using DiceCore.Native;

namespace DiceCore.Interop
{
    /// <summary>The words, names and symbols of one expression. Each is decoded once, so that reading them again makes no garbage.</summary>
    internal sealed unsafe class Vocabulary
    {
        // Sorted by their bytes.
        private readonly List<(byte[] Bytes, string Text)> texts = new List<(byte[], string)>();
        private readonly Dictionary<int, Pool<string>> wordsOfResults = new Dictionary<int, Pool<string>>();

        /// <summary>A native function that lends the possible words of a result.</summary>
        public delegate DiceStatus Lender(void* owner, nuint result, DiceText* words, nuint capacity, nuint* needed);

        /// <summary>The string for a text that is not NULL.</summary>
        public string Spell(DiceText lent)
        {
            ReadOnlySpan<byte> bytes = new ReadOnlySpan<byte>(lent.text, (int)lent.length);
            lock (texts)
            {
                (int low, int high) = (0, texts.Count);
                while (low < high)
                {
                    int middle = (low + high) / 2;
                    int order = bytes.SequenceCompareTo(texts[middle].Bytes);
                    if (order == 0)
                    {
                        return texts[middle].Text;
                    }
                    (low, high) = order > 0 ? (middle + 1, high) : (low, middle);
                }
                texts.Insert(low, (bytes.ToArray(), Utf8.Decode(lent.text, lent.length)));
                return texts[low].Text;
            }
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

        /// <summary>The strings for a list of texts that is lent.</summary>
        public Pool<string> Read(void* owner, nuint result, Lender lend)
        {
            nuint count = 0;
            _ = lend(owner, result, null, 0, &count);
            Pool<string> words = new Pool<string>();
            fixed (DiceText* lent = new DiceText[count])
            {
                lend(owner, result, lent, count, null).Check();
                for (nuint index = 0; index < count; index++)
                {
                    words.Add(Spell(lent[index]));
                }
            }
            return words;
        }
    }
}
