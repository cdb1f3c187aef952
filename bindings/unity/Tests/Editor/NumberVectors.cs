using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using static DiceCore.Tests.Cases;

namespace DiceCore.Tests
{
    [TestFixture]
    public class NumberVectors
    {
        [Test]
        public void MechanicsOfVideoGamesGiveTheirRollsAndOdds()
        {
            foreach (var line in Objects("numbers.jsonl"))
            {
                using var expression = DiceExpression.Parse(Between(line, "\"notation\": \"", "\", \"variables\"").Replace("\\\"", "\""));
                var variables = Between(line, "\"variables\": {", "}");
                var totals = expression.Variables.ToDictionary(name => name, name => Total(Between(variables, $"\"{name}\": \"", "\"")));
                Replay(line, expression, totals);
                Replay(line, expression, expression.Variables.Select(name => totals[name]).ToArray());
                // A float keeps about seven digits, so it cannot carry a larger denominator.
                if (totals.Values.All(total => total.Denominator <= 100))
                {
                    Replay(line, expression, totals.ToDictionary(pair => pair.Key, pair => pair.Value.ToDouble()));
                    Replay(line, expression, totals.ToDictionary(pair => pair.Key, pair => (float)pair.Value.ToDouble()));
                    Replay(line, expression, expression.Variables.Select(name => totals[name].ToDouble()).ToArray());
                    Replay(line, expression, expression.Variables.Select(name => (float)totals[name].ToDouble()).ToArray());
                }
            }
        }

        [Test]
        public void FloatsGiveTheirFractions()
        {
            using var variable = DiceExpression.Parse("@x");
            foreach (var row in Rows("floats.tsv"))
            {
                var number = row[0] == "nan" ? double.NaN : row[0] == "inf" ? double.PositiveInfinity : Number(row[0]);
                DiceTotal Rolled() => variable.RollExact(new LowestFaces(), new Dictionary<string, double> { ["x"] = number });
                if (row[1] == "refused")
                {
                    StringAssert.Contains("@x", Assert.Throws<DiceException>(() => Rolled(), row[0]).Message);
                    Assert.Throws<ArgumentOutOfRangeException>(() => DiceTotal.FromDouble(number), row[0]);
                    continue;
                }
                Assert.AreEqual((row[1], row[1]), (Rolled().ToString(), DiceTotal.FromDouble(number).ToString()), row[0]);
                if ((float)number == number)
                {
                    Assert.AreEqual(row[1], variable.RollExact(new LowestFaces(), new[] { (float)number }).ToString(), row[0]);
                }
            }
        }

        private static void Replay(string line, DiceExpression expression, DiceInputs inputs)
        {
            using var outcome = new DiceOutcome();
            foreach (var (seed, expected) in Pairs(line, "seeded"))
            {
                expression.RollInto(new ForeignSource(RandomSource.CreateXoshiro256(Seed(seed))), outcome, inputs);
                Assert.AreEqual(expected, outcome.Result.Word ?? outcome.Result.Total.ToString(), expression.Text);
                Assert.AreEqual(outcome.Result.Total, expression.RollExact(RandomSource.CreateXoshiro256(Seed(seed)), inputs), expression.Text);
            }

            using var odds = expression.OddsExact(inputs);
            foreach (var (value, expected) in Pairs(line, "outcomes"))
            {
                var chance = odds.Words.Count > 0 ? odds.ProbabilityOfWord(value) : odds.Probability(Total(value));
                Assert.AreEqual(Number(expected), chance, 1e-12, $"{expression.Text} at {value}");
            }
        }

        private static IEnumerable<(string, string)> Pairs(string line, string name) =>
            Between(line, $"\"{name}\": [[", "]]").Replace("\"", "").Split("], [").Select(pair => (pair.Split(", ")[0], pair.Split(", ")[1]));
    }
}
