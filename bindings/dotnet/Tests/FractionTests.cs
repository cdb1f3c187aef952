using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    [TestFixture]
    public class FractionTests
    {
        private readonly DiceExpression line = DiceExpression.Parse("d6*@a - @b");

        private static Dictionary<string, T> Named<T>(T a, T b) => new Dictionary<string, T> { ["b"] = b, ["a"] = a };

        private static long? Large(string name) => name == "a" ? 0 : -long.MaxValue;

        private string Roll(DiceInputs inputs) => line.RollExact(new HighestFaces(), inputs).ToString();

        [Test]
        public void EachTypeComesByNameOrBySlot()
        {
            var (a, b) = (new DiceTotal(5, 2), new DiceTotal(1, 10));
            var rolls = new[]
            {
                Roll(Named(2.5f, 0.1f)),
                Roll(Named(2.5, 0.3 - 0.2)),
                Roll(Named(a, b)),
                Roll(DiceInputs.ByName(new SortedList<string, float>(Named(2.5f, 0.1f)))),
                Roll(DiceInputs.ByName(new SortedList<string, double>(Named(2.5, 0.1)))),
                Roll(DiceInputs.ByName(new SortedList<string, DiceTotal>(Named(a, b)))),
                Roll(DiceInputs.ByName(name => name == "a" ? 2.5f : 0.1f)),
                Roll(DiceInputs.ByName(name => name == "a" ? 2.5 : 0.1)),
                Roll(DiceInputs.ByName(name => name == "a" ? a : b)),
                Roll(new[] { 2.5f, 0.1f }),
                Roll(new[] { 2.5, 0.1 }),
                Roll(new[] { a, b }),
                Roll(stackalloc float[] { 2.5f, 0.1f }),
                Roll(stackalloc double[] { 2.5, 0.1 }),
                Roll(stackalloc DiceTotal[] { a, b }),
                Roll(new ReadOnlySpan<float>(new[] { 2.5f, 0.1f })),
                Roll(new ReadOnlySpan<double>(new[] { 2.5, 0.1 })),
                Roll(new ReadOnlySpan<DiceTotal>(new[] { a, b })),
                Roll(DiceInputs.FractionsBySlot(new[] { 2.5f, 0.1f }).WithDrawLimit(1).WithWorkLimit(1).WithExactTotals()),
            };
            Assert.AreEqual(Enumerable.Repeat("149/10", rolls.Length).ToArray(), rolls);
        }

        [Test]
        public void AVariableThatIsMissingByNameDoesNotMoveTheOthers()
        {
            using var line = DiceExpression.Parse("@a; @b + 10*@c");
            string Answer(DiceInputs inputs) => line.TrySummary(1, out var summary, out var error, inputs) ? $"{summary.Min}" : error.Message;
            var whole = Answer(new Dictionary<string, int> { ["b"] = 2, ["c"] = -3 });
            Assert.AreEqual("-28", whole);
            Assert.AreEqual(whole, Answer(new Dictionary<string, long> { ["b"] = 2, ["c"] = -3 }));
            Assert.AreEqual(whole, Answer(new Dictionary<string, float> { ["b"] = 2, ["c"] = -3 }));
            Assert.AreEqual(whole, Answer(new Dictionary<string, DiceTotal> { ["b"] = 2, ["c"] = -3 }));
            StringAssert.Contains("@b", Answer(new Dictionary<string, double> { ["a"] = 2, ["c"] = -3 }));
        }

        [Test]
        public void ADefaultTotalIsZero()
        {
            Assert.AreEqual("6", Roll(new DiceTotal[] { 1, default }));
            Assert.AreEqual("6", Roll(Named<DiceTotal>(1, default)));
        }

        /// <summary>An overload for doubles would round these, or would leave the compiler no choice.</summary>
        [Test]
        public void WholeNumbersStillChooseTheirOwnOverloads()
        {
            Assert.AreEqual($"{long.MaxValue}", Roll(DiceInputs.ByName(name => name == "a" ? 0 : -long.MaxValue)));
            Assert.AreEqual($"{long.MaxValue}", Roll(DiceInputs.ByName(name => name == "c" ? null : name == "a" ? 0 : -long.MaxValue)));
            Assert.AreEqual($"{long.MaxValue}", Roll(DiceInputs.ByName(Large)));
            Assert.AreEqual(DiceErrorKind.MissingVariable, Refusal(() => Roll(DiceInputs.ByName(_ => default))).Kind);
            Assert.AreEqual(DiceErrorKind.MissingVariable, Refusal(() => Roll(DiceInputs.BySlot(default))).Kind);
            Assert.Throws<KeyNotFoundException>(() => Roll(DiceInputs.ByName(name => throw new KeyNotFoundException(name))));
        }

        [Test]
        public void TooFewOrTooManyValuesAreRefused()
        {
            foreach (var roll in new TestDelegate[]
            {
                () => Roll(new float[1]),
                () => Roll(new double[1]),
                () => Roll(new DiceTotal[1]),
                () => Roll(new Dictionary<string, float> { ["a"] = 1 }),
                () => Roll(DiceInputs.ByName(name => name == "a" ? 0.5 : null)),
                () => Roll(DiceInputs.ByName(name => name == "a" ? new DiceTotal(1, 2) : (DiceTotal?)null)),
            })
            {
                Assert.AreEqual("the variable `@b` has no value", Refusal(roll).Message);
            }
            foreach (var roll in new TestDelegate[]
            {
                () => Roll(new float[1000]),
                () => Roll(new double[1000]),
                () => Roll(new DiceTotal[1000]),
            })
            {
                StringAssert.Contains("1000 given", Refusal(roll).Message);
            }
            Assert.AreEqual(DiceErrorKind.MissingVariable, Refusal(() => Roll((Dictionary<string, float>)null)).Kind);
            Assert.Throws<ArgumentNullException>(() => DiceInputs.ByName((IReadOnlyDictionary<string, double>)null));
        }

        [Test]
        public void AFloatThatIsNoNumberIsRefusedByName()
        {
            var error = Refusal(() => line.Odds(Named(1, float.NaN)));
            Assert.AreEqual((DiceErrorKind.OutOfRange, "@b"), (error.Kind, line.Text[error.Span.Value]));
            StringAssert.Contains("@a", Refusal(() => Roll(new[] { float.NegativeInfinity, 1 })).Message);
            Assert.AreEqual("5", Roll(new Dictionary<string, float>(Named(1f, 1f)) { ["unused"] = float.NaN }));
        }

        [Test]
        public void AnOutcomeGivesItsFractionsBackAndNeverRoundsThem()
        {
            using DiceOutcome outcome = new DiceOutcome(), client = new DiceOutcome();
            line.RollInto(new SuppliedFaces(6), outcome, Named(1.0 / 3, 4));
            outcome.Reroll(new SuppliedFaces(2), 0);
            line.Replay(outcome.Draws.AsSpan(), outcome.ThrownAgain.AsSpan(), client, new Dictionary<string, DiceTotal>(outcome.VariablesExact));
            Assert.AreEqual(new DiceTotal(-10, 3), client.Result.Total);
            Assert.AreEqual("@a is 1/3, which is not whole: use VariablesExact", Assert.Throws<InvalidOperationException>(() => _ = outcome.Variables).Message);

            line.RollInto(new SuppliedFaces(6), outcome, Named(2.0, 4));
            CollectionAssert.AreEquivalent(Named(2L, 4L), new Dictionary<string, long>(outcome.Variables));
        }
    }
}
