#nullable enable

using System;
using System.Diagnostics;
using System.Globalization;

namespace DiceCore.Benchmark
{
    /// <summary>Times rolls that have one variable.</summary>
    internal static class Games
    {
        private const int Runs = 500;
        private const int RollsInRun = 4000;

        /// <summary>Takes each notation and its variable's value, and prints the nanoseconds of each on a line.</summary>
        public static void Time(string[] arguments)
        {
            RandomSource rng = RandomSource.CreateXoshiro256(42);
            for (int index = 0; index < arguments.Length; index += 2)
            {
                using DiceExpression expression = DiceExpression.Parse(arguments[index]);
                long[] slots = { long.Parse(arguments[index + 1], CultureInfo.InvariantCulture) };
                long least = long.MaxValue;
                for (int run = 0; run < Runs; run++)
                {
                    long start = Stopwatch.GetTimestamp();
                    Roll(expression, rng, slots);
                    least = Math.Min(least, Stopwatch.GetTimestamp() - start);
                }
                Console.WriteLine(FormattableString.Invariant($"{1e9 * least / Stopwatch.Frequency / RollsInRun}"));
            }
        }

        private static void Roll(DiceExpression expression, IRandomSource rng, long[] slots)
        {
            for (int roll = 0; roll < RollsInRun; roll++)
            {
                expression.Roll(rng, slots);
            }
        }
    }
}
