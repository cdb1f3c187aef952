using System;
using System.Collections.Generic;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    [TestFixture]
    public class OutcomeTests
    {
        [Test]
        public void EachDieHasThePartThatItPlayed()
        {
            using DiceOutcome outcome = Rolled("7; 30 - sum_highest((d4)d6, 1)", 2, 3, 5);
            Assert.That(outcome.Results[0].GetRoles(), Is.Empty);
            DiceRole[] roles = { DiceRole.Decides, DiceRole.Unused, DiceRole.Subtracts };
            Assert.That(outcome.Results[1].GetRoles(), Is.EqualTo(roles));
        }

        /// <summary>Each item's text, followed by the names of its Is properties that are true, other than IsNumber.</summary>
        private static string Describe<T>(IEnumerable<T> items)
        {
            var described = new List<string>();
            foreach (object item in items)
            {
                var properties = Array.FindAll(typeof(T).GetProperties(), property => property.Name.StartsWith("Is", StringComparison.Ordinal) && property.Name != "IsNumber");
                var marks = Array.FindAll(properties, property => (bool)property.GetMethod.Invoke(item, null));
                described.Add(item + string.Concat(Array.ConvertAll(marks, mark => " " + mark.Name.Substring(2))));
            }
            return string.Join("; ", described);
        }

        [Test]
        public void ANearMissIsRefusedByName()
        {
            const string Rule = "let @hit = d2 > 1 in if @hit then d6[cold iron] else let @graze = 1[fire] in @graze";
            var result = Rolled(Rule, 2, 4).Result;
            void Names(string match, TestDelegate call)
            {
                var error = Refusal(call);
                Assert.AreEqual(DiceErrorKind.UnknownName, error.Kind);
                StringAssert.EndsWith($"it has \"{match}\"", error.Message);
            }
            Names("fire", () => result.LabelTotal("Fire"));
            Names("cold iron", () => result.LabelTotal("ColdIron"));
            Names("hit", () => result.Binding("Hit"));
            Names("graze", () => result.Binding("@graze"));
            Names("fire", () => DiceExpression.Parse(Rule).Wrap("Fire", DiceExpression.Parse("@it//2")));
            Assert.AreEqual("4 0 0", $"{result.LabelTotal("cold iron")} {result.LabelTotal("fire")} {result.LabelTotal("acid")}");
            Assert.IsNull(result.Binding("graze") ?? result.Binding("crit") ?? result.Binding("") ?? default(DiceResult).Binding("hit"));
        }

        [Test]
        public void EachDieSaysWhatBecameOfIt()
        {
            var result = Rolled("4d6r!k3+1", 1, 6, 2, 4, 5, 2).Result;
            Assert.AreEqual("5 Kept Rerolled; 8 Kept Exploded NaturalHighest; 2 Dropped; 4 Kept", Describe(result.Dice));
            Assert.AreEqual("1 Rerolled; 5", Describe(result.Dice[0].Faces));
            Assert.AreEqual("6 Exploded; 2", Describe(result.Dice[1].Faces));
            Assert.AreEqual(new[] { 5, 8, 4 }, Array.ConvertAll(result.KeptDice.ToArray(), die => die.Value));
            Assert.AreEqual("4d6r!k3 (1r 5, 6!+2=8, ~2~, 4) + 1 = 18", result.ToString());

            Assert.AreEqual(
                "6 Kept Exploded Success NaturalHighest; 1 Kept Failure NaturalLowest; 3 Kept Extra",
                Describe(Rolled("2d6e6>=5f1", 6, 1, 3).Result.Dice));
            Assert.AreEqual("3 Kept Clamped", Describe(Rolled("d6min3", 2).Result.Dice));
        }

        [Test]
        public void EachTermSaysWhatBecameOfIt()
        {
            Assert.AreEqual("dF = -1 Custom; 3d6>4 = 1 Count Subtracted", Describe(Rolled("dF-(3d6>4)", -1, 5, 1, 2).Result.Terms));
            Assert.AreEqual(
                "d4 = 1; d6 = 5; d4 = 1 Failure; d6 = 5 Success; {d4,d6}>3f1 = 0 Count",
                Describe(Rolled("{d4,d6}>3f1", 1, 5).Result.Terms));
        }

        [Test]
        public void IndicesAreThoseOfTheirOwnResult()
        {
            var outcome = Rolled("d20; {d4,d8}kh", 20, 1, 7);
            var (result, terms) = (outcome.Results[1], outcome.Results[1].Terms.ToArray());
            Assert.AreEqual("Dice Dice Entry Entry Group", string.Join(" ", Array.ConvertAll(terms, term => term.Kind.ToString())));
            Assert.AreEqual(new[] { 2, 3, 4, 4, -1 }, Array.ConvertAll(terms, term => term.Parent ?? -1));
            Assert.IsTrue(terms[0].IsDropped && !result.Dice[0].IsDropped && !result.Dice[0].IsKept);
            Assert.AreEqual(new[] { 1, 1, 8, 8 }, new[] { result.KeptDice.Count, result.KeptDice[0].TermIndex, result.KeptDice[0].Sides, terms[1].Sides });
            Assert.AreEqual($"{outcome.Results[0]}; {result}", outcome.ToString());
            Assert.Throws<InvalidOperationException>(() => _ = outcome.Result);
            Assert.Throws<ArgumentOutOfRangeException>(() => _ = outcome.Results[0].Dice[1]);
        }

        [Test]
        public void SpansAndLabelsAreUtf16()
        {
            var outcome = Rolled("d8[🔥]; ２d6[épée]+3[🔥]+1", 8, 1, 2);
            var result = outcome.Results[1];
            Assert.AreEqual("２d6[épée]+3[🔥]+1", outcome.Text[result.Span]);
            Assert.AreEqual(new[] { "２d6", "２d6" }, new[] { result.Terms[0].Text, outcome.Text[result.Terms[0].Span] });
            Assert.AreEqual(new[] { "épée", "🔥" }, new[] { result.Terms[0].Label, outcome.Text[result.Terms[1].LabelSpan.Value] });
            Assert.AreEqual(DiceTermKind.Value, result.Terms[1].Kind);
            Assert.AreEqual("7 3 0", $"{result.Total} {result.LabelTotal("🔥")} {result.LabelTotal("ice")}");
            Assert.IsNull(Rolled("d6", 1).Result.Terms[0].Label);
        }

        [Test]
        public void AFailedRollLeavesItEmpty()
        {
            var outcome = Rolled("d6", 1);
            Assert.IsFalse(DiceExpression.Parse("d6+dF").TryRollInto(new SuppliedFaces(3), outcome, out var error));
            Assert.AreEqual("dF 3 True", $"{error.NeededDie} {error.NeededDie.Sides} {error.NeededDie.IsCustom}");
            Assert.AreEqual("0", outcome.Results.Count + outcome.Text + outcome);
        }

        [Test]
        public void PartsOfAnEarlierRollNeverShowALaterOne()
        {
            var outcome = Rolled("d6[a]", 1);
            var earlier = outcome.Result;
            DiceExpression.Parse("d6[a]").RollInto(new SuppliedFaces(6), outcome);
            Assert.IsTrue(earlier.Total == 1 && outcome.Result.Total == 6);
            Assert.Throws<InvalidOperationException>(() => _ = earlier.Dice[0]);
            Assert.Throws<InvalidOperationException>(() => earlier.LabelTotal("a"));
            Assert.Throws<InvalidOperationException>(() => earlier.ToString());
        }

        [Test]
        public void DefaultPartsAreEmpty() => Assert.AreEqual(
            "0 0  ", $"{default(DiceResult).Dice.Count} {default(DiceResult).LabelTotal("a")} {default(DiceResult)} {default(DiceTerm).Text}");
    }
}
