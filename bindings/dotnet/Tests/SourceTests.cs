using System;
using System.Linq;
using System.Runtime.CompilerServices;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    /// <summary>Sources other than our generator.</summary>
    [TestFixture]
    public class SourceTests
    {
        private static readonly Func<IRandomSource, int>[] WaysToRoll2d6 =
        {
            source => new DiceRoll(2).Roll(source),
            source => new DiceRoll(2).Roll(source, out _),
            source => DiceExpression.Parse("d6+d6").Roll(source),
            source =>
            {
                using var outcome = new DiceOutcome();
                DiceExpression.Parse("2d6").RollInto(source, outcome);
                return outcome.Result.Total.FloorToInt();
            },
        };

        private static readonly Func<IRandomSource, IRandomSource>[] Wrappings = { source => source, source => new ForeignSource(source) };

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static int Jam(Exception exception) => throw exception;

        [Test]
        public void AnExceptionArrivesIntactAndStopsTheRoll()
        {
            foreach (var roll in WaysToRoll2d6)
            {
                var (jam, asked) = (new TimeoutException("the die is under the sofa"), 0);
                var source = new ForeignSource((_, _) => ++asked + Jam(jam));
                Assert.AreSame(jam, Assert.Throws<TimeoutException>(() => roll(source)));
                StringAssert.Contains(nameof(Jam), jam.StackTrace);
                Assert.AreEqual(1, asked);
            }
        }

        [Test]
        public void AnAnswerOutOfRangeIsAnException()
        {
            foreach (var roll in WaysToRoll2d6)
            {
                foreach (var answer in new[] { -1, 6, int.MinValue, int.MaxValue })
                {
                    var refusal = Assert.Throws<DiceException>(() => roll(new ForeignSource((_, _) => answer)));
                    StringAssert.Contains(answer.ToString(), refusal.Message);
                }
            }
        }

        [Test]
        public void ASourceMayItselfRoll()
        {
            var highest = new ForeignSource((_, max) => max - 1);
            var nested = new ForeignSource((_, _) => new DiceRoll(1, 3).Roll(highest));
            Array.ForEach(WaysToRoll2d6, roll => Assert.AreEqual(8, roll(nested)));
        }

        [Test]
        public void SuppliedFacesAreTakenOnlyByARollThatSucceedsWrappedOrNot()
        {
            foreach (var (roll, wrap) in WaysToRoll2d6.SelectMany(roll => Wrappings.Select(wrap => (roll, wrap))))
            {
                var faces = new SuppliedFaces(6, 5, 3);
                Assert.AreEqual(11, roll(wrap(faces)));
                var error = Refusal(() => roll(wrap(faces)));
                Assert.AreEqual(DiceErrorKind.FacesExhausted, error.Kind);
                Assert.AreEqual("d6 6 False", $"{error.NeededDie} {error.NeededDie.Sides} {error.NeededDie.IsCustom}");
                Assert.AreEqual(new[] { 3 }, faces.Remaining.ToArray());
                faces.Add(1);
                Assert.AreEqual(4, roll(wrap(faces)));
            }
        }

        [Test]
        public void WrongAndLeftoverFacesAreRefused()
        {
            foreach (var roll in WaysToRoll2d6)
            {
                Assert.AreEqual(DiceErrorKind.InvalidFace, KindOfRefusal(() => roll(new SuppliedFaces(1, 7))));
                Assert.AreEqual(DiceErrorKind.FacesExhausted, KindOfRefusal(() => roll(new SuppliedFaces())));
                Assert.AreEqual(DiceErrorKind.FacesLeftOver, KindOfRefusal(() => roll(new SuppliedFaces(1, 2, 3) { RefuseLeftovers = true })));
            }
        }

        /// <summary>The roll or its refusal, and the faces that are left.</summary>
        private static string Story(string notation, long[] given, bool refuseLeftovers, Func<SuppliedFaces, IRandomSource> wrap)
        {
            var (faces, outcome) = (new SuppliedFaces(given) { RefuseLeftovers = refuseLeftovers }, new DiceOutcome());
            DiceExpression.Parse(notation).TryRollInto(wrap(faces), outcome, out var error);
            return $"{outcome}|{error?.Kind} {error?.Span} {error?.NeededDie} {error?.NeededDie?.Sides} {error?.NeededDie?.IsCustom}|{string.Join(",", faces.Remaining.ToArray())}";
        }

        [Test]
        public void WrappedFacesGiveWhatUnwrappedOnesDo()
        {
            Assert.AreEqual(2, DiceExpression.Parse("2dF").Roll(new ForeignSource(new SuppliedFaces(1, 1))));
            var rng = RandomSource.CreateXoshiro256(1);
            var longList = "d{" + string.Join(",", Enumerable.Range(-40, 90)) + "}";
            foreach (var notation in new[] { "2dF", "1+d{3,1,1,-1}+d3", "d3!+dF", "d{2,3}rr2", "count(2d{\"a\", \"b\"+\"a\"} == \"a\")", "weighted(1: dF, 2: d2)", "dF; 1/dF", longList })
            {
                for (var trial = 0; trial < 200; trial++)
                {
                    var given = Enumerable.Range(0, rng.NextInt(0, 4)).Select(_ => rng.NextLong(-1, 4)).ToArray();
                    string Told(Func<SuppliedFaces, IRandomSource> wrap) => Story(notation, given, trial % 2 == 0, wrap);
                    Assert.AreEqual(Told(faces => faces), Told(faces => new ForeignSource(new ForeignSource(faces))), notation);
                    Assert.AreEqual(Told(faces => faces.Then(new LowestFaces())), Told(faces => new ForeignSource(faces.Then(new LowestFaces()))), notation);
                }
            }
        }

        [Test]
        public void AWrapperMayShiftTheRangeRollOtherDiceOrAskSomethingElse()
        {
            var fate = DiceExpression.Parse("dF");
            IRandomSource faces = new SuppliedFaces(1, 2, 1);
            var wrapper = new ForeignSource((_, sides) =>
            {
                Assert.AreEqual(3, new DiceRoll(1, 3).Roll(new ForeignSource(new HighestFaces())));
                Assert.AreEqual(0, faces.NextInt(0, 2));
                Assert.AreEqual(2, new DiceRoll(1, 3).Roll(new ForeignSource(faces)));
                return faces.NextInt(1, sides + 1) - 1;
            });
            Assert.AreEqual(1, fate.Roll(wrapper));
        }

        [Test]
        public void TheHighestAndLowestFacesEndWrappedOrNot()
        {
            foreach (var wrap in Wrappings)
            {
                foreach (var (notation, highest, lowest) in new[] { ("d6!", 11, 1), ("d6rr1", 6, 2), ("2d{5,-2,9,0}", 18, -4), ("4dF", 4, -4) })
                {
                    Assert.AreEqual(highest, DiceExpression.Parse(notation).Roll(wrap(new HighestFaces())), notation);
                    Assert.AreEqual(lowest, DiceExpression.Parse(notation).Roll(wrap(new LowestFaces())), notation);
                }
                Array.ForEach(WaysToRoll2d6, roll => Assert.AreEqual((12, 2), (roll(wrap(new HighestFaces())), roll(wrap(new LowestFaces())))));
            }
            Assert.AreEqual((4, -3), (((IRandomSource)new HighestFaces()).NextInt(-3, 5), ((IRandomSource)new LowestFaces()).NextInt(-3, 5)));
        }

        [Test]
        public void AnotherSourceCanFollowSuppliedFaces()
        {
            foreach (var roll in WaysToRoll2d6)
            {
                // Seed 42 gives a 1 and then a 3.
                var (faces, rng) = (new SuppliedFaces(5, 5, 6), RandomSource.CreateXoshiro256(42));
                var both = faces.Then(rng);
                Assert.AreEqual((10, 7, 1UL), (roll(both), roll(both), rng.DrawCount));
                faces.Add(2);
                Assert.AreEqual(5, roll(both));
                Assert.AreEqual(7, roll(new SuppliedFaces(3).Then(new SuppliedFaces(4))));
            }

            var (first, untouched) = (new SuppliedFaces(1), RandomSource.CreateXoshiro256(42));
            Assert.Throws<DiceException>(() => DiceExpression.Parse("d6/(d6-1)").Roll(first.Then(untouched)));
            Assert.AreEqual((1, 0UL), (first.Remaining.Length, untouched.DrawCount));
            Assert.Throws<ArgumentException>(() => first.Then(first));
            Assert.Throws<ArgumentNullException>(() => first.Then(null));
        }

        [Test]
        public void SuppliedFacesAlsoAnswerThroughTheInterface()
        {
            IRandomSource faces = new SuppliedFaces(6, 1, 7);
            Assert.AreEqual(new[] { 5, 10 }, new[] { faces.NextInt(0, 6), faces.NextInt(10, 12) });
            Assert.AreEqual(DiceErrorKind.InvalidFace, KindOfRefusal(() => faces.NextInt(0, 6)));
            Assert.Throws<ArgumentOutOfRangeException>(() => faces.NextInt(3, 3));
            Assert.Throws<ArgumentOutOfRangeException>(() => faces.NextInt(-1, int.MaxValue));
            Assert.AreEqual(6, faces.NextInt(0, 7));

            var error = Refusal(() => faces.NextInt(0, 6));
            Assert.AreEqual(DiceErrorKind.FacesExhausted, error.Kind);
            Assert.AreEqual("d6 6", $"{error.NeededDie} {error.NeededDie?.Sides}");
        }
    }
}
