using System;
using System.Linq;
using System.Reflection;
using NUnit.Framework;

namespace DiceCore.Tests
{
    /// <summary>What DiceRoll does where Scylla's documentation is silent.</summary>
    [TestFixture]
    public class DiceRollTests
    {
        private readonly RandomSource rng = RandomSource.CreateXoshiro256(42);

        [Test]
        public void TheDefaultPrintsAndComparesButDoesNotRoll()
        {
            var unset = default(DiceRoll);
            Assert.AreEqual("0d0", unset.ToString());
            Assert.IsTrue(unset == default && unset != new DiceRoll(1) && !unset.IsValid && new DiceRoll(1).IsValid);
            Assert.AreEqual(new object[] { 0, 0, 0f }, new object[] { unset.MinResult, unset.MaxResult, unset.AverageResult });
            StringAssert.Contains("not set", Assert.Throws<InvalidOperationException>(() => unset.Roll(rng)).Message);
            Assert.Throws<InvalidOperationException>(() => unset.Roll(rng, out _));
            Assert.Throws<InvalidOperationException>(() => unset.Roll(new ForeignSource(rng)));
            Assert.Throws<InvalidOperationException>(() => unset.Roll(ref rng.Rng));
            Assert.AreEqual(0, rng.DrawCount);
        }

        [Test]
        public void ARollThatSkippedItsConstructorIsChecked()
        {
            foreach (var count in new[] { -1, 101, int.MaxValue })
            {
                object boxed = new DiceRoll(1);
                typeof(DiceRoll).GetField("diceCount", BindingFlags.NonPublic | BindingFlags.Instance).SetValue(boxed, count);
                var roll = (DiceRoll)boxed;
                StringAssert.Contains("1 to 100 dice", Assert.Throws<InvalidOperationException>(() => roll.Roll(rng)).Message);
                Assert.Throws<InvalidOperationException>(() => roll.Roll(rng, out _));
            }
        }

        [Test]
        public void TheConstructorRefusesWhatTheLibraryDoesInTheSameWords()
        {
            int[] edges = { 0, 1, 2, 100, 101, 21474836, 21474837, int.MaxValue - 200, int.MaxValue - 199, int.MaxValue };
            var rolls = from count in edges from faces in edges from modifier in edges.Concat(new[] { -53, -52, int.MinValue }) select (count, faces, modifier);
            foreach (var (count, faces, modifier) in rolls)
            {
                if (DiceRoll.TryParse(FormattableString.Invariant($"{count}d{faces}{modifier:+0;-0}"), out var parsed, out var error))
                {
                    Assert.AreEqual(parsed, new DiceRoll(count, faces, modifier));
                }
                else
                {
                    StringAssert.StartsWith(error.Message, Assert.Throws<ArgumentOutOfRangeException>(() => new DiceRoll(count, faces, modifier)).Message);
                }
            }
        }

        [Test]
        public void FacesFillTheStartOfASpan()
        {
            var faces = new[] { -1, -1, -1 };
            Assert.AreEqual(9, new DiceRoll(2, 6, 5).Roll(rng, faces));
            Assert.AreEqual(new[] { 1, 3, -1 }, faces);
        }

        [Test]
        public void AShortSpanIsRefusedBeforeAnyDraw()
        {
            foreach (var source in new IRandomSource[] { rng, new ForeignSource(rng) })
            {
                foreach (var faces in new[] { new int[1], null })
                {
                    var refusal = Assert.Throws<ArgumentException>(() => new DiceRoll(2).Roll(source, faces));
                    StringAssert.Contains("room for 2 faces", refusal.Message);
                }
            }
            Assert.AreEqual(0, rng.DrawCount);
        }

        [Test]
        public void TextIsReadToItsEnd()
        {
            foreach (var text in new[] { "2d6\0+5", "2d6\0", "2d6\ud800", "2d6" + new string(' ', 100_000) + "x" })
            {
                Assert.IsFalse(DiceRoll.TryParse(text, out _));
            }
        }

        [Test]
        public void ARefusalCarriesItsError()
        {
            Assert.IsFalse(DiceRoll.TryParse("\u3000１０１d6", out _, out var error));
            Assert.AreEqual(DiceErrorKind.OutOfRange, error.Kind);
            Assert.AreEqual("１０１d6", error.Notation[error.Span.Value]);

            var thrown = Assert.Throws<FormatException>(() => DiceRoll.Parse("101d6"));
            Assert.AreEqual(DiceErrorKind.OutOfRange, ((DiceException)thrown.InnerException).Error.Kind);
        }
    }
}
