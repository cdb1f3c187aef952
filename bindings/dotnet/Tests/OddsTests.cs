using System;
using System.Collections.Generic;
using System.Threading;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    [TestFixture]
    public class OddsTests
    {
        private const double Close = 1e-12;

        private const string Attack =
            "let @n = d20, @crit = @n == 20, @hit = @crit or (@n > 1 and @n+5 >= @ac) in if @crit then 4d6 else if @hit then 2d6 else 0";

        private static DiceOdds Odds(string text) => DiceExpression.Parse(text).Odds();

        [Test]
        public void OutcomesAscendWithTheirRunningChances()
        {
            var rows = Array.ConvertAll(DiceExpression.Parse("2d2/2").OddsExact().Outcomes.ToArray(), row => FormattableString.Invariant($"{row.Value} {row.Probability} {row.AtLeast} {row.AtMost}"));
            Assert.AreEqual(new[] { "1 0.25 1 0.25", "3/2 0.5 0.75 0.75", "2 0.25 0.25 1" }, rows);
        }

        [Test]
        public void OddsAreThoseOfTheRollOfTheSameName()
        {
            using var half = DiceExpression.Parse("8d6/2");
            var exact = default(DiceInputs).WithExactTotals().WithDrawLimit(8).WithWorkLimit(1_000_000);
            SuppliedFaces TwentyNine() => new SuppliedFaces(6, 6, 6, 6, 2, 1, 1, 1);
            Assert.AreEqual((14, new DiceTotal(29, 2)), (half.Roll(TwentyNine(), exact), half.RollExact(TwentyNine())));

            // Of the 1,679,616 throws of 8d6, these many are at most 29 and at most 28. Half are odd.
            using var reused = new DiceOdds();
            half.OddsInto(reused);
            Array.ForEach(new[] { half.Odds(), reused }, odds => Assert.AreEqual(1_041_073 / 1_679_616.0, odds.AtMost(14), Close));
            half.OddsInto(reused, exact);
            Array.ForEach(new[] { half.OddsExact(), half.OddsExact(0), reused }, odds => Assert.AreEqual(907_785 / 1_679_616.0, odds.AtMost(14), Close));
            Assert.AreEqual(13.75, half.Summary().Mean, Close);
            Assert.AreEqual(14, half.Summary(exact).Mean, Close);
            Assert.AreEqual(13.75, half.Simulate(1, 10_000)[0].Mean, 0.1);
            Assert.AreEqual(14, half.Simulate(1, 10_000, exact)[0].Mean, 0.1);
            Assert.AreEqual(0.75, DiceExpression.Parse("let @half = d2/2 in @half").OddsOf("half").Mean, Close);
        }

        [Test]
        public void AnyTotalCanBeAskedFor()
        {
            var odds = Odds("d20");
            Assert.AreEqual(0.3, odds.AtLeast(15), Close);
            Assert.AreEqual(0.1, odds.AtMost(new DiceTotal(5, 2)), Close);
            Assert.AreEqual(0.05, odds.Probability(20), Close);
            Assert.AreEqual(new[] { 0.0, 0.0, 1.0 }, new[] { odds.Probability(default), odds.AtLeast(21), odds.AtMost(long.MaxValue) });
        }

        [Test]
        public void QuantilesTakeAChance()
        {
            var odds = Odds("2d6");
            Assert.AreEqual("2 7 12", $"{odds.Quantile(0)} {odds.Quantile(0.5)} {odds.Quantile(1)}");
            foreach (var chance in new[] { -0.1, 1.1, double.NaN })
            {
                Assert.Throws<ArgumentOutOfRangeException>(() => odds.Quantile(chance));
            }
        }

        [Test]
        public void AnExplosionHasNoMaximumAndOmitsItsTail()
        {
            var odds = Odds("d6!");
            Assert.IsTrue(odds.Min == 1 && odds.Max == null && odds.Omitted > 0 && odds.Omitted < 1e-13);
            Assert.AreEqual(0, Odds("d6").Omitted);
        }

        [Test]
        public void ABoundThatIsOnlyUnknownIsToldFromNone()
        {
            foreach (var (text, isKnown) in new[] { ("d6!", true), ("let @n = d6! in min(@n, 9) - @n + @n", false) })
            {
                var (odds, summary) = (Odds(text), DiceExpression.Parse(text).Summary());
                Assert.IsNull(odds.Max ?? summary.Max);
                Assert.AreEqual((isKnown, isKnown), (odds.KnowsBounds, summary.KnowsBounds));
            }
        }

        [Test]
        public void TwoRollsCompare()
        {
            var contest = Odds("d4").Compare(Odds("d2"));
            Assert.AreEqual(new[] { 5 / 8.0, 2 / 8.0, 1 / 8.0 }, new[] { contest.Beats, contest.Ties, contest.Loses });
            Assert.Throws<ArgumentNullException>(() => Odds("d4").Compare(null));
        }

        [Test]
        public void EachResultHasItsOwnOdds()
        {
            var line = DiceExpression.Parse("2xd4; d6+@a");
            Assert.AreEqual(2.5, line.Odds(1, new long[] { 1 }).Mean, Close);
            Assert.AreEqual(4.5, line.Summary(2, new long[] { 1 }).Mean, Close);
            Assert.AreEqual(DiceErrorKind.SeveralResults, KindOfRefusal(() => line.Odds()));
            Assert.AreEqual(DiceErrorKind.SeveralResults, KindOfRefusal(() => line.Summary()));
            Assert.Throws<ArgumentOutOfRangeException>(() => line.Odds(3));
            Assert.Throws<ArgumentOutOfRangeException>(() => line.Summary(-1));
        }

        [Test]
        public void WhatCannotBeComputedIsRefused()
        {
            Assert.AreEqual(DiceErrorKind.DivisionByZero, KindOfRefusal(() => Odds("d6/(d2-1)")));
            Assert.AreEqual(DiceErrorKind.TooComplex, KindOfRefusal(() => Odds("100d1000000k50")));
            Assert.AreEqual(DiceErrorKind.TooComplex, KindOfRefusal(() => DiceExpression.Parse("20d20k10").Odds(default(DiceInputs).WithWorkLimit(10))));

            var summary = DiceExpression.Parse("1000d1000000").Summary();
            Assert.IsTrue(summary.Min == 1000 && summary.Max == 1_000_000_000 && summary.Mean == 500_000_500);
        }

        [Test]
        public void ReusedOddsShowOnlyTheLastAnswer()
        {
            var (attack, odds) = (DiceExpression.Parse(Attack), new DiceOdds());
            attack.OddsInto(odds, new long[] { 15 });
            Assert.AreEqual((0.5 * 7) + (0.05 * 14), odds.Mean, Close);
            Assert.AreEqual(24, odds.Outcomes.Count);

            DiceExpression.Parse("d4; d{\"heads\", \"tails\"}").OddsInto(1, odds);
            var (words, rows) = (odds.Words, odds.Outcomes);
            Assert.AreEqual(new[] { "heads", "tails", "tails" }, new[] { words[0], words[1], rows[1].Word });

            attack.OddsOfInto("hit", odds, new long[] { 21 });
            Assert.AreEqual(0.25, odds.Probability(1), Close);
            Assert.IsTrue(odds.Max == 1 && odds.Words.Count == 0 && odds.Outcomes.Count == 2 && odds.Outcomes[1].Word == null);
            Assert.Throws<InvalidOperationException>(() => _ = words[0]);
            Assert.Throws<InvalidOperationException>(() => _ = rows[0]);

            DiceExpression.Parse("d4; let @a = d8 in @a+@a").OddsOfInto(1, "a", odds);
            Assert.AreEqual(4.5, odds.Mean, Close);
        }

        [Test]
        public void AFailureLeavesReusedOddsEmpty()
        {
            var (attack, line, odds, other) = (DiceExpression.Parse(Attack), DiceExpression.Parse("d6; d6/(d2-1)"), new DiceOdds(), Odds("d6"));
            DiceError error = null;
            var failures = new (DiceErrorKind Kind, Func<bool> Call)[]
            {
                (DiceErrorKind.MissingVariable, () => attack.TryOddsInto(odds, out error)),
                (DiceErrorKind.UnknownName, () => attack.TryOddsOfInto("miss", odds, out error, new long[] { 15 })),
                (DiceErrorKind.UnknownName, () => attack.TryOddsOfInto(0, "", odds, out error, new long[] { 15 })),
                (DiceErrorKind.SeveralResults, () => line.TryOddsInto(odds, out error)),
                (DiceErrorKind.DivisionByZero, () => line.TryOddsInto(1, odds, out error)),
                (DiceErrorKind.TooComplex, () => new DiceRoll(9, 6).TryOddsInto(odds, out error, default(DiceInputs).WithWorkLimit(10))),
                (DiceErrorKind.OutOfRange, () => default(DiceRoll).TryOddsInto(odds, out error)),
            };
            var questions = new TestDelegate[]
            {
                () => _ = odds.Mean, () => _ = odds.Min, () => _ = odds.Max, () => _ = odds.StdDev, () => _ = odds.Omitted,
                () => _ = odds.Words, () => _ = odds.Outcomes, () => odds.AtLeast(1), () => odds.Quantile(0.5),
                () => odds.ProbabilityOfWord("a"), () => odds.Compare(other), () => other.Compare(odds),
            };
            Assert.IsTrue(odds.IsEmpty);
            foreach (var (kind, call) in failures)
            {
                Assert.IsTrue(line.TryOddsInto(0, odds, out error) && error == null && !odds.IsEmpty && odds.Outcomes.Count == 6);
                Assert.IsFalse(call());
                Assert.AreEqual(kind, error.Kind);
                Assert.IsTrue(odds.IsEmpty);
                Array.ForEach(questions, question => StringAssert.Contains("empty", Assert.Throws<InvalidOperationException>(question).Message));
            }
            Assert.AreEqual(DiceErrorKind.DivisionByZero, KindOfRefusal(() => line.OddsInto(1, other)));
            Assert.IsTrue(other.IsEmpty);
        }

        [Test]
        public void WrongArgumentsStillThrowFromTheTryForms()
        {
            var (die, odds) = (DiceExpression.Parse("d6"), new DiceOdds());
            Assert.Throws<ArgumentNullException>(() => die.TryOddsInto(null, out _));
            Assert.Throws<ArgumentNullException>(() => die.TryOddsOfInto(null, odds, out _));
            Assert.Throws<ArgumentNullException>(() => new DiceRoll(1, 6).TryOddsInto(null, out _));
            Assert.Throws<ArgumentOutOfRangeException>(() => die.TryOddsInto(1, odds, out _));
            Assert.Throws<ArgumentOutOfRangeException>(() => die.TrySummary(1, out _, out _));
            odds.Dispose();
            Assert.Throws<ObjectDisposedException>(() => die.TryOddsInto(odds, out _));
        }

        [Test]
        public void TrySummaryGivesASummaryOrARefusal()
        {
            var line = DiceExpression.Parse("d6; d6+@a");
            Assert.IsTrue(line.TrySummary(1, out var summary, out var error, new long[] { 2 }) && error == null);
            Assert.IsTrue(summary.Min == 3 && summary.Max == 8 && summary.Mean == 5.5);
            Assert.IsFalse(line.TrySummary(1, out summary, out error));
            Assert.IsTrue(error.Kind == DiceErrorKind.MissingVariable && summary.Min == null);
            Assert.IsFalse(line.TrySummary(out _, out error));
            Assert.AreEqual(DiceErrorKind.SeveralResults, error.Kind);
        }

        [Test]
        public void ADiceRollHasOdds()
        {
            var odds = new DiceRoll(2, 6, 5).Odds();
            Assert.AreEqual(6 / 36.0, odds.AtLeast(15), Close);
            Assert.IsTrue(odds.Min == 7 && odds.Max == 17);
            Assert.AreEqual(DiceErrorKind.TooComplex, KindOfRefusal(() => new DiceRoll(1, int.MaxValue).OddsInto(odds)));
            StringAssert.Contains("not set", Assert.Throws<InvalidOperationException>(() => default(DiceRoll).Odds()).Message);
        }

        [Test]
        public void ReusedOddsAndSummariesMakeNoGarbage()
        {
            var (attack, coin, odds) = (DiceExpression.Parse(Attack), DiceExpression.Parse("d{\"heads\", \"tails\"}"), new DiceOdds());
            var (target, read, before) = (new Dictionary<string, int>(), 0.0, 0L);
            for (var index = 0; index < 200; index++)
            {
                before = index == 100 ? GC.GetAllocatedBytesForCurrentThread() : before;
                target["ac"] = 10 + (index % 10);
                attack.OddsInto(odds, target);
                read += odds.AtLeast(odds.Quantile(0.5)) + odds.Outcomes[3].AtMost + odds.Max.Value.Floor() + odds.Compare(odds).Ties;
                read += attack.TryOddsOfInto("hit", odds, out _, target) ? odds.Probability(1) : double.NaN;
                read += attack.TrySummary(out var summary, out _, target) ? summary.Mean + attack.Summary(0, target).Mean : double.NaN;
                coin.OddsInto(odds);
                read += odds.ProbabilityOfWord(odds.Words[1]) + odds.Outcomes[0].Word.Length;
                new DiceRoll(2, 6, index).OddsInto(odds);
            }
            var garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Assert.AreEqual(0, garbage);
            Assert.IsTrue(read > 0);
        }

        [Test]
        public void OddsThatAreBeingComputedIntoRefuseOtherUsers()
        {
            var (expression, odds) = (DiceExpression.Parse("d6+@a"), Odds("d4"));
            var refusals = new List<string>();
            void Intrude()
            {
                foreach (var use in new Action[] { () => odds.AtLeast(1), () => new DiceRoll(1, 6).OddsInto(odds) })
                {
                    try
                    {
                        use();
                    }
                    catch (InvalidOperationException refusal)
                    {
                        refusals.Add(refusal.Message);
                    }
                }
            }
            expression.OddsInto(odds, DiceInputs.ByName(_ =>
            {
                Intrude();
                var thread = new Thread(Intrude);
                thread.Start();
                thread.Join();
                return 10;
            }));
            Assert.AreEqual(4, refusals.FindAll(message => message.Contains("is in use")).Count);
            Assert.AreEqual(0.5, odds.AtLeast(14), Close);
        }

        [Test]
        public void ASimulationCountsEachResult()
        {
            var line = DiceExpression.Parse("d4; @a/2");
            var histograms = line.Simulate(42, 10_000, DiceInputs.BySlot(new long[] { 5 }).WithExactTotals());
            var (die, constant) = (histograms[0], histograms[1]);
            Assert.AreEqual(new[] { 2, 10_000, 4, 0 }, new[] { histograms.Length, die.Trials, die.Outcomes.Count, die.Count(5) });
            foreach (var row in die.Outcomes)
            {
                // Four standard deviations.
                Assert.AreEqual(2500, row.Count, 175);
                Assert.AreEqual(row.Count, die.Count(row.Value));
            }
            Assert.AreEqual(Math.Sqrt(1.25), die.StdDev, 0.05);
            Assert.AreEqual(new[] { 2.5, 10_000 }, new[] { constant.Mean, constant.Count(new DiceTotal(5, 2)) });
            Assert.AreEqual(die.Mean, line.Simulate(42, 10_000, new long[] { 5 })[0].Mean);
            Assert.AreNotEqual(die.Mean, line.Simulate(43, 10_000, new long[] { 5 })[0].Mean);

            Assert.AreEqual(DiceErrorKind.MissingVariable, KindOfRefusal(() => line.Simulate(42, 1)));
            Assert.Throws<ArgumentOutOfRangeException>(() => line.Simulate(42, 0));
        }
    }
}
