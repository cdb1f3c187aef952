using System;
using System.Globalization;
using NUnit.Framework;

namespace DiceCore.Tests
{
    [TestFixture]
    public class TotalTests
    {
        /// <summary>The serialisers themselves run only on .NET, and this is how Json.NET finds a converter on Mono too.</summary>
        [Test]
        public void EachRuntimeFindsTheTypeConverter()
        {
            var converter = System.ComponentModel.TypeDescriptor.GetConverter(typeof(DiceTotal));
            Assert.AreEqual("-7/2", converter.ConvertToInvariantString(new DiceTotal(-7, 2)));
            Assert.AreEqual(new DiceTotal(-7, 2), converter.ConvertFromInvariantString("-14/4"));
        }

        [Test]
        public void ItIsInLowestTerms()
        {
            Assert.AreEqual("-5/2 3 0 0", $"{new DiceTotal(-10, 4)} {new DiceTotal(6, 2)} {new DiceTotal(0, 7)} {default(DiceTotal)}");
            Assert.IsTrue(default(DiceTotal) == 0 && new DiceTotal(long.MinValue, 2) == long.MinValue / 2);
            Assert.AreEqual(default(DiceTotal).GetHashCode(), new DiceTotal(0, 7).GetHashCode());
            Assert.Throws<ArgumentOutOfRangeException>(() => new DiceTotal(1, 0));
        }

        [Test]
        public void ItTakesNumericFormats()
        {
            var (part, large) = (new DiceTotal(3, 4), new DiceTotal(long.MaxValue, 2));
            Assert.AreEqual("0.75 75% 3/4 3/4 [  0.8]", FormattableString.Invariant($"{part:0.00} {part:0%} {part} {part:G} [{part,5:F1}]"));
            Assert.AreEqual("4611686018427387903.5 +7 007", FormattableString.Invariant($"{large:0.0} {(DiceTotal)7:+0;-0} {(DiceTotal)7:D3}"));
            Assert.AreEqual("-0,33", new DiceTotal(-1, 3).ToString("0.00", new NumberFormatInfo { NumberDecimalSeparator = "," }));
            Assert.AreEqual(0.75.ToString("0.00"), $"{part:0.00}");
            Assert.Throws<FormatException>(() => part.ToString("D3"));
        }

        [Test]
        public void SoDoTheOtherNumbers()
        {
            using var fate = DiceExpression.Parse("dF");
            using var outcome = new DiceOutcome();
            fate.RollInto(new HighestFaces(), outcome);
            var (die, checksum) = (outcome.Dice[0], new DiceChecksum(255));
            Assert.AreEqual("1 +1 1 01", FormattableString.Invariant($"{die} {die:+0;-0} {die.Faces[0]} {die.Faces[0]:00}"));
            Assert.AreEqual("00000000000000ff FF 255", FormattableString.Invariant($"{checksum} {checksum:X} {checksum:D}"));
        }

        [Test]
        public void ItRoundsDown()
        {
            Assert.AreEqual(new[] { 3, -4, -4 }, new[] { new DiceTotal(7, 2).Floor(), new DiceTotal(-7, 2).Floor(), new DiceTotal(-4, 1).FloorToInt() });
            Assert.AreEqual(-3.5, new DiceTotal(-7, 2).ToDouble());
            Assert.Throws<OverflowException>(() => new DiceTotal(1L << 31, 1).FloorToInt());
        }

        [Test]
        public void ItComparesExactly()
        {
            const long max = long.MaxValue;
            var ascending = new DiceTotal[]
            {
                long.MinValue, new DiceTotal(-1, 2), new DiceTotal(-1, 3), default, new DiceTotal(1, max), new DiceTotal(3, 5),
                new DiceTotal(5, 8), new DiceTotal(max - 2, max - 1), new DiceTotal(max - 1, max), 1, new DiceTotal(max, max - 1), max,
            };
            for (var left = 0; left < ascending.Length; left++)
            {
                for (var right = 0; right < ascending.Length; right++)
                {
                    var (a, b) = (ascending[left], ascending[right]);
                    Assert.AreEqual(
                        new[] { left < right, left <= right, left == right, left != right, left >= right, left > right },
                        new[] { a < b, a <= b, a == b, a != b, a >= b, a > b },
                        $"{a} and {b}");
                }
            }
        }
    }
}
