using System;
using System.Linq;
using NUnit.Framework;

namespace DiceCore.Tests
{
    [TestFixture]
    public class SequenceVectors
    {
        [Test]
        public void ThePluginPassesItsSelfTest() => Assert.IsTrue(DicePlugin.SelfTest());

        [Test]
        public void TheGeneratorDrawsTheSequence()
        {
            foreach (var row in Cases.Rows("sequence.tsv"))
            {
                var (rng, name) = (Generator(Cases.Seed(row[0]), row[1]), string.Join(" ", row, 0, 4));
                var expected = row[4].Split(',');
                if (row[2] == "doubles")
                {
                    // Runtimes print doubles differently, so compare the numbers.
                    foreach (var text in expected)
                    {
                        Assert.AreEqual(Cases.Number(text), rng.NextDouble(), 0, name);
                    }
                }
                else
                {
                    Assert.AreEqual(row[4], Draw(rng, row[2], Cases.Integers(row[3]), expected.Length), name);
                }
                Assert.AreEqual(row[5], rng.ToString(), name);
                Assert.AreEqual(rng.NextWord(), RandomSource.Parse(row[5]).NextWord(), name);
            }
        }

        [Test]
        public void TheUnpredictableGeneratorDrawsChaCha20()
        {
            foreach (var row in Cases.Rows("chacha.tsv"))
            {
                var (rng, twin) = (RandomSource.Parse(row[0]), RandomSource.Parse(row[0]));
                Assert.AreEqual(row[1], Cases.Repeat(row[1].Split(',').Length, () => rng.NextWord()));
                Assert.AreEqual(row[2], Cases.Repeat(row[2].Split(',').Length, () => new DiceRoll(3, 6, 0).Roll(twin)));
                Assert.AreEqual((row[3], row[3]), (rng.ToString(), twin.ToString()));
            }
        }

        [Test]
        public void DiceRollReadsPrintsAndRolls()
        {
            foreach (var row in Cases.Rows("dice-roll.tsv"))
            {
                var text = row[0];
                if (row[1] == "refused")
                {
                    Assert.IsFalse(DiceRoll.TryParse(text, out _), text);
                    Assert.Throws<FormatException>(() => DiceRoll.Parse(text), text);
                    continue;
                }

                var roll = DiceRoll.Parse(text);
                Assert.AreEqual(Cases.Integers(row[1]), new long[] { roll.DiceCount, roll.FaceCount, roll.Modifier }, text);
                Assert.AreEqual(row[2], roll.ToString(), text);

                void Replay(Func<RandomSource, int> way)
                {
                    var rng = RandomSource.CreateXoshiro256(42);
                    Assert.AreEqual(row[3], Cases.Repeat(5, () => way(rng)), text);
                }
                Replay(rng => roll.Roll(rng));
                Replay(rng => roll.Roll(rng, out _));
                Replay(rng => roll.Roll(ref rng.Rng));
                Replay(rng => roll.Roll(ref rng.Rng, new int[DiceRoll.MAX_DICE]));
                Replay(rng => roll.Roll(new ForeignSource(rng)));
                Replay(rng => roll.Roll(new ForeignSource(rng), out _));
            }
        }

        private static RandomSource Generator(ulong seed, string key) => key.Split(':') switch
        {
            var parts when parts[0] == "text" => RandomSource.FromStream(seed, parts[1]),
            var parts when parts[0] == "id" => RandomSource.FromStreamId(seed, Cases.Seed(parts[1])),
            _ => RandomSource.CreateXoshiro256(seed),
        };

        private static string Draw(RandomSource rng, string draw, long[] arguments, int count)
        {
            switch (draw)
            {
                case "words":
                    return Cases.Repeat(count, () => rng.NextWord());
                case "faces":
                    return Cases.Repeat(count, () => rng.NextInt(0, (int)arguments[0]) + 1);
                case "integers":
                    return Cases.Repeat(count, () => rng.NextLong(arguments[0], arguments[1]));
                case "picks":
                    return Cases.Repeat(count, () => rng.PickWeighted(Array.ConvertAll(arguments, weight => (int)weight)));
                case "shuffle":
                    var items = Enumerable.Range(0, (int)arguments[0]).ToArray();
                    rng.Shuffle(items);
                    return string.Join(",", items);
                default:
                    throw new ArgumentException("unknown draw: " + draw);
            }
        }
    }
}
