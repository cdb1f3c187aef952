using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using NUnit.Framework;

namespace DiceCore.Tests
{
    /// <summary>Reads the cases that every binding replays.</summary>
    internal static class Cases
    {
        public static string PathOf(string name)
        {
            var folder = Environment.GetEnvironmentVariable("DICECORE_TESTDATA");
            if (folder == null)
            {
                // Unity resolves this path to wherever the package lies. A packed one holds a copy
                // of the cases; in a checkout they are at the root.
                var package = Path.GetFullPath("Packages/com.dicecore.dice");
                var packed = Path.Combine(package, "Tests", "testdata~");
                folder = Directory.Exists(packed) ? packed : Path.Combine(package, "..", "..", "testdata");
            }
            return Path.Combine(folder, name);
        }

        public static List<string[]> Rows(string name)
        {
            var rows = File.ReadAllLines(PathOf(name))
                .Where(line => line.Length > 0 && line[0] != '#')
                .Select(line => line.Split('\t'))
                .ToList();
            Assert.IsNotEmpty(rows, name);
            return rows;
        }

        /// <summary>The lines of a JSON Lines file after its first, which says how the others were made.</summary>
        public static string[] Objects(string name)
        {
            var lines = File.ReadAllLines(PathOf(name));
            Assert.Greater(lines.Length, 1, name);
            return lines.Skip(1).ToArray();
        }

        public static long[] Integers(string list) =>
            Array.ConvertAll(list.Split(',', StringSplitOptions.RemoveEmptyEntries), Integer);

        public static long Integer(string text) => long.Parse(text, CultureInfo.InvariantCulture);

        public static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);

        /// <summary>Reads "-3", "1.25" or "5/4".</summary>
        public static DiceTotal Total(string text) =>
            text.Contains('/') ? new DiceTotal(Integer(text.Split('/')[0]), Integer(text.Split('/')[1]))
            : text.Contains('.') ? new DiceTotal(Integer(text.Replace(".", "")), Integer("1" + new string('0', text.Split('.')[1].Length)))
            : Integer(text);

        public static string Between(string text, string before, string after) => text.Split(before)[1].Split(after)[0];

        public static ulong Seed(string text) => ulong.Parse(text, CultureInfo.InvariantCulture);

        /// <summary>Draws <paramref name="count"/> times, and joins what was drawn.</summary>
        public static string Repeat(int count, Func<object> draw, string separator = ",")
        {
            var drawn = new string[count];
            for (var index = 0; index < count; index++)
            {
                drawn[index] = Convert.ToString(draw(), CultureInfo.InvariantCulture);
            }
            return string.Join(separator, drawn);
        }
    }

    /// <summary>Hides our generator behind the interface, so that rolls take the way of any other source.</summary>
    internal sealed class ForeignSource : IRandomSource
    {
        private readonly Func<int, int, int> next;

        public ForeignSource(IRandomSource inner) => next = inner.NextInt;

        public ForeignSource(Func<int, int, int> next) => this.next = next;

        public int NextInt(int minInclusive, int maxExclusive) => next(minInclusive, maxExclusive);
    }
}
