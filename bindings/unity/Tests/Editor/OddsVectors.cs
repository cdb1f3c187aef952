using NUnit.Framework;
using static DiceCore.Tests.Cases;

namespace DiceCore.Tests
{
    [TestFixture]
    public class OddsVectors
    {
        [Test]
        public void OddsAreThoseOfIcepool()
        {
            foreach (var line in Objects("odds.jsonl"))
            {
                Replay(line);
            }
        }

        [Test]
        public void OddsOfRulesAreThoseOfIcepool()
        {
            foreach (var line in Objects("mechanics.jsonl"))
            {
                var text = Between(line, "\"notation\": \"", "\", \"outcomes\"").Replace("\\\"", "\"");
                using var expression = DiceExpression.Parse(text);
                using var odds = expression.OddsExact();
                if (odds.Words.Count == 0)
                {
                    Assert.AreEqual(Number(Between(line, "\"mean\": ", "}")), odds.Mean, 1e-9, text);
                }
                foreach (var point in Between(line, "\"outcomes\": [[", "]]").Split("], ["))
                {
                    var value = point.Split(',')[0];
                    var chance = value[0] == '"' ? odds.ProbabilityOfWord(value.Trim('"')) : odds.Probability(Integer(value));
                    Assert.AreEqual(Number(point.Split(',')[1]), chance, 1e-12, $"{text} at {value}");
                }
            }
        }

        private static void Replay(string line)
        {
            var text = Between(line, "\"notation\": \"", "\"");
            double Field(string name) => Number(Between(line, $"\"{name}\": ", ","));
            string Bound(string name) => line.Contains($"\"{name}\": null") ? "" : Total(Field(name)).ToString();

            using var expression = DiceExpression.Parse(text);
            var inputs = DiceInputs.ByName(name => Integer(Between(line, $"\"{name}\": ", "}"))).WithExactTotals();
            using var odds = expression.Odds(inputs);
            var summary = expression.Summary(inputs);
            Assert.AreEqual(Field("mean"), odds.Mean, 1e-9, text);
            Assert.AreEqual(Field("mean"), summary.Mean, 1e-9, text);
            Assert.AreEqual(Field("std_dev"), odds.StdDev, 1e-9, text);
            Assert.AreEqual($"{Bound("min")}..{Bound("max")}", $"{odds.Min}..{odds.Max}", text);
            Assert.AreEqual($"{Bound("min")}..{Bound("max")}", $"{summary.Min}..{summary.Max}", text);
            foreach (var point in Between(line, "\"points\": [[", "]]").Split("], ["))
            {
                var total = Total(Number(point.Split(',')[0]));
                Assert.AreEqual(Number(point.Split(',')[1]), odds.Probability(total), 1e-11, $"{text} at {total}");
            }
        }

        // Every total of these cases is a whole number of halves.
        private static DiceTotal Total(double value) => new DiceTotal((long)(2 * value), 2);
    }
}
