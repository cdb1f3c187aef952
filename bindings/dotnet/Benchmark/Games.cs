#nullable enable

using System;
using System.Globalization;
using System.Linq;

namespace DiceCore.Benchmark
{
    /// <summary>Times rolls that have one variable.</summary>
    internal static class Games
    {
        private const int RollsInRun = 1000;

        /// <summary>Takes each notation and its variable's value, and prints the nanoseconds of each on a line.</summary>
        public static void Time(string[] arguments)
        {
            RandomSource rng = RandomSource.CreateXoshiro256(42);
            (string, int, Action) Case(int row)
            {
                DiceExpression expression = DiceExpression.Parse(arguments[2 * row]);
                long[] slots = { long.Parse(arguments[(2 * row) + 1], CultureInfo.InvariantCulture) };
                return (expression.Text, RollsInRun, () => Roll(expression, rng, slots));
            }
            foreach ((double nanoseconds, _) in Timer.Time(Enumerable.Range(0, arguments.Length / 2).Select(Case).ToArray()))
            {
                Console.WriteLine(nanoseconds.ToString(CultureInfo.InvariantCulture));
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
