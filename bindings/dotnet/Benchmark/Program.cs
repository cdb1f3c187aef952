#nullable enable

using System;

namespace DiceCore.Benchmark
{
    /// <summary>
    /// Times 2d6+5 beside two calls of a seeded <see cref="Random"/>, <see cref="Attacks"/>, a frame of <see cref="Targets"/>, and <see cref="Chests"/>.
    /// It prints one line for each case: its name, then nanoseconds and bytes of garbage for one roll or frame, separated by tabs.
    /// With arguments, it times <see cref="Games"/> instead.
    /// </summary>
    internal static class Program
    {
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
            using Attacks attacks = new Attacks();
            using Targets targets = new Targets();
            using Chests chests = new Chests();
            (string Name, int Count, Action Run)[] cases =
            {
                ("System.Random", RollsInRun, () => RollWithSystemRandom(system)),
                ("DiceRoll", RollsInRun, () => RollWithSource(roll, source)),
                ("Attack by slot", Attacks.RollsInRun, attacks.BySlot),
                ("Attack by name", Attacks.RollsInRun, attacks.ByName),
                ("Attack as an outcome", Attacks.RollsInRun, attacks.AsOutcome),
                ("Attack by hand", Attacks.RollsInRun, attacks.ByHand),
                ("Targets", 1, targets.Score),
                ("Chest", Chests.RollsInRun, () => chests.RollTable(hasLuck: false)),
                ("Chest by hand", Chests.RollsInRun, () => chests.RollByHand(hasLuck: false)),
                ("Chest with a variable", Chests.RollsInRun, () => chests.RollTable(hasLuck: true)),
                ("Chest with a variable by hand", Chests.RollsInRun, () => chests.RollByHand(hasLuck: true)),
            };

            (double Nanoseconds, double Garbage)[] costs = Timer.Time(cases);
            attacks.Check();
            targets.Check();
            chests.Check();
            for (int index = 0; index < cases.Length; index++)
            {
                Console.WriteLine(FormattableString.Invariant($"{cases[index].Name}\t{costs[index].Nanoseconds:F2}\t{costs[index].Garbage}"));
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
    }
}
