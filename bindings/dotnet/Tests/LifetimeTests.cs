using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    /// <summary>No C# program may make the library touch memory that has been freed.</summary>
    [TestFixture]
    public class LifetimeTests
    {
        private readonly RandomSource rng = RandomSource.CreateXoshiro256(42);

        private static void AssertDisposed(IDisposable owner, params TestDelegate[] uses)
        {
            owner.Dispose();
            owner.Dispose();
            Assert.IsTrue(HandleOf(owner).IsClosed);
            foreach (var use in uses)
            {
                Assert.AreEqual(owner.GetType().Name, Assert.Throws<ObjectDisposedException>(use).ObjectName);
            }
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static T Watched<T>(T owner, WeakReference handle)
        {
            handle.Target = HandleOf(owner);
            return owner;
        }

        [Test]
        public void ADisposedExpressionThrows()
        {
            var expression = DiceExpression.Parse("d6");
            AssertDisposed(
                expression,
                () => expression.Roll(rng),
                () => expression.RollExact(rng),
                () => expression.RollTotals(rng, new DiceTotal[1]),
                () => expression.RollInto(rng, new DiceOutcome()),
                () => expression.ResultNotation(0),
                () => expression.Odds(),
                () => expression.Summary(),
                () => expression.Simulate(42, 1));
            Assert.AreEqual(0, rng.DrawCount);
        }

        [Test]
        public void ADisposedOutcomeThrows()
        {
            var (expression, outcome) = (DiceExpression.Parse("d6"), new DiceOutcome());
            expression.RollInto(rng, outcome);
            var result = outcome.Result;
            AssertDisposed(
                outcome,
                () => expression.RollInto(rng, outcome),
                () => _ = outcome.Results,
                () => _ = outcome.Result,
                () => result.LabelTotal("fire"),
                () => result.ToString());
            Assert.Throws<InvalidOperationException>(() => _ = result.Dice[0]);
        }

        [Test]
        public void DisposedOddsThrow()
        {
            var (odds, other) = (DiceExpression.Parse("d6").Odds(), DiceExpression.Parse("d8").Odds());
            AssertDisposed(
                odds,
                () => odds.AtLeast(1),
                () => odds.Quantile(0.5),
                () => _ = odds.Outcomes,
                () => odds.Compare(other),
                () => other.Compare(odds));
        }

        [Test]
        public void ADisposedListThrowsButItsEntriesLiveOn()
        {
            var list = DiceRollList.FromBytes(Encoding.UTF8.GetBytes("One = d1"));
            var entry = list.Find("One");
            AssertDisposed(list, () => list.Find("One"), () => list.Resolve("d6"));
            Assert.AreEqual(1, entry.Expression.Roll(rng));
        }

        [Test]
        public void ACollectionDuringARollFreesNothingInUse()
        {
            // Weak references that die before finalizers run, so they show what the collector gave up.
            var (expression, outcome, collections) = (new WeakReference(null), new WeakReference(null), 0);
            var source = new ForeignSource((_, max) =>
            {
                Collect();
                collections++;
                Assert.IsTrue(expression.IsAlive && outcome.IsAlive);
                return max - 1;
            });
            // Optimised code holds neither object once it has passed them on.
            Watched(DiceExpression.Parse("3d6"), expression).RollInto(source, Watched(new DiceOutcome(), outcome));
            outcome.Target = this;
            Assert.AreEqual(21, Watched(DiceExpression.Parse("3d6+@a"), expression).Roll(source, new long[] { 3 }));
            Assert.AreEqual(6, collections);
        }

        [Test]
        public void DisposingDuringARollWaitsForItsEnd()
        {
            var (expression, outcome) = (DiceExpression.Parse("3d6"), new DiceOutcome());
            var source = new ForeignSource((_, max) =>
            {
                expression.Dispose();
                outcome.Dispose();
                Assert.IsFalse(HandleOf(expression).IsClosed || HandleOf(outcome).IsClosed);
                return max - 1;
            });
            Assert.Throws<ObjectDisposedException>(() => expression.RollInto(source, outcome));
            Assert.IsTrue(HandleOf(expression).IsClosed && HandleOf(outcome).IsClosed);
        }

        [Test]
        public void ASourceCannotUseTheOutcomeThatIsBeingRolledInto()
        {
            var (expression, outcome) = (DiceExpression.Parse("3d6"), new DiceOutcome());
            var source = new ForeignSource((_, _) =>
            {
                StringAssert.Contains("is in use", Assert.Throws<InvalidOperationException>(() => expression.RollInto(rng, outcome)).Message);
                return 0;
            });
            expression.RollInto(source, outcome);
            Assert.AreEqual(3, outcome.Result.Total.Floor());
            expression.RollInto(rng, outcome);
            Assert.AreEqual(9, outcome.Result.Total.Floor());
            AssertDisposed(outcome);
        }

        [Test]
        public void ThreadsThatMisuseOneOutcomeAreRefused()
        {
            var (expression, outcome, failures) = (DiceExpression.Parse("(d50)d6"), new DiceOutcome(), new ConcurrentQueue<string>());
            Race(3, seed =>
            {
                var own = RandomSource.CreateXoshiro256(seed);
                for (var index = 0; index < 300; index++)
                {
                    try
                    {
                        expression.RollInto(own, outcome);
                        outcome.ToString();
                    }
                    catch (InvalidOperationException failure)
                    {
                        failures.Enqueue(failure.Message);
                    }
                }
            });
            Assert.IsTrue(failures.All(message => message.Contains("is in use")));
            StringAssert.EndsWith($"= {outcome.Result.Total}", outcome.ToString());
        }

        [Test]
        public void ThreadsMayReadOneOutcomeTogether()
        {
            var (outcome, read) = (new DiceOutcome(), new ConcurrentQueue<string>());
            DiceExpression.Parse("300d1[fire]").RollInto(rng, outcome);
            Race(3, _ => read.Enqueue($"{outcome.Draws.Count} {outcome.Result.LabelTotal("fire")} {outcome.ToString()[^5..]}"));
            Assert.AreEqual(Enumerable.Repeat("300 300 = 300", 3).ToArray(), read.ToArray());
        }

        [Test]
        public void AnExpressionThatIsDisposedWhileThreadsRollItIsFreed()
        {
            var expression = DiceExpression.Parse("50d6r1");
            Race(3, seed =>
            {
                var own = RandomSource.CreateXoshiro256(seed);
                try
                {
                    while (expression.Roll(own) > 0)
                    {
                        if (own.DrawCount > 20_000)
                        {
                            expression.Dispose();
                        }
                    }
                }
                catch (ObjectDisposedException)
                {
                }
            });
            Assert.IsTrue(HandleOf(expression).IsClosed);
        }

        [Test]
        public void WhatIsNeverDisposedIsCollected()
        {
            var handles = Array.ConvertAll(new int[50], _ =>
            {
                var handle = new WeakReference(null, trackResurrection: true);
                Watched(DiceExpression.Parse("d6"), handle).Roll(new ForeignSource(rng));
                return handle;
            });
            Collect();
            Collect();
            // Mono scans stacks conservatively, so a stray word may keep a few.
            Assert.Less(Array.FindAll(handles, handle => handle.IsAlive).Length, handles.Length / 2);
        }
    }
}
