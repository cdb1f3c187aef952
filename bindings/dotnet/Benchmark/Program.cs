#nullable enable

using System;
using System.Diagnostics;

namespace DiceCore.Benchmark
{
    /// <summary>
    /// Times 2d6+5 beside two calls of a seeded <see cref="Random"/>, a frame of <see cref="Targets"/>, and <see cref="Chests"/>.
    /// It prints one line for each case: its name, then nanoseconds and bytes of garbage for one roll or frame, separated by tabs.
    /// With arguments, it times <see cref="Games"/> instead.
    /// </summary>
    internal static class Program
    {
        // The least time of many short runs is the one that other programs disturbed least.
        private const int Runs = 2000;
        private const int RollsInRun = 10_000;

        private static void Main(string[] arguments)
        {
            if (arguments.Length > 0)
            {
                Games.Time(arguments);
                return;
            }

            Random system = new Random(42);
            RandomSource source = RandomSource.CreateXoshiro256(42);
            DiceRoll roll = DiceRoll.Parse("2d6+5");
            using Targets targets = new Targets();
            using Chests chests = new Chests();
            (string Name, int Count, Action Run)[] cases =
            {
                ("System.Random", RollsInRun, () => RollWithSystemRandom(system)),
                ("DiceRoll", RollsInRun, () => RollWithSource(roll, source)),
                ("DiceRoll with DiceRng", RollsInRun, () => RollWithStruct(roll, ref source.Rng)),
                ("Targets", 1, targets.Score),
                ("Chest", Chests.RollsInRun, () => chests.RollTable(hasLuck: false)),
                ("Chest by hand", Chests.RollsInRun, () => chests.RollByHand(hasLuck: false)),
                ("Chest with a variable", Chests.RollsInRun, () => chests.RollTable(hasLuck: true)),
                ("Chest with a variable by hand", Chests.RollsInRun, () => chests.RollByHand(hasLuck: true)),
            };

            long[] ticks = new long[cases.Length];
            long[] bytes = new long[cases.Length];
            Array.Fill(ticks, long.MaxValue);
            for (int run = 0; run < Runs; run++)
            {
                // The cases take turns, so that a slow spell of the machine falls on all of them.
                for (int index = 0; index < cases.Length; index++)
                {
                    long allocated = GC.GetAllocatedBytesForCurrentThread();
                    long start = Stopwatch.GetTimestamp();
                    cases[index].Run();
                    ticks[index] = Math.Min(ticks[index], Stopwatch.GetTimestamp() - start);
                    bytes[index] = GC.GetAllocatedBytesForCurrentThread() - allocated;
                }
            }

            targets.Check();
            chests.Check();
            for (int index = 0; index < cases.Length; index++)
            {
                double nanoseconds = 1e9 * ticks[index] / Stopwatch.Frequency / cases[index].Count;
                double garbage = (double)bytes[index] / cases[index].Count;
                Console.WriteLine(FormattableString.Invariant($"{cases[index].Name}\t{nanoseconds:F2}\t{garbage}"));
            }
        }

        private static long RollWithSystemRandom(Random random)
        {
            long sum = 0;
            for (int index = 0; index < RollsInRun; index++)
            {
                sum += random.Next(1, 7) + random.Next(1, 7) + 5;
            }
            return sum;
        }

        private static long RollWithSource(DiceRoll roll, IRandomSource source)
        {
            long sum = 0;
            for (int index = 0; index < RollsInRun; index++)
            {
                sum += roll.Roll(source);
            }
            return sum;
        }

        private static long RollWithStruct(DiceRoll roll, ref DiceRng rng)
        {
            long sum = 0;
            for (int index = 0; index < RollsInRun; index++)
            {
                sum += roll.Roll(ref rng);
            }
            return sum;
        }
    }
}
