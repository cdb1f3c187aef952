#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace DiceCore.Benchmark
{
    /// <summary>An AI that scores every target of one attack in each frame. It keeps no answer from one target to the next.</summary>
    internal sealed class Targets : IDisposable
    {
        private const int Count = 200;

        private readonly DiceExpression attack = DiceExpression.Parse(
            "let @n = d20, @crit = @n == 20, @hit = @crit or (@n > 1 and @n+@bonus >= @ac) " +
            "in if @crit then 4d6+@str else if @hit then 2d6+@str else 0");

        private readonly DiceOdds odds = new DiceOdds();
        private readonly Dictionary<string, int> stats = new Dictionary<string, int> { ["bonus"] = 7, ["str"] = 4 };
        private readonly (int ArmourClass, int HitPoints)[] targets = new (int, int)[Count];
        private readonly (double Hit, double Critical, double Kill)[] chances = new (double, double, double)[Count];

        public Targets()
        {
            RandomSource rng = RandomSource.CreateXoshiro256(42);
            for (int index = 0; index < Count; index++)
            {
                targets[index] = (rng.NextInt(10, 23), rng.NextInt(1, 31));
            }
        }

        public void Score()
        {
            for (int index = 0; index < Count; index++)
            {
                stats["ac"] = targets[index].ArmourClass;
                attack.OddsOfInto("hit", odds, stats);
                chances[index].Hit = odds.Probability(1);
                attack.OddsOfInto("crit", odds, stats);
                chances[index].Critical = odds.Probability(1);
                attack.OddsInto(odds, stats);
                chances[index].Kill = odds.AtLeast(targets[index].HitPoints);
            }
        }

        /// <summary>Throws unless the last scores are those that counting the faces gives.</summary>
        public void Check()
        {
            for (int index = 0; index < Count; index++)
            {
                (int armourClass, int hitPoints) = targets[index];
                double ordinary = (20 - Math.Clamp(armourClass - stats["bonus"], 2, 20)) / 20.0;
                int needed = hitPoints - stats["str"];
                double kill = (ordinary * AtLeast(2, needed)) + (0.05 * AtLeast(4, needed));
                (double Hit, double Critical, double Kill) found = chances[index];
                if (Math.Abs(found.Hit - ordinary - 0.05) + Math.Abs(found.Critical - 0.05) + Math.Abs(found.Kill - kill) > 1e-12)
                {
                    throw new InvalidOperationException($"{targets[index]} was scored as {found}");
                }
            }
        }

        public void Dispose()
        {
            attack.Dispose();
            odds.Dispose();
        }

        /// <summary>The chance that so many d6 come to this total or more.</summary>
        private static double AtLeast(int dice, int total) =>
            dice == 0 ? (total <= 0 ? 1 : 0) : Enumerable.Range(1, 6).Average(face => AtLeast(dice - 1, total - face));
    }
}
