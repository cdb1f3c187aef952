using System;
using System.Collections.Generic;
using System.Text;

namespace DiceCore.Examples
{
    /// <summary>The samples of the manual. A test runs each, and compares what it prints with the comments.</summary>
    internal static class Tour
    {
        public static void Generators()
        {
            RandomSource combat = RandomSource.CreateXoshiro256(42);
            RandomSource loot = RandomSource.FromStream(42, "loot");
            string[] items = { "sword", "rope", "gem" };
            loot.Shuffle(items);

            string saved = combat.ToString();
            Console.WriteLine(new DiceRoll(2, 6, 5).Roll(combat)); // 9
            Console.WriteLine(new DiceRoll(2, 6, 5).Roll(RandomSource.Parse(saved))); // 9
        }

        public static void Structs()
        {
            DiceRng rng = DiceRng.FromSeed(42);
            DiceRoll damage = new DiceRoll(2, 6, 5);
            Span<int> faces = stackalloc int[2];
            Console.WriteLine(damage.Roll(ref rng, faces)); // 9
            Console.WriteLine($"{faces[0]} and {faces[1]}"); // 1 and 3
        }

        public static void Expressions()
        {
            RandomSource rng = RandomSource.CreateXoshiro256(42);
            using DiceExpression attack = DiceExpression.Parse("2d20kh+@str");
            Dictionary<string, int> stats = new Dictionary<string, int> { ["str"] = 3 };
            Console.WriteLine(attack.Roll(rng, stats)); // 11
            Console.WriteLine(attack.Roll(rng, stackalloc long[] { 3 })); // 22
        }

        public static void Fractions()
        {
            using DiceExpression hit = DiceExpression.Parse("between(40, 45) * (if chance(@crit%) then @mult else 1)");
            Dictionary<string, float> stats = new Dictionary<string, float> { ["crit"] = 12.5f, ["mult"] = 1.15f };
            Console.WriteLine(hit.Roll(new HighestFaces(), stats)); // 51
            Console.WriteLine(hit.RollExact(new HighestFaces(), stats)); // 207/4
        }

        public static void Outcomes()
        {
            using DiceExpression attack = DiceExpression.Parse("2d20kh+5; d8[slashing]+2d6[fire]");
            using DiceOutcome outcome = new DiceOutcome();
            attack.RollInto(new SuppliedFaces(7, 20, 8, 1, 2), outcome);

            (DiceResult hit, DiceResult damage) = (outcome.Results[0], outcome.Results[1]);
            Console.WriteLine(hit); // 2d20kh (~7~, 20) + 5 = 25
            Console.WriteLine(hit.KeptDice[0].IsNaturalHighest); // True
            Console.WriteLine(damage.LabelTotal("fire")); // 3
        }

        public static void Odds()
        {
            using DiceExpression axe = DiceExpression.Parse("d12+3");
            using DiceExpression sword = DiceExpression.Parse("2d6+3");
            using DiceOdds axeOdds = axe.Odds();
            using DiceOdds swordOdds = sword.Odds();
            Console.WriteLine($"{axeOdds.AtLeast(13):0%}"); // 25%
            Console.WriteLine($"{swordOdds.Min} to {swordOdds.Max}, mean {swordOdds.Mean:0.#}"); // 5 to 15, mean 10
            Console.WriteLine($"{swordOdds.Compare(axeOdds).Beats:0%}"); // 50%
        }

        public static void Rules()
        {
            using DiceExpression move = DiceExpression.Parse(
                "let @roll = 2d6+1 in table(@roll, ..6: \"miss\", 7..9: \"weak hit\", 10..: \"hit\")");
            using DiceOutcome outcome = new DiceOutcome();
            move.RollInto(new SuppliedFaces(3, 4), outcome);
            Console.WriteLine(outcome.Result.Word); // weak hit
            Console.WriteLine(outcome.Result.Binding("roll")?.Subtotal); // 8

            using DiceOdds odds = move.Odds();
            using DiceOdds roll = move.OddsOf("roll");
            Console.WriteLine($"{odds.ProbabilityOfWord("miss"):0%}"); // 28%
            Console.WriteLine($"{roll.Min} to {roll.Max}"); // 3 to 13
        }

        public static void Composing()
        {
            using DiceExpression sword = DiceExpression.Parse("d8+3 # longsword");
            using DiceExpression flames = DiceExpression.Parse("2d6[fire]");
            using DiceExpression half = DiceExpression.Parse("@it//2");
            using DiceExpression critical = sword.Plus(flames).MultiplyDice(DicePart.Whole, 2).Wrap("fire", half);
            Console.WriteLine(critical); // 2d8+3+(4d6//2)[fire] # longsword
        }

        public static void Keeping()
        {
            using DiceExpression hand = DiceExpression.Parse("3d6");
            using DiceOutcome outcome = new DiceOutcome();
            hand.RollInto(new SuppliedFaces(6, 1, 5), outcome);
            using DiceOutcome before = outcome.Clone();
            outcome.Reroll(new SuppliedFaces(4), outcome.Dice[1].Index);
            Console.WriteLine(before); // 3d6 (6, 1, 5) = 12
            Console.WriteLine(outcome); // 3d6 (6, 4^, 5) = 15
        }

        public static void Errors()
        {
            if (!DiceExpression.TryParse("2d6 x 5", out DiceExpression expression, out DiceError error))
            {
                Console.WriteLine(error.Kind); // Ambiguous
                Console.WriteLine(error.Span.Value.Start); // 4
            }
            expression?.Dispose();
        }

        public static void Lists()
        {
            byte[] file = Encoding.UTF8.GetBytes("Fireball = 8d6\nShout = 5d\n");
            using DiceRollList list = DiceRollList.FromBytes(file);
            Console.WriteLine(list.Find("fireball").Expression); // 8d6
            Console.WriteLine(list.BadLines[0].Line); // 2

            using DiceExpression empowered = list.Resolve("roll(\"Fireball\") + 5");
            Console.WriteLine(empowered); // 8d6+5
        }

        public static void PhysicsDice()
        {
            using DiceExpression expression = DiceExpression.Parse("d6r+d20");
            using DiceOutcome outcome = new DiceOutcome();
            RandomSource table = RandomSource.CreateXoshiro256(42);
            int Throw(NeededDie die) => table.NextInt(0, die.Sides) + 1;

            SuppliedFaces faces = new SuppliedFaces();
            while (!expression.TryRollInto(faces, outcome, out DiceError error))
            {
                faces.Add(Throw(error.NeededDie ?? throw new InvalidOperationException(error.Message)));
            }
            Console.WriteLine(outcome.Result.Total); // 17
        }

        public static void Tables()
        {
            string file = "Item,Chance,Amount,Icon\nruby,@luck%,1,ruby.png\ngold,100%,3d6*10,coin.png\n";
            DiceTable chest = DiceTables.Parse(file, "Chest").Find("Chest");
            Dictionary<string, float> stats = new Dictionary<string, float> { ["luck"] = 12.5f };

            using DiceDrops drops = new DiceDrops();
            chest.RollInto(RandomSource.CreateXoshiro256(42), drops, stats);
            foreach (DiceDrop drop in drops)
            {
                Console.WriteLine($"{drop.Amount} {drop.Item}, {drop.Row.Field("Icon")}"); // 170 gold, coin.png
            }
            Console.WriteLine(chest.Rates(stats).Find("ruby").Chance); // 0.125
        }

        public static void Decks()
        {
            string[][] rows = { new[] { "Item", "Copies" }, new[] { "hit", "3" }, new[] { "miss", "1" } };
            DiceTable attacks = DiceTables.FromRows(rows, "Attacks").Find("Attacks");
            using DiceDeck deck = new DiceDeck(attacks);
            using DiceDrops drawn = deck.Draw(RandomSource.CreateXoshiro256(42));
            Console.WriteLine(drawn); // hit

            DiceDeckState saved = deck.Save();
            using DiceDeck loaded = saved.Restore(attacks);
            Console.WriteLine(loaded.Left); // 3
        }

        public static void OtherSources()
        {
            Random theirs = new Random(1);
            IRandomSource rng = new SourceAdapter(theirs.Next);
            Console.WriteLine(DiceRoll.Parse("2d6+5").Roll(rng) is >= 7 and <= 17); // True
        }
    }

    internal sealed class SourceAdapter : IRandomSource
    {
        private readonly Func<int, int, int> next;

        public SourceAdapter(Func<int, int, int> next) => this.next = next;

        public int NextInt(int minInclusive, int maxExclusive) => next(minInclusive, maxExclusive);
    }
}
