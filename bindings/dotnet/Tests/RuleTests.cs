using System;
using System.Linq;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    [TestFixture]
    public class RuleTests
    {
        private const string Loot = "weighted(3: \"\", 1: \"épée 🗡\", 0: \"crown\")";

        // The expression is disposed, so each test also shows that an outcome outlives it.
        [Test]
        public void TheEmptyWordDiffersFromNoWord()
        {
            using var outcome = Rolled($"2x {Loot}; d4", 1, 4, 2);
            Assert.AreEqual(new[] { "", "épée 🗡", null }, outcome.Results.Select(result => result.Word).ToArray());
            Assert.AreEqual(new[] { "", "épée 🗡", "crown" }, outcome.Results[1].Words.ToArray());
            Assert.AreEqual(0, outcome.Results[2].Words.Count + default(DiceResult).Words.Count);
        }

        [Test]
        public void AnExpressionListsTheWordsOfEachResult()
        {
            using var line = DiceExpression.Parse("d4; d{\"b\", \"a\"}");
            Assert.AreEqual(0, line.Words(0).Count);
            Assert.AreEqual(new[] { "b", "a" }, line.Words(1).ToArray());
            Assert.AreEqual(DiceErrorKind.SeveralResults, KindOfRefusal(() => line.Words()));
            Assert.Throws<ArgumentOutOfRangeException>(() => line.Words(2));
            Assert.AreEqual(new[] { null, "b" }, line.Simulate(1, 100).Select(histogram => histogram.Outcomes[0].Word).ToArray());
        }

        [Test]
        public void EachPartThatRanIsATerm()
        {
            using var outcome = Rolled("let @p = 2d6 in if count(@p > 4) then repeat(1, d8) + @p else d10", 5, 2, 7);
            Assert.AreEqual("Dice Binding Reader Condition Dice Pass Variable Branch", string.Join(" ", outcome.Result.Terms.Select(term => term.Kind.ToString())));
            Assert.AreEqual("p", outcome.Result.Terms.Single(term => term.Name != null).Name);
        }

        [Test]
        public void ANameHasItsLastValue()
        {
            using var outcome = Rolled("let @w = \"on\" in let @hp = 7 while @hp > 0 do @hp = @hp - d6 in @hp", 3, 6);
            var (health, word) = (outcome.Result.Binding("hp").Value, outcome.Result.Binding("w").Value);
            Assert.IsTrue(health.IsNumber && health.Subtotal == -2 && health.Word == null);
            Assert.IsTrue(!word.IsNumber && word.Word == "on");
            Assert.IsNull(outcome.Result.Binding("mana"));
            Assert.Throws<ArgumentNullException>(() => outcome.Result.Binding(null));
        }

        [Test]
        public void ADieShowsItsSymbols()
        {
            using var outcome = Rolled("count(3d{\"a\"+\"b\", \"\"} + d{\"c\", \"a\"} == \"a\") + d4", 1, 2, 1, 1, 1);
            Assert.AreEqual(new[] { "ab", "", "ab", "c", "" }, outcome.Result.Dice.Select(die => string.Concat(die.Symbols)).ToArray());
            Assert.AreEqual("3d{\"a\"+\"b\", \"\"}", outcome.Result.Terms[0].ToString());
            Assert.AreEqual("d{\"c\", \"a\"} = \"c\"", outcome.Result.Terms[1].ToString());
        }

        [Test]
        public void AnEarlierRollNeverShowsALaterOne()
        {
            using var outcome = Rolled("let @c = d{\"heads\", \"tails\"} in @c", 2);
            var (result, symbols) = (outcome.Result, outcome.Result.Dice[0].Symbols);
            DiceExpression.Parse("d{\"sun\", \"rain\"}").RollInto(new SuppliedFaces(2), outcome);
            Assert.AreEqual("tails rain", $"{result.Word} {outcome.Result.Word}");
            Assert.Throws<InvalidOperationException>(() => _ = symbols[0]);
            Assert.Throws<InvalidOperationException>(() => _ = result.Words);
            Assert.Throws<InvalidOperationException>(() => result.Binding("c"));
        }

        [Test]
        public void WordsHaveChancesAndNoOrder()
        {
            var (loot, d4) = (DiceExpression.Parse(Loot).Odds(), DiceExpression.Parse("d4").Odds());
            Assert.AreEqual(new[] { 0.75, 0.25, 0 }, loot.Words.Select(loot.ProbabilityOfWord).ToArray());
            Assert.AreEqual("épée 🗡", loot.Outcomes[1].Word);
            Assert.IsNull(d4.Outcomes[0].Word);
            Assert.AreEqual(DiceErrorKind.UnknownName, KindOfRefusal(() => loot.ProbabilityOfWord("Crown")));
            Assert.AreEqual(DiceErrorKind.OutOfRange, KindOfRefusal(() => loot.Compare(d4)));
            StringAssert.Contains("words have no order", Assert.Throws<DiceException>(() => d4.Compare(loot)).Message);
        }

        [Test]
        public void ANameHasOdds()
        {
            using var line = DiceExpression.Parse("d4; let @hit = d20+7 >= @ac in if @hit then 2d6 else 0");
            Assert.AreEqual(0.65, line.OddsOf(1, "hit", new long[] { 15 }).Probability(1), 1e-12);
            Assert.AreEqual(DiceErrorKind.UnknownName, KindOfRefusal(() => line.OddsOf(1, "", new long[] { 15 })));
            Assert.AreEqual(DiceErrorKind.SeveralResults, KindOfRefusal(() => line.OddsOf("hit")));
            Assert.Throws<ArgumentNullException>(() => line.OddsOf(1, null));
        }
    }
}
