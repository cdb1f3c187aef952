using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    [TestFixture]
    public class TableTests
    {
        internal const string Loot =
            "Table,Item,Weight,Amount,Icon\nChest,rope,1,,\nChest,[[Gems]],@luck,2,\n" +
            "Gems,quartz,3,d4,quartz.png\nGems,{d6} carats,1,,\nTrap,[[Pit]],1,,\n";

        private readonly DiceTables tables = DiceTables.Parse(Loot, "loot");
        private readonly long[] luck = { 2 };

        [Test]
        public void TablesListWhatTheyHold()
        {
            var (gems, row) = (tables.Find(" GEMS"), tables.Tables[1].Rows[0]);
            Assert.AreSame(tables.Tables[1], gems);
            Assert.AreEqual(("Gems", 1, true, 2), (gems.Name, gems.Index, gems.Problem == null, gems.Rows.Count));
            Assert.AreEqual("luck", tables.Find("Chest").Variables.Single());
            Assert.AreEqual(("quartz", 0, 4, 1, "Gems"), (row.Item, row.Index, row.Number, row.TableIndex, row.TableName));
            Assert.AreEqual(new KeyValuePair<string, string>("Icon", "quartz.png"), row.Fields.Single());
            Assert.AreEqual(new[] { "quartz.png", "quartz.png", "", null }, new[] { row.Field("Icon"), row.Field("icon "), gems.Rows[1].Field("ICON"), row.Field("Price") });
        }

        [Test]
        public void ABadTableIsRefusedAtItsSlip()
        {
            var (problem, trap) = (tables.Problems.Single(), tables.Tables[2]);
            Assert.AreEqual((6, 2, DiceErrorKind.UnknownName), (problem.Row, problem.Column, problem.Error.Kind));
            Assert.AreEqual(problem, trap.Problem);
            var uses = new TestDelegate[]
            {
                () => tables.Find("Trap"), () => trap.Roll(new LowestFaces()), () => trap.Rates(), () => trap.Simulate(1, 1), () => new DiceDeck(trap).Dispose(),
            };
            foreach (var error in uses.Select(use => Refusal(use)))
            {
                StringAssert.EndsWith($"row 6, column 2: {problem.Error.Message}", error.Message);
                Assert.AreEqual(problem.Error.Hint, error.Hint);
            }
            Assert.IsFalse(tables.TryFind("Gem", out var none, out var unknown));
            Assert.AreEqual((true, DiceErrorKind.UnknownName), (none == null, unknown.Kind));
        }

        [Test]
        public void AFileWithNoTableIsRefused()
        {
            static DiceErrorKind KindOf(TestDelegate read) => ((DiceException)Assert.Throws<FormatException>(read).InnerException).Error.Kind;
            Assert.AreEqual(DiceErrorKind.Encoding, KindOf(() => DiceTables.Parse("PK\u0003\u0004", "loot")));
            Assert.AreEqual(DiceErrorKind.Syntax, KindOf(() => DiceTables.FromBytes(default, "")));
            Assert.AreEqual(DiceErrorKind.Syntax, KindOf(() => DiceTables.FromRows(Array.Empty<string[]>(), "loot")));
            Assert.Throws<ArgumentNullException>(() => DiceTables.FromRows(new string[][] { null }, "loot"));
            Assert.Throws<ArgumentNullException>(() => DiceTables.Parse(Loot, null));
        }

        [Test]
        public void RowsInCodeMayBeRaggedAndHoldAnyText()
        {
            var rows = new[] { new[] { "Item", "Weight", "Amount" }, new[] { null, "1" }, new[] { "épée, \"骰\"", "1", "2" } };
            var bag = DiceTables.FromRows(rows, "Sac à dos").Find("sac à dos");
            Assert.AreEqual(0, bag.Roll(new LowestFaces()).Count);
            Assert.AreEqual("2 épée, \"骰\"", bag.Roll(new HighestFaces())[0].ToString());
        }

        [Test]
        public void ADropGivesItsItemAmountAndRow()
        {
            using var drops = tables.Find("Chest").Roll(new SuppliedFaces(3, 1, 2, 4, 5), luck);
            var (quartz, carats) = (drops[0], drops[1]);
            Assert.AreEqual("2 quartz, 5 carats", drops.ToString());
            Assert.AreEqual(("quartz", 2L, false), (quartz.Item, quartz.Amount, quartz.IsMade));
            Assert.AreEqual(("5 carats", 1L, true), (carats.Item, carats.Amount, carats.IsMade));
            Assert.AreSame(tables.Find("Gems").Rows[1], carats.Row);
            Assert.Throws<ArgumentOutOfRangeException>(() => _ = drops[2]);

            var walk = drops.GetEnumerator();
            walk.MoveNext();
            tables.Find("Gems").RollInto(new SuppliedFaces(4, 5), drops);
            Assert.IsTrue(drops[0] == carats && drops[0] != quartz);
            Assert.Throws<InvalidOperationException>(() => _ = walk.Current);
        }

        [Test]
        public void ARollThatFailsLeavesTheSourceAndEmptiesTheDrops()
        {
            var (chest, faces, drops) = (tables.Find("Chest"), new SuppliedFaces(3, 1), tables.Find("Gems").Roll(new LowestFaces()));
            Assert.IsFalse(chest.TryRollInto(faces, drops, out var error, luck));
            Assert.AreEqual((4, 2, 0), (error.NeededDie.Sides, faces.Remaining.Length, drops.Count));
            StringAssert.StartsWith("row 4, column 4: ", error.Message);
            Assert.AreEqual(DiceErrorKind.MissingVariable, KindOfRefusal(() => chest.RollInto(faces, drops)));

            chest.RollInto(new LowestFaces(), drops, luck);
            var ofRope = default(DiceChecksum) + drops;
            Func<string, long?> broken = _ => throw new NotSupportedException();
            Assert.Throws<NotSupportedException>(() => chest.RollInto(faces, drops, DiceInputs.ByName(broken)));
            Assert.AreEqual(("", default(DiceChecksum) + 0), (drops.ToString(), default(DiceChecksum) + drops));
            Assert.AreEqual(ofRope, default(DiceChecksum) + chest.Roll(new SuppliedFaces(1), luck));
            Assert.AreNotEqual(ofRope, default(DiceChecksum) + chest.Roll(new HighestFaces(), luck));
        }

        [Test]
        public void ATableMayHaveMoreVariablesThanTheStackHolds()
        {
            var names = Enumerable.Range(0, 300).Select(index => $"hero{index}").ToArray();
            var banner = DiceTables.Parse("Item,Weight\n" + string.Concat(names.Select(name => $"{name},@{name}\n")), "Banner").Tables[0];
            var weights = names.ToDictionary(name => name, name => name == "hero77" ? 0.5 : 0);
            Assert.AreEqual("hero77", banner.Roll(new LowestFaces(), weights).ToString());
            Assert.AreEqual(1, banner.Rates(weights).Find("hero77").Chance);
        }

        [Test]
        public void RatesAreFoundAndSimulated()
        {
            var (chest, little) = (tables.Find("Chest"), new[] { 0.25 });
            var rates = chest.Rates(little);
            Assert.AreEqual(0.2 * 2 * 0.75 * 2.5, rates.Find("quartz").Mean, 1e-12);
            // Its chance is 0.2 * (1 - 1/16), and 0.8125 to the 3rd is still 0.54.
            Assert.AreEqual(4, rates.Find("quartz").RollsForEvenChance);
            Assert.IsNull(chest.Rates(new long[] { 0 }).Find("quartz").RollsForEvenChance);
            Assert.AreEqual(DiceErrorKind.UnknownName, KindOfRefusal(() => rates.Find("Rope")));
            Assert.AreEqual(DiceErrorKind.TooComplex, KindOfRefusal(() => chest.Rates(DiceInputs.BySlot(luck).WithWorkLimit(1))));

            var estimate = chest.Simulate(1, 4000, little);
            Assert.AreEqual(0.8, estimate.Find("rope").Chance, 0.04);
            Assert.AreEqual((0.0, 0.0), (estimate.Nothing, estimate.Omitted));
            Assert.Throws<ArgumentOutOfRangeException>(() => chest.Simulate(1, 0, little));
        }

        [Test]
        public void ADeckCountsItsCopiesAndIsSaved()
        {
            using var deck = new DiceDeck(tables.Find("Gems"));
            using var before = deck.Clone();
            Assert.AreEqual("6 carats", deck.Draw(new HighestFaces()).ToString());
            Assert.AreEqual((3, 0, 4), (deck.Left, deck.CopiesLeft(1), before.Left));
            deck.SetCopiesLeft(0, 1);
            Assert.AreEqual(new[] { 1, 0.25 }, deck.ChancesWithin(2));
            Assert.AreEqual(1, DiceDeck.Restore(deck.Table, deck.ToString()).Left);
            deck.Refill();
            Assert.AreEqual(before.ToString(), deck.ToString());

            Assert.Throws<FormatException>(() => DiceDeck.Restore(deck.Table, deck.ToString()[..^1]));
            Assert.Throws<DiceException>(() => DiceDeck.Restore(tables.Find("Chest"), deck.ToString()));
            Assert.AreEqual("row", Assert.Throws<ArgumentOutOfRangeException>(() => deck.CopiesLeft(-1)).ParamName);
            Assert.AreEqual("row", Assert.Throws<ArgumentOutOfRangeException>(() => deck.SetCopiesLeft(2, 1)).ParamName);
            Assert.AreEqual("copies", Assert.Throws<ArgumentOutOfRangeException>(() => deck.SetCopiesLeft(0, -1)).ParamName);
            Assert.AreEqual("copies", Assert.Throws<ArgumentOutOfRangeException>(() => deck.SetCopiesLeft(0, int.MaxValue)).ParamName);
        }

        [Test]
        public void ADrawThatFailsTakesNoCopy()
        {
            using var deck = new DiceDeck(tables.Find("Gems"));
            using var drops = new DiceDrops();
            var faces = new SuppliedFaces(1, 2, 3) { RefuseLeftovers = true };
            foreach (var source in new IRandomSource[] { faces, new ForeignSource(faces) })
            {
                Assert.IsFalse(deck.TryDrawInto(source, drops, out var error));
                Assert.AreEqual((DiceErrorKind.FacesLeftOver, 4, 0), (error.Kind, deck.Left, drops.Count));
            }
        }
    }
}
