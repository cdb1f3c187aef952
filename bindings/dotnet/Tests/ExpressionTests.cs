using System;
using System.Collections.Generic;
using System.Text;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    [TestFixture]
    public class ExpressionTests
    {
        private readonly RandomSource rng = RandomSource.CreateXoshiro256(42);

        [Test]
        public void ItDescribesItself()
        {
            using var expression = DiceExpression.Parse("2x 1D20 + @hit; (@n)d6+@hit #  à l'attaque ");
            Assert.AreEqual("2x 1D20 + @hit; (@n)d6+@hit #  à l'attaque ", expression.Text);
            Assert.AreEqual(new[] { "hit", "n" }, expression.Variables.ToArray());
            Assert.AreEqual(new[] { 0, 1, -1 }, new[] { expression.SlotOf("hit"), expression.SlotOf("n"), expression.SlotOf("N") });
            Assert.AreEqual(3, expression.ResultCount);
            Assert.AreEqual("à l'attaque", expression.Comment);
            Assert.AreEqual("d20+@hit", expression.ResultNotation(1));
            Assert.Throws<ArgumentOutOfRangeException>(() => expression.ResultNotation(3));
            Assert.IsFalse(expression.TryGetDiceRoll(out _));

            using var simple = DiceExpression.Parse("2 D 6 + 5");
            Assert.AreEqual("2d6+5", simple.ToString());
            Assert.IsNull(simple.Comment);
            Assert.IsTrue(simple.TryGetDiceRoll(out var roll) && roll == new DiceRoll(2, 6, 5));
        }

        [Test]
        public void LongNotationPrintsWhole()
        {
            var text = Cases.Repeat(1000, () => "d6", "+");
            Assert.AreEqual(text, DiceExpression.Parse(text).ToString());
        }

        [Test]
        public void RollFloorsAndRollExactDoesNot()
        {
            using var expression = DiceExpression.Parse("(d6-6)/2");
            Assert.AreEqual(-3, expression.Roll(new SuppliedFaces(1)));
            Assert.AreEqual(new DiceTotal(-5, 2), expression.RollExact(new SuppliedFaces(1)));
        }

        [Test]
        public void VariablesComeByNameOrBySlot()
        {
            using var expression = DiceExpression.Parse("@tens*10+@ones");
            Assert.AreEqual(42, expression.Roll(rng, new Dictionary<string, int> { ["ones"] = 2, ["tens"] = 4, ["unused"] = 0 }));
            Assert.AreEqual(42, expression.Roll(rng, new Dictionary<string, long> { ["ones"] = 2, ["tens"] = 4 }));
            Assert.AreEqual(42, expression.Roll(rng, DiceInputs.ByName(name => name == "tens" ? 4 : 2)));
            Assert.AreEqual(42, expression.Roll(rng, new long[] { 4, 2 }));
            Assert.AreEqual(42, expression.Roll(rng, stackalloc long[] { 4, 2 }));
        }

        [Test]
        public void MoreSlotValuesThanVariablesAreRefused()
        {
            using var attack = DiceExpression.Parse("d20+@str");
            using var plain = DiceExpression.Parse("2d6");
            using var outcome = new DiceOutcome();
            var (slots, before) = (new long[] { 5, 3 }, rng.ToString());
            foreach (var call in new TestDelegate[]
            {
                () => attack.Roll(rng, slots),
                () => plain.Roll(rng, slots),
                () => attack.RollInto(rng, outcome, slots),
                () => attack.Replay(new long[] { 1 }, default, outcome, slots),
                () => attack.Odds(slots),
                () => attack.Summary(slots),
                () => attack.Simulate(42, 10, slots),
                () => new DiceRoll(2, 6).Odds(slots),
            })
            {
                var error = Refusal(call);
                Assert.AreEqual(DiceErrorKind.OutOfRange, error.Kind);
                StringAssert.StartsWith("there are more slot values than variables: 2 given", error.Message);
            }
            Assert.AreEqual(before, rng.ToString());
        }

        [Test]
        public void AMissingVariableIsNamedAndPlaced()
        {
            using var expression = DiceExpression.Parse("d6[é]+@a+@b");
            var error = Refusal(() => expression.Roll(rng, new Dictionary<string, int> { ["b"] = 1 }));
            Assert.AreEqual(DiceErrorKind.MissingVariable, error.Kind);
            Assert.AreEqual("@a", expression.Text[error.Span.Value]);
            StringAssert.Contains("@b", Refusal(() => expression.Roll(rng, new long[] { 1 })).Message);
            StringAssert.Contains("@a", Refusal(() => expression.Roll(rng, DiceInputs.ByName(_ => null))).Message);
            StringAssert.Contains("@a", Refusal(() => expression.Roll(rng)).Message);
        }

        [Test]
        public void AFailedRollLeavesTheGeneratorAsItWas()
        {
            void Refused(DiceErrorKind kind, string text) => Assert.AreEqual(kind, Refusal(() => DiceExpression.Parse(text).Roll(rng)).Kind);
            Refused(DiceErrorKind.DivisionByZero, "d6/(d1-1)");
            Refused(DiceErrorKind.SeveralResults, "2xd6");
            Refused(DiceErrorKind.Overflow, "d6+2147483647");
            Refused(DiceErrorKind.Overflow, "-2147483648-d2/3");
            Assert.Throws<ArgumentException>(() => DiceExpression.Parse("2xd6").RollTotals(rng, new DiceTotal[1]));
            Assert.Throws<ArgumentNullException>(() => DiceExpression.Parse("d6").Roll(null));
            Assert.Throws<ArgumentNullException>(() => DiceExpression.Parse("d6").RollInto(rng, null));
            Assert.AreEqual(0, rng.DrawCount);
            Assert.AreEqual(2147483648, DiceExpression.Parse("d6+2147483647").RollExact(rng).Floor());
        }

        [Test]
        public void TheDrawLimitIsTheCallersToSet()
        {
            using var expression = DiceExpression.Parse("(@n)d1");
            Assert.AreEqual(DiceErrorKind.Limit, Refusal(() => expression.Roll(rng, DiceInputs.BySlot(new long[] { 6 }).WithDrawLimit(5))).Kind);
            Assert.AreEqual(DiceErrorKind.Limit, Refusal(() => expression.Roll(rng, new long[] { 100_001 })).Kind);
            Assert.AreEqual(100_001, expression.Roll(rng, DiceInputs.ByName(_ => 100_001).WithDrawLimit(200_000)));
            Assert.Throws<ArgumentOutOfRangeException>(() => default(DiceInputs).WithDrawLimit(0));
        }

        [Test]
        public void SpansAreUtf16AndCaretsLineUp()
        {
            Assert.IsFalse(DiceExpression.TryParse("d4[🔥é]+２d6 x 5", out var expression, out var error));
            Assert.IsNull(expression);
            Assert.AreEqual(DiceErrorKind.Ambiguous, error.Kind);
            Assert.AreEqual(12, error.Span.Value.Start.Value);
            StringAssert.StartsWith("d4[🔥é]+２d6 x 5\n             ^", error.Caret());
            StringAssert.Contains("*", error.Hint);
            Assert.AreEqual(error.ToString(), Assert.Throws<FormatException>(() => DiceExpression.Parse(error.Notation)).Message);
        }

        [Test]
        public void TextThatIsNoNotationIsRefused()
        {
            Assert.Throws<ArgumentNullException>(() => DiceExpression.Parse(null));
            foreach (var text in new[] { null, "", "d6\0", "d6\ud800", new string('é', 100_000) })
            {
                Assert.IsFalse(DiceExpression.TryParse(text, out _, out var error));
                Assert.IsNotNull(error.Notation[error.Span.Value]);
                StringAssert.Contains("^", error.Caret());
            }
        }

        [Test]
        public void ThreadsShareAnExpression()
        {
            using var expression = DiceExpression.Parse("4d6!k3[ability]");
            string Rolls()
            {
                using var outcome = new DiceOutcome();
                var own = RandomSource.CreateXoshiro256(7);
                return Cases.Repeat(500, () =>
                {
                    expression.RollInto(own, outcome);
                    return outcome.Result.Terms[0].Label + outcome + expression.Roll(new ForeignSource(own));
                });
            }
            var rolls = new string[4];
            Race(rolls.Length, index => rolls[index] = Rolls());
            Array.ForEach(rolls, theirs => Assert.AreEqual(Rolls(), theirs));
        }

        [Test]
        public void AListFindsNamesAndPlacesItsBadLines()
        {
            using var list = DiceRollList.FromBytes(Encoding.UTF8.GetBytes("Feu = 8d6\nA = d4\nA = d8\n🔥 = 2d6 x 5"));
            Assert.AreEqual("Feu 1 8d6", $"{list.Find("FEU").Name} {list.Find("Feu").Line} {list.Find("feu").Expression}");
            Assert.AreEqual(DiceErrorKind.AmbiguousName, Refusal(() => list.Find("A")).Kind);
            Assert.AreEqual(DiceErrorKind.UnknownName, Refusal(() => list.Find("")).Kind);

            var bad = list.BadLines[0];
            Assert.AreEqual("🔥 4 9 9", $"{bad.Name} {bad.Line} {bad.Column} {bad.Error.Span.Value.Start}");
            Assert.AreEqual("🔥 = 2d6 x 5", bad.Text);
            Assert.Throws<FormatException>(() => DiceRollList.FromBytes(new byte[(16 << 20) + 1]));
            Assert.AreEqual(0, DiceRollList.FromBytes(null).Entries.Count);
        }

        [Test]
        public void AListResolvesNotationThatOutlivesIt()
        {
            var list = DiceRollList.FromBytes(Encoding.UTF8.GetBytes("Épée = d8[cold] + @str"));
            var twice = list.Resolve("2 * roll(\"épée\")");
            Assert.IsFalse(list.TryResolve("roll(\"Épée\") + roll(\"Axe\")", out _, out var error));
            Assert.AreEqual((DiceErrorKind.UnknownName, "roll(\"Axe\")"), (error.Kind, error.Notation[error.Span.Value]));
            Assert.IsInstanceOf<DiceException>(Assert.Throws<FormatException>(() => list.Resolve("2d")).InnerException);
            Assert.Throws<ArgumentNullException>(() => list.Resolve(null));
            list.Dispose();
            Assert.AreEqual(("2 * (d8[cold] + @str)", "cold"), (twice.Text, twice.Terms()[0].Label));
            Assert.AreEqual(22, twice.Roll(new HighestFaces(), new long[] { 3 }));
        }
    }
}
