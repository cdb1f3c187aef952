using System;
using System.Collections.Generic;
using System.Text;
using NUnit.Framework;

namespace DiceCore.Tests
{
    [TestFixture]
    public class GeneratorTests
    {
        private readonly RandomSource rng = RandomSource.CreateXoshiro256(42);

        [Test]
        public void ASavedStateCarriesOnWhereItWas()
        {
            rng.NextWord();
            var copies = new[]
            {
                rng.Clone(),
                new RandomSource(rng.Rng),
                RandomSource.FromBytes(rng.ToBytes()),
                RandomSource.Parse(rng.ToString().ToUpperInvariant()),
                rng.Save().Restore(),
            };
            Assert.AreEqual(DiceRng.StateLength, rng.ToBytes().Length);
            Assert.AreEqual(6990951692964543102, rng.NextWord());
            foreach (var copy in copies)
            {
                Assert.AreEqual(1, copy.DrawCount);
                Assert.AreEqual(6990951692964543102, copy.NextWord());
            }
        }

        [Test]
        public void ACopyOfTheStructWindsTheClassBack()
        {
            var snapshot = rng.Rng;
            var first = rng.NextWord();
            Assert.IsTrue(snapshot != rng.Rng);
            rng.Rng = snapshot;
            Assert.IsTrue(snapshot == rng.Rng && snapshot.GetHashCode() == rng.Rng.GetHashCode());
            Assert.AreEqual(first, rng.NextWord());
        }

        [Test]
        public void ADamagedStateIsRefusedWithItsCause()
        {
            void Refused(string cause, string text)
            {
                StringAssert.Contains(cause, Assert.Throws<FormatException>(() => RandomSource.Parse(text)).Message);
                Assert.IsFalse(RandomSource.TryParse(text, out _));
            }
            var good = rng.ToString();
            Refused("82 hex digits", "");
            Refused("82 hex digits", good + "0");
            Refused("only hex digits", "é" + good.Substring(1));
            Refused("unknown format", "03" + good.Substring(2));
            Refused("all zeros", "01" + new string('0', 80));
            StringAssert.Contains("41 bytes", Assert.Throws<FormatException>(() => RandomSource.FromBytes(null)).Message);
            Assert.Throws<ArgumentNullException>(() => RandomSource.Parse(null));
            Assert.IsFalse(RandomSource.TryParse(null, out _));
        }

        [Test]
        public void AnUnseededStructThrowsAndNeverHangs()
        {
            var unseeded = default(DiceRng);
            var calls = new TestDelegate[]
            {
                () => unseeded.NextWord(),
                () => unseeded.NextInt(0, 6),
                () => unseeded.NextDouble(),
                () => unseeded.PickWeighted(new[] { 1, 2 }),
                () => unseeded.Shuffle(new int[3].AsSpan()),
                () => unseeded.ToBytes(),
                () => new DiceRoll(2).Roll(ref unseeded),
                () => new DiceRoll(2).Roll(ref unseeded, new int[2]),
            };
            foreach (var call in calls)
            {
                StringAssert.Contains("seeded", Assert.Throws<InvalidOperationException>(call).Message);
            }
            Assert.Throws<ArgumentException>(() => new RandomSource(unseeded));
            Assert.AreEqual("", unseeded.ToString());
        }

        [Test]
        public void ABadArgumentDrawsNothing()
        {
            Assert.Throws<ArgumentOutOfRangeException>(() => rng.NextInt(3, 3));
            Assert.Throws<ArgumentOutOfRangeException>(() => rng.NextLong(3, -3));
            Assert.Throws<ArgumentException>(() => rng.PickWeighted(null));
            Assert.Throws<ArgumentException>(() => rng.PickWeighted(new[] { 0, 0 }));
            StringAssert.Contains("negative", Assert.Throws<ArgumentException>(() => rng.PickWeighted(new[] { 5, -1 })).Message);
            Assert.Throws<ArgumentNullException>(() => rng.Shuffle((List<int>)null));
            Assert.Throws<ArgumentException>(() => rng.Shuffle(new List<int> { 1, 2, 3 }.AsReadOnly()));
            Assert.Throws<ArgumentNullException>(() => RandomSource.FromStream(42, (string)null));
            Assert.AreEqual(0, rng.DrawCount);
        }

        [Test]
        public void ListsArraysAndSpansShuffleAlike()
        {
            var expected = new[] { 7, 1, 6, 3, 5, 4, 2, 0 };
            var list = new List<int> { 0, 1, 2, 3, 4, 5, 6, 7 };
            var (array, span) = (list.ToArray(), list.ToArray());
            rng.Clone().Shuffle(list);
            rng.Clone().Shuffle(array);
            rng.Clone().Shuffle(span.AsSpan());
            Assert.AreEqual(new[] { expected, expected, expected }, new[] { list.ToArray(), array, span });
        }

        [Test]
        public void ATextKeyIsItsUtf8()
        {
            var key = new string('é', 5000);
            Assert.AreEqual(RandomSource.FromStream(1, Encoding.UTF8.GetBytes(key)).ToString(), RandomSource.FromStream(1, key).ToString());
        }

        [Test]
        public void TheSystemGivesFreshSeeds()
        {
            Assert.AreNotEqual(RandomSource.RandomSeed(), RandomSource.RandomSeed());
            Assert.AreNotEqual(RandomSource.FromEntropy().ToString(), RandomSource.FromEntropy().ToString());
            Assert.AreEqual(2, RandomSource.FromEntropy().ToBytes()[0]);
        }
    }
}
