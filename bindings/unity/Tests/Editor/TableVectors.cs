using System.Collections.Generic;
using System.IO;
using System.Linq;
using NUnit.Framework;
using static DiceCore.Tests.Cases;

namespace DiceCore.Tests
{
    [TestFixture]
    public class TableVectors
    {
        [Test]
        public void TablesAndDecksGiveTheirDropsAndRates()
        {
            foreach (var line in Objects("tables/expected.jsonl"))
            {
                var file = Between(line, "\"file\": \"", "\"");
                var tables = DiceTables.FromBytes(File.ReadAllBytes(PathOf("tables/" + file)), file.Split('.')[0]);
                Assert.AreEqual(0, tables.Problems.Count, file);
                var table = tables.Find(Between(line, "\"table\": \"", "\""));
                var variables = Between(line, "\"variables\": {", "}");
                var totals = table.Variables.ToDictionary(name => name, name => Total(Between(variables, $"\"{name}\": \"", "\"")));
                Replay(line, table, totals);
                Replay(line, table, table.Variables.Select(name => totals[name]).ToArray());
                // A float keeps about seven digits, so it cannot carry a larger denominator.
                if (totals.Values.All(total => total.Denominator <= 100))
                {
                    Replay(line, table, totals.ToDictionary(pair => pair.Key, pair => pair.Value.ToDouble()));
                    Replay(line, table, table.Variables.Select(name => (float)totals[name].ToDouble()).ToArray());
                }
            }
        }

        private static void Replay(string line, DiceTable table, DiceInputs inputs)
        {
            var seed = Seed(Between(line, "\"seed\": ", ","));
            CheckRolls(line, table, RandomSource.CreateXoshiro256(seed), inputs);
            CheckRolls(line, table, new ForeignSource(RandomSource.CreateXoshiro256(seed)), inputs);

            var rates = table.Rates(inputs);
            var expected = Between(line, "\"rates\": {", "}, \"nothing\"");
            Assert.AreEqual(expected.Split("\": [").Length - 1, rates.Items.Count, table.Name);
            Assert.AreEqual(Number(Between(line, "\"nothing\": ", ",")), rates.Nothing, 1e-9, table.Name);
            foreach (var rate in rates.Items)
            {
                var figures = Between(expected, $"\"{rate.Item.Replace("\"", "\\\"")}\": [", "]").Split(", ");
                Assert.AreEqual(Number(figures[0]), rate.Chance, 1e-9, rate.Item);
                Assert.AreEqual(Number(figures[1]), rate.Mean, 1e-9, rate.Item);
            }
        }

        private static void CheckRolls(string line, DiceTable table, IRandomSource rng, DiceInputs inputs)
        {
            using var drops = new DiceDrops();
            using var deck = Between(line, "\"deck\": ", ",") == "true" ? new DiceDeck(table) : null;
            var rolls = new List<string>();
            while (rolls.Count < 5)
            {
                if (deck == null)
                {
                    table.RollInto(rng, drops, inputs);
                }
                else
                {
                    deck.DrawInto(rng, drops, inputs);
                }
                rolls.Add($"[{string.Join(", ", drops.Select(drop => $"[\"{drop.Item}\", {drop.Amount}]"))}]");
            }
            Assert.AreEqual(line.Split("\"rolls\": ")[1], $"[{string.Join(", ", rolls)}]}}", table.Name);
        }
    }
}
