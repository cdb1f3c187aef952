using System;
using System.Linq;
using System.Runtime.CompilerServices;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    /// <summary>Tables, drops and decks never touch memory that has been freed, and do not keep it for ever.</summary>
    [TestFixture]
    public class TableLifetimeTests
    {
        private static bool IsFreed(object owner) => HandleOf(owner).IsClosed;

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static DiceTable Gems() => DiceTables.Parse(TableTests.Loot, "loot").Find("Gems");

        [Test]
        public void ATableARowDropsAndADeckOutliveTheirSet()
        {
            var (table, row, drops, deck) = (Gems(), Gems().Rows[0], Gems().Roll(new LowestFaces()), new DiceDeck(Gems()));
            var collecting = new ForeignSource((min, _) =>
            {
                Collect();
                return min;
            });
            Assert.AreEqual("quartz", Gems().Roll(collecting).ToString());
            Assert.AreEqual(new[] { "quartz", "quartz", "quartz" }, new[] { table.Roll(collecting).ToString(), drops.ToString(), deck.Draw(collecting).ToString() });
            var drop = drops[0];
            drops.Dispose();
            Collect();
            Assert.AreEqual(("quartz.png", "quartz.png"), (row.Field("icon"), drop.Row.Field("icon")));
        }

        [Test]
        public void DisposedDropsAndDecksThrow()
        {
            var (drops, deck) = (Gems().Roll(new LowestFaces()), new DiceDeck(Gems()));
            Assert.IsFalse(IsFreed(drops) || IsFreed(deck));
            Array.ForEach(new IDisposable[] { drops, drops, deck, deck }, owner => owner.Dispose());
            Assert.IsTrue(IsFreed(drops) && IsFreed(deck));
            var uses = new TestDelegate[]
            {
                () => _ = drops.Count, () => _ = drops[0], () => drops.GetEnumerator(), () => _ = default(DiceChecksum) + drops,
                () => Gems().RollInto(new LowestFaces(), drops), () => deck.Draw(new LowestFaces()), () => _ = deck.Left, () => deck.CopiesLeft(0),
                () => deck.SetCopiesLeft(0, 1), deck.Refill, () => deck.ChancesWithin(1), () => deck.Clone(), () => deck.ToString(),
            };
            Array.ForEach(uses, use => Assert.Throws<ObjectDisposedException>(use));
        }

        [Test]
        public void WhatASourceDisposesIsFreedAfterTheDraw()
        {
            var (drops, deck) = (new DiceDrops(), new DiceDeck(Gems()));
            deck.DrawInto(
                new ForeignSource((min, _) =>
                {
                    drops.Dispose();
                    deck.Dispose();
                    Assert.IsFalse(IsFreed(drops) || IsFreed(deck));
                    return min;
                }),
                drops);
            Assert.IsTrue(IsFreed(drops) && IsFreed(deck));
        }

        [Test]
        public void ASourceCannotUseWhatIsBeingRolled()
        {
            var (drops, deck) = (new DiceDrops(), new DiceDeck(Gems()));
            foreach (var meddle in new Action[] { deck.Refill, () => deck.Table.RollInto(new LowestFaces(), drops) })
            {
                var source = new ForeignSource((min, _) =>
                {
                    meddle();
                    return min;
                });
                StringAssert.Contains("is in use", Assert.Throws<InvalidOperationException>(() => deck.DrawInto(source, drops)).Message);
            }
            deck.DrawInto(new ForeignSource((min, _) => min + deck.Table.Roll(new LowestFaces()).Count), drops);
            Assert.AreEqual(("2 quartz", 3), (drops.ToString(), deck.Left));
        }

        [Test]
        public void ThreadsShareATable()
        {
            var (table, sums) = (Gems(), new DiceChecksum[4]);
            void Roll(ulong index)
            {
                using var drops = new DiceDrops();
                var rng = RandomSource.CreateXoshiro256(42);
                for (var roll = 0; roll < 2000; roll++)
                {
                    table.RollInto(rng, drops);
                    sums[index] = sums[index] + drops + drops[0].Row.Field("Icon").Length;
                }
            }
            Race(3, Roll);
            Roll(3);
            Assert.IsTrue(sums[0] != default && Array.TrueForAll(sums, sum => sum == sums[0]));
        }

        [Test]
        public void WhatIsNeverDisposedIsCollected()
        {
            var handles = Enumerable.Range(0, 50).SelectMany(_ =>
            {
                var deck = new DiceDeck(Gems());
                var owners = new object[] { deck.Table.Set, deck, deck.Draw(new LowestFaces()) };
                return Array.ConvertAll(owners, owner => new WeakReference(HandleOf(owner), trackResurrection: true));
            }).ToArray();
            Collect();
            Collect();
            // Mono scans stacks conservatively, so a stray word may keep a few.
            Assert.Less(handles.Count(handle => handle.IsAlive), handles.Length / 4);
        }
    }
}
