using System;
using System.Linq;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    /// <summary>Looking at an expression without a roll, and making others from it.</summary>
    [TestFixture]
    public class ComposingTests
    {
        private static DiceExpression Parse(string notation) => DiceExpression.Parse(notation);

        [Test]
        public void AnExpressionListsWhatItHolds()
        {
            using var rule = Parse("let @n = 2d6[épée😀] in @n + (@dice)dF[fire] + (5d10>=8) * 3[fire]");
            Assert.AreEqual(new[] { "épée😀", "fire" }, rule.Labels().ToArray());
            Assert.AreEqual(new[] { "n" }, rule.Names().ToArray());
            Assert.AreEqual(
                new[] { "Dice 2d6 épée😀  2 6 False False", "Binding @n = 2d6[épée😀]  n   False False", "Dice (@dice)dF fire   3 True False", "Dice 5d10>=8   5 10 False True", "Value 3 fire    False False" },
                rule.Terms().Select(term => $"{term.Kind} {term} {term.Label} {term.Name} {term.Count} {term.Sides} {term.IsCustom} {term.IsCount}").ToArray());
            Assert.AreEqual("fire", rule.Text[rule.Terms()[2].LabelSpan.Value]);
            Assert.AreEqual(0, Parse("7").Terms().Count + Parse("7").Labels().Count + Parse("7").Names().Count);
        }

        [Test]
        public void ANoteHasItsPlaceAndASpelling()
        {
            using var expression = Parse("d4[épée😀]; 3d6x5; d6/0");
            var (first, second) = (expression.Notes()[0], expression.Notes()[1]);
            Assert.AreEqual((DiceNoteKind.XExplodes, DiceNoteKind.NeverRolls, 2), (first.Kind, second.Kind, expression.Notes().Count));
            Assert.AreEqual("d4[épée😀]; 3d6*5; d6/0", expression.Text[..first.Span.Start] + first.Spelling + expression.Text[first.Span.End..]);
            StringAssert.Contains("explode", first.Message);
            Assert.IsNull(second.Spelling);
            Assert.AreEqual(0, Parse("5d10>=8").Notes().Count);
        }

        [Test]
        public void EachOperationGivesItsText()
        {
            using var spell = Parse("d8+2d6[brûlure] # torch");
            foreach (var (composed, text) in new[]
            {
                (Parse("2*@weapon").Substitute("weapon", new DiceRoll(1, 8, 3).ToExpression()), "2*(d8+3)"),
                (spell.Plus(Parse("d4")), "d8+2d6[brûlure]+d4 # torch"),
                (spell.Wrap("brûlure", Parse("@it//2")), "d8+(2d6//2)[brûlure] # torch"),
                (spell.AddDice("brûlure", -1), "d8+d6[brûlure] # torch"),
                (spell.MultiplyDice(DicePart.Whole, 2), "2d8+4d6[brûlure] # torch"),
                (spell.AddModifier(spell.Terms()[0], "r<=2"), "d8r<=2+2d6[brûlure] # torch"),
                (Parse("d8*1.5").Floored(), "floor(d8*1.5)"),
            })
            {
                Assert.AreEqual(Parse(text).ToString(), composed.ToString());
                Assert.AreEqual(composed.ToString(), Parse(composed.Text).ToString());
            }
        }

        [Test]
        public void TheFlooredOddsAreThoseOfRoll()
        {
            using var expression = Parse("d8*1.5");
            using var odds = expression.Floored().OddsExact();
            var rolled = Enumerable.Range(1, 8).Select(face => (DiceTotal)expression.Roll(new SuppliedFaces(face)));
            Assert.AreEqual(rolled.ToArray(), odds.Outcomes.Select(row => row.Value).ToArray());
        }

        [Test]
        public void AComposedExpressionLivesAndDiesAlone()
        {
            var (sword, rider) = (Parse("d8"), Parse("d6"));
            var (unchanged, flaming) = (sword.AddDice("absent", 1), sword.Plus(rider));
            unchanged.Dispose();
            Assert.AreEqual(8, sword.Roll(new HighestFaces()));
            sword.Dispose();
            rider.Dispose();
            Assert.AreEqual(14, flaming.Roll(new HighestFaces()));
            Assert.Throws<ObjectDisposedException>(() => flaming.Plus(rider));
            Assert.Throws<ObjectDisposedException>(() => sword.Floored());
        }

        [Test]
        public void RefusalsSayWhy()
        {
            using var d6 = Parse("d6");
            var error = Refusal(() => d6.Substitute("weapon", d6));
            Assert.AreEqual((DiceErrorKind.UnknownName, false), (error.Kind, error.Span.HasValue));
            Assert.AreEqual(DiceErrorKind.Syntax, KindOfRefusal(() => d6.AddModifier(DicePart.Whole, "+5")));
            Assert.AreEqual(DiceErrorKind.OutOfRange, KindOfRefusal(() => d6.AddDice(DicePart.Whole, -2)));
            Assert.Throws<ArgumentException>(() => d6.AddDice(Parse("d8").Terms()[0], 1));
            Assert.Throws<ArgumentOutOfRangeException>(() => d6.MultiplyDice(DicePart.Whole, -1));
            Assert.Throws<ArgumentNullException>(() => d6.AddDice((string)null, 1));
            Assert.Throws<ArgumentNullException>(() => d6.Plus(null));
            Assert.Throws<InvalidOperationException>(() => default(DiceRoll).ToExpression());
        }
    }
}
