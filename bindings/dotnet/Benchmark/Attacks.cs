#nullable enable

using System;
using System.Collections.Generic;

namespace DiceCore.Benchmark
{
    /// <summary>One attack in each way that a game rolls it. Each way adds up the damage and counts its attacks.</summary>
    internal sealed class Attacks : IDisposable
    {
        public const int RollsInRun = 1000;

        private const int ArmourClass = 15;

        private readonly DiceExpression attack =
            DiceExpression.Parse("let @n = d20 in if @n == 20 then 4d6+4 else if @n > 1 and @n+7 >= @ac then 2d6+4 else 0");

        private readonly RandomSource rng = RandomSource.CreateXoshiro256(42);
        private readonly Random random = new Random(42);
        private readonly DiceOutcome outcome = new DiceOutcome();
        private readonly Dictionary<string, int> stats = new Dictionary<string, int> { ["str"] = 4, ["ac"] = ArmourClass, ["hp"] = 30 };
        private readonly long[] slots = { ArmourClass };
        private readonly Dictionary<string, (long Damage, long Attacks)> tallies = new Dictionary<string, (long, long)>();

        public void BySlot()
        {
            long damage = 0;
            for (int roll = 0; roll < RollsInRun; roll++)
            {
                damage += attack.Roll(rng, slots);
            }
            Tally(nameof(BySlot), damage);
        }

        public void ByName()
        {
            long damage = 0;
            for (int roll = 0; roll < RollsInRun; roll++)
            {
                damage += attack.Roll(rng, stats);
            }
            Tally(nameof(ByName), damage);
        }

        /// <summary>Reads what a game shows: the total, the d20 by its name, and every die.</summary>
        public void AsOutcome()
        {
            long damage = 0;
            for (int roll = 0; roll < RollsInRun; roll++)
            {
                attack.RollInto(rng, outcome, slots);
                DiceResult result = outcome.Result;
                long faces = -result.Binding("n")!.Value.Subtotal.Floor();
                foreach (RolledDie die in result.Dice)
                {
                    faces += die.Value;
                }
                long total = result.Total.Floor();
                damage += total == (faces == 0 ? 0 : faces + 4) ? total : throw new InvalidOperationException($"{outcome} was misread");
            }
            Tally(nameof(AsOutcome), damage);
        }

        public void ByHand()
        {
            long damage = 0;
            for (int roll = 0; roll < RollsInRun; roll++)
            {
                int natural = random.Next(1, 21);
                int dice = natural == 20 ? 4 : natural > 1 && natural + 7 >= slots[0] ? 2 : 0;
                for (int die = 0; die < dice; die++)
                {
                    damage += random.Next(1, 7);
                }
                damage += dice > 0 ? 4 : 0;
            }
            Tally(nameof(ByHand), damage);
        }

        /// <summary>Throws unless each way dealt the mean damage: 12 faces of the d20 deal 11, and one deals 18.</summary>
        public void Check()
        {
            foreach ((string way, (long damage, long attacks)) in tallies)
            {
                if (Math.Abs(((double)damage / attacks) - 7.5) > 0.05)
                {
                    throw new InvalidOperationException($"{way} dealt {damage} in {attacks} attacks");
                }
            }
        }

        public void Dispose()
        {
            attack.Dispose();
            outcome.Dispose();
        }

        private void Tally(string way, long damage)
        {
            tallies.TryGetValue(way, out (long Damage, long Attacks) before);
            tallies[way] = (before.Damage + damage, before.Attacks + RollsInRun);
        }
    }
}
