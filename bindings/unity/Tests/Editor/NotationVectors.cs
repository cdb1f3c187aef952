using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;

namespace DiceCore.Tests
{
    [TestFixture]
    public class NotationVectors
    {
        [Test]
        public void SuppliedFacesGiveTheirTotals()
        {
            foreach (var row in Cases.Rows("notation.tsv").Concat(Cases.Rows("mechanics-faces.tsv").Select(WithLineBreaks)))
            {
                var (text, variables) = (row[0], new Dictionary<string, long>());
                foreach (var pair in row[2].Split(',', StringSplitOptions.RemoveEmptyEntries))
                {
                    variables[pair.Split('=')[0]] = Cases.Integer(pair.Split('=')[1]);
                }
                IRandomSource Source() => row[1] == "" && row[3].StartsWith("refused", StringComparison.Ordinal)
                    ? RandomSource.CreateXoshiro256(1)
                    : new SuppliedFaces(Cases.Integers(row[1])) { RefuseLeftovers = true };

                // A bare "refused" stands for any kind.
                void Expect(string found, string message) => Assert.AreEqual(row[3], row[3] == "refused" ? found.Split(' ')[0] : found, message);

                if (!DiceExpression.TryParse(text, out var expression, out var error))
                {
                    Expect(Refused(error), $"{text}: {error}");
                    Assert.IsNotNull(error.Caret(), text);
                    continue;
                }
                using (expression)
                {
                    Expect(OrRefused(() => Totals(expression, Source(), variables, showsWords: true)), text);
                    Expect(OrRefused(() => TotalsOfOutcome(expression, Source(), variables, showsWords: true)), text);
                }
            }
        }

        [Test]
        public void SeedsGiveTheirTotalsAndState()
        {
            foreach (var row in Cases.Rows("seeded.tsv").Concat(Cases.Rows("mechanics-seeded.tsv")))
            {
                using var expression = DiceExpression.Parse(row[0]);
                void Replay(Func<RandomSource, string> way)
                {
                    var rng = RandomSource.CreateXoshiro256(Cases.Seed(row[1]));
                    Assert.AreEqual(row[2], Cases.Repeat(5, () => way(rng), " "), row[0]);
                    Assert.AreEqual(row[3], rng.ToString(), row[0]);
                }
                Replay(rng => Totals(expression, rng, null));
                Replay(rng => TotalsOfOutcome(expression, rng, null));
                Replay(rng => Totals(expression, new ForeignSource(rng), null));
                Replay(rng => TotalsOfOutcome(expression, new ForeignSource(rng), null));
            }
        }

        [Test]
        public void EveryWayOfSavingAListGivesTheSameTenEntries()
        {
            var expected = File.ReadAllLines(Cases.PathOf("lists/clean.txt"));
            var files = Directory.GetFiles(Cases.PathOf("lists"), "*.txt").Where(file => Path.GetFileName(file) != "mechanics.txt").ToArray();
            Assert.Greater(files.Length, 1);
            foreach (var file in files)
            {
                using var list = DiceRollList.FromBytes(File.ReadAllBytes(file));
                Assert.AreEqual(expected, list.Entries.Select(entry => entry.ToString()).ToArray(), file);
                Assert.AreEqual(3, list.Entries.Count(entry => entry.Name == null), file);
                var badLines = string.Join(",", list.BadLines.Select(bad => bad.Line.ToString()));
                Assert.AreEqual(file.EndsWith("bad-lines.txt", StringComparison.Ordinal) ? "1,12,13" : "", badLines, file);
            }
        }

        [Test]
        public void AListOfRulesGivesItsRolls()
        {
            using var list = DiceRollList.FromBytes(File.ReadAllBytes(Cases.PathOf("lists/mechanics.txt")));
            var (rows, variables) = (Cases.Rows("lists/mechanics.tsv"), new Dictionary<string, long> { ["bonus"] = 10 });
            Assert.AreEqual(rows.Where(row => row[2] == "bad").Select(row => row[0]).ToArray(), list.BadLines.Select(bad => bad.Line.ToString()).ToArray());
            foreach (var row in rows.Where(row => row[2] == "good"))
            {
                var (entry, rng) = (list.Entries.Single(each => each.Line == Cases.Integer(row[0])), RandomSource.CreateXoshiro256(42));
                Assert.AreEqual(row[4], Cases.Repeat(3, () => TotalsOfOutcome(entry.Expression, rng, variables, showsWords: true), " "), row[3]);
            }
        }

        private static string[] WithLineBreaks(string[] row) => row.Skip(1).Prepend(row[0].Replace("\\n", "\n")).ToArray();

        private static string Refused(DiceError error) =>
            "refused " + Regex.Replace(error.Kind.ToString(), "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

        private static string OrRefused(Func<string> roll)
        {
            try
            {
                return roll();
            }
            catch (DiceException refusal)
            {
                return Refused(refusal.Error);
            }
        }

        private static string Totals(DiceExpression expression, IRandomSource source, Dictionary<string, long> variables, bool showsWords = false)
        {
            var totals = new DiceTotal[expression.ResultCount];
            expression.RollTotals(source, totals, variables);
            return string.Join(";", totals.Select((total, result) =>
                showsWords && expression.Words(result).Count > 0 ? $"\"{expression.Words(result)[total.FloorToInt()]}\"" : total.ToString()));
        }

        private static string TotalsOfOutcome(DiceExpression expression, IRandomSource source, Dictionary<string, long> variables, bool showsWords = false)
        {
            using var outcome = new DiceOutcome();
            expression.RollInto(source, outcome, variables);
            return string.Join(";", outcome.Results.Select(result => showsWords && result.Word != null ? $"\"{result.Word}\"" : result.Total.ToString()));
        }
    }
}
