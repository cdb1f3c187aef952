using System.Linq;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    /// <summary>The terms and dice of <c>chance</c>, <c>between</c> and <c>deal</c>.</summary>
    [TestFixture]
    public class DrawTests
    {
        [Test]
        public void AChanceAndABetweenHaveOneDieEach()
        {
            using var outcome = Rolled("chance(12.5%) * between(40, 45)[fire]", 8, 6);
            var (chance, between) = (outcome.Result.Terms[0], outcome.Result.Terms[1]);
            Assert.AreEqual((DiceTermKind.Chance, 8, true), (chance.Kind, chance.Dice[0].Sides, chance.Dice[0].IsSuccess));
            Assert.AreEqual((DiceTermKind.Between, 45L, 6L), (between.Kind, between.Dice[0].Value, between.Dice[0].Faces[0].Value));
            Assert.IsFalse(outcome.Dice.Any(die => die.IsNaturalHighest));

            outcome.Reroll(new LowestFaces(), 1);
            Assert.AreEqual(40, outcome.Result.LabelTotal("fire").Floor());
            Assert.AreEqual(new long[] { 8, 1 }, outcome.Draws.ToArray());
        }

        [Test]
        public void EachCardHasASideFewerAndIsNotThrownAgain()
        {
            using var outcome = Rolled("deal(3, 2: 10..12)", 6, 1, 4);
            Assert.AreEqual((DiceTermKind.Deal, 6), (outcome.Result.Terms[0].Kind, outcome.Result.Terms[0].Sides));
            Assert.AreEqual(new[] { (6, 12L), (5, 10L), (4, 12L) }, outcome.Result.KeptDice.Select(card => (card.Sides, card.Value)).ToArray());
            Assert.AreEqual(new long[] { 6, 1, 4 }, outcome.Clone().Draws.ToArray());
            Assert.AreEqual(DiceErrorKind.OutOfRange, KindOfRefusal(() => outcome.Reroll(new LowestFaces(), 1)));
        }

        [Test]
        public void CardsShowTheirOwnSymbols()
        {
            using var outcome = Rolled("count(deal(3, \"key\", 2: \"lock\"+\"gem\") == \"key\")", 1, 1, 1);
            Assert.AreEqual(new[] { "key", "lock gem", "lock gem" }, outcome.Dice.Select(card => string.Join(" ", card.Symbols)).ToArray());
        }

        [Test]
        public void TheyAreWrittenTerms()
        {
            var terms = DiceExpression.Parse("chance(1 in 3) + between(1, 4) + deal(2, 1..6)").Terms();
            Assert.AreEqual(
                new (DiceTermKind, long?)[] { (DiceTermKind.Chance, null), (DiceTermKind.Between, null), (DiceTermKind.Deal, 2) },
                terms.Select(term => (term.Kind, term.Count)).ToArray());
        }
    }
}
