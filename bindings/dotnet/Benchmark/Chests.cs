#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace DiceCore.Benchmark
{
    /// <summary>A boss's nested chest, as a table and as a programmer would write it by hand. Both read every drop.</summary>
    internal sealed class Chests : IDisposable
    {
        public const int RollsInRun = 2000;

        private const string File =
            "Table,Item,Weight,Chance,Amount,Unique\n" +
            "Boss,gold,,100%,3d6*10,\nBoss,[[Gems]],,25%,1-2,\nBoss,[[Gear]],,100%,2,yes\n" +
            "Gems,quartz,60,,,\nGems,ruby,9.5,,,\nGems,diamond,0.5*@luck,,,\n" +
            "Gear,sword,5,,,\nGear,arrows,3,,2d4,\nGear,shield,2,,,\n";

        private readonly DiceTable literal = DiceTables.Parse(File.Replace("*@luck", "", StringComparison.Ordinal), "loot").Find("Boss");
        private readonly DiceTable lucky = DiceTables.Parse(File, "loot").Find("Boss");
        private readonly RandomSource rng = RandomSource.CreateXoshiro256(42);
        private readonly DiceDrops drops = new DiceDrops();
        private readonly long[] luck = { 3 };

        private readonly Random random = new Random(42);
        private readonly List<(string Item, long Amount)> list = new List<(string, long)>();
        private readonly Entry[] gems = { new Entry("quartz", 60), new Entry("ruby", 9.5), new Entry("diamond", 0.5) };
        private readonly Entry[] gear = { new Entry("sword", 5), new Entry("arrows", 3, 2, 4), new Entry("shield", 2) };

        private long sum;

        public void RollTable(bool hasLuck)
        {
            for (int roll = 0; roll < RollsInRun; roll++)
            {
                if (hasLuck)
                {
                    lucky.RollInto(rng, drops, luck);
                }
                else
                {
                    literal.RollInto(rng, drops);
                }
                foreach (DiceDrop drop in drops)
                {
                    sum += drop.Item.Length + drop.Amount;
                }
            }
        }

        public void RollByHand(bool hasLuck)
        {
            for (int roll = 0; roll < RollsInRun; roll++)
            {
                Open(hasLuck ? luck[0] : 1);
                foreach ((string item, long amount) in list)
                {
                    sum += item.Length + amount;
                }
            }
        }

        /// <summary>Throws unless the hand-written chest drops what the table's rates say.</summary>
        public void Check()
        {
            const int Trials = 400_000;
            DiceRates rates = lucky.Rates(luck);
            Dictionary<string, double> means = rates.Items.ToDictionary(rate => rate.Item, _ => 0.0);
            for (int trial = 0; trial < Trials; trial++)
            {
                Open(luck[0]);
                list.ForEach(drop => means[drop.Item] += (double)drop.Amount / Trials);
            }
            if (sum == 0 || rates.Items.Any(rate => Math.Abs((means[rate.Item] / rate.Mean) - 1) > 0.08))
            {
                throw new InvalidOperationException($"by hand, the means are {string.Join(", ", means)}");
            }
        }

        public void Dispose() => drops.Dispose();

        private void Open(long luck)
        {
            list.Clear();
            list.Add(("gold", 10 * Dice(3, 6)));
            if (random.NextDouble() < 0.25)
            {
                gems[2].Weight = 0.5 * luck;
                for (int left = random.Next(1, 3); left > 0; left--)
                {
                    Pick(gems, -1);
                }
            }
            Pick(gear, Pick(gear, -1));
        }

        /// <summary>Drops one entry other than the one that is taken, and returns its index.</summary>
        private int Pick(Entry[] entries, int taken)
        {
            double total = 0;
            for (int index = 0; index < entries.Length; index++)
            {
                total += index == taken ? 0 : entries[index].Weight;
            }
            double point = random.NextDouble() * total;
            int picked = -1;
            for (int index = 0; index < entries.Length && point >= 0; index++)
            {
                if (index != taken)
                {
                    (picked, point) = (index, point - entries[index].Weight);
                }
            }
            Entry entry = entries[picked];
            list.Add((entry.Item, entry.Dice == 0 ? 1 : Dice(entry.Dice, entry.Sides)));
            return picked;
        }

        private int Dice(int count, int sides)
        {
            int total = 0;
            for (int die = 0; die < count; die++)
            {
                total += random.Next(1, sides + 1);
            }
            return total;
        }

        private sealed class Entry
        {
            public Entry(string item, double weight, int dice = 0, int sides = 0) => (Item, Weight, Dice, Sides) = (item, weight, dice, sides);

            public string Item { get; }

            public double Weight { get; set; }

            public int Dice { get; }

            public int Sides { get; }
        }
    }
}
