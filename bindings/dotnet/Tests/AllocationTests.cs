using System;
using System.Collections.Generic;
using NUnit.Framework;

namespace DiceCore.Tests
{
    [TestFixture]
    public class AllocationTests
    {
        private readonly RandomSource rng = RandomSource.CreateXoshiro256(42);

        private static long Garbage(Action action)
        {
            for (var warming = 0; warming < 100; warming++)
            {
                action();
            }
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var index = 0; index < 1000; index++)
            {
                action();
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        [Test]
        public void TheMeasureSeesTheOneRollThatAllocates()
        {
            var roll = new DiceRoll(2, 6, 5);
            Assert.GreaterOrEqual(Garbage(() => roll.Roll(rng, out _)), 1000 * 2 * sizeof(int));
        }

        [Test]
        public void ADiceRollMakesNoGarbage()
        {
            var (roll, faces, foreign, supplied) = (new DiceRoll(2, 6, 5), new int[2], new ForeignSource(rng), new SuppliedFaces());
            Assert.AreEqual(0, Garbage(() =>
            {
                roll.Roll(rng);
                roll.Roll(rng, faces);
                roll.Roll(ref rng.Rng);
                roll.Roll(ref rng.Rng, faces);
                roll.Roll(foreign);
                roll.Roll(foreign, faces);
                supplied.Clear();
                supplied.Add(3);
                supplied.Add(4);
                roll.Roll(supplied);
                DiceRoll.Parse("3d8-2");
            }));
        }

        [Test]
        public void AnExpressionMakesNoGarbage()
        {
            var (field, foreign, totals) = (new DiceNotation("4d6!k3/2+@str"), new ForeignSource(rng), new DiceTotal[1]);
            var (byName, bySlot) = (new Dictionary<string, int> { ["str"] = 3 }, new long[] { 3 });
            Func<string, long?> valueOf = _ => 3;
            Assert.AreEqual(0, Garbage(() =>
            {
                field.Roll(rng, byName);
                field.Expression.RollExact(foreign, bySlot);
                field.Expression.RollTotals(rng, totals, DiceInputs.ByName(valueOf));
            }));
        }

        [Test]
        public void FractionsMakeNoGarbage()
        {
            var expression = DiceExpression.Parse("chance(@crit%) * between(40, 45) + deal(2, 1..6)");
            var (outcome, rebuilt, odds, exact) = (new DiceOutcome(), new DiceOutcome(), new DiceOdds(), new DiceTotal(25, 2));
            var floats = new Dictionary<string, float> { ["crit"] = 12.5f };
            var doubles = new Dictionary<string, double> { ["crit"] = 12.5 };
            var totals = new Dictionary<string, DiceTotal> { ["crit"] = exact };
            Func<string, double?> doubleOf = _ => 12.5;
            Func<string, DiceTotal?> totalOf = _ => exact;
            Assert.AreEqual(0, Garbage(() =>
            {
                expression.Roll(rng, doubles);
                expression.Roll(rng, totals);
                expression.Roll(rng, DiceInputs.ByName(doubleOf));
                expression.Roll(rng, DiceInputs.ByName(totalOf));
                expression.Roll(rng, stackalloc float[] { 12.5f });
                expression.Roll(rng, stackalloc double[] { 12.5 });
                expression.Roll(rng, stackalloc DiceTotal[] { DiceTotal.FromDouble(12.5) });
                expression.OddsInto(odds, floats);
                expression.RollInto(rng, outcome, floats);
                expression.Replay(outcome.Draws.AsSpan(), default, rebuilt, stackalloc DiceTotal[] { outcome.VariablesExact[0].Value });
            }));
        }

        [Test]
        public void RollingIntoAnOutcomeAndReadingItMakeNoGarbage()
        {
            var (expression, outcome, read) = (DiceExpression.Parse("2x4d6k3[épée]+{d4,d8}kh"), new DiceOutcome(), 0L);
            Assert.AreEqual(0, Garbage(() =>
            {
                expression.RollInto(rng, outcome);
                foreach (var result in outcome.Results)
                {
                    read += result.LabelTotal("épée").Floor() + result.KeptDice[0].Value;
                    foreach (var term in result.Terms)
                    {
                        read += term.Text.Length + (term.Label?.Length ?? 0) + term.Span.End.Value;
                        foreach (var die in term.Dice)
                        {
                            read += die.Faces[0].Value;
                        }
                    }
                }
            }));
            Assert.Greater(read, 0);
        }

        [Test]
        public void RollingARuleAndReadingItsWordsMakeNoGarbage()
        {
            var rule = DiceExpression.Parse(
                "let @p = 3d{\"épée\"+\"shield\", \"épée\"}, @hits = count(@p == \"shield\") in " +
                "let @n = 0 while @n < 3 do @n = @n + 1 in if @hits + @n > 4 then \"hit\" else \"miss\"");
            var (outcome, read) = (new DiceOutcome(), 0L);
            Assert.AreEqual(0, Garbage(() =>
            {
                read += rule.Words()[rule.Roll(rng)].Length;
                rule.RollInto(rng, outcome);
                var result = outcome.Result;
                read += result.Word.Length + result.Words[1].Length + result.Binding("hits").Value.Name.Length + result.Dice[0].Symbols[0].Length;
            }));
            Assert.Greater(read, 0);
        }

        [Test]
        public void KeepingSendingAndDescribingAnOutcomeMakeNoGarbage()
        {
            var rule = DiceExpression.Parse("let @n = 2d20kh in if @n+@str > 10 then 2d6[épée] else 0");
            var (outcome, copy, rebuilt, description) = (new DiceOutcome(), new DiceOutcome(), new DiceOutcome(), new DiceDescription());
            var (slots, checksum, read) = (new long[] { 3 }, default(DiceChecksum), 0L);
            Assert.AreEqual(0, Garbage(() =>
            {
                rule.RollInto(rng, outcome, slots);
                outcome.CopyTo(copy);
                copy.Reroll(rng, stackalloc int[] { 0 });
                rule.Replay(copy.Draws.AsSpan(), copy.ThrownAgain.AsSpan(), rebuilt, stackalloc long[] { copy.Variables[0].Value });
                checksum = checksum + rebuilt + 7;
                rebuilt.Result.DescribeInto(description);
                foreach (var piece in description.Pieces)
                {
                    read += piece.Text.Length + (piece.Key?.Length ?? 0) + (piece.Value?.Floor() ?? 0);
                }
                read += rule.Terms().Count + rule.Labels().Count + rule.Names().Count;
            }));
            Assert.Greater(read, 0);
        }

        [Test]
        public void TheOtherSourcesMakeNoGarbageWrappedOrNot()
        {
            var (expression, supplied) = (DiceExpression.Parse("2dF+d6!"), new SuppliedFaces());
            var sources = new IRandomSource[] { new HighestFaces(), supplied.Then(rng), new ForeignSource(supplied.Then(new LowestFaces())) };
            Assert.AreEqual(0, Garbage(() =>
            {
                foreach (var source in sources)
                {
                    supplied.Clear();
                    supplied.Add(-1);
                    expression.Roll(source);
                }
            }));
        }

        [Test]
        public void TablesAndDecksMakeNoGarbage()
        {
            var tables = DiceTables.Parse(
                "Table,Item,Weight,Amount,Unique,Icon\nBoss,gold,1,3d6*10,,\nBoss,[[Gems]],3,2,yes,\nGems,quartz,60,1-3,,\nGems,ruby,@luck,,,ruby.png\n", "loot");
            var (boss, deck, drops, foreign) = (tables.Tables[0], new DiceDeck(tables.Tables[0]), new DiceDrops(), new ForeignSource(rng));
            var (named, floats, checksum, read) = (new Dictionary<string, int> { ["luck"] = 2 }, new[] { 0.5f }, default(DiceChecksum), 0L);
            Assert.AreEqual(0, Garbage(() =>
            {
                boss.RollInto(foreign, drops, floats);
                deck.DrawInto(rng, drops, floats);
                deck.DrawInto(foreign, drops, named);
                boss.RollInto(rng, drops, named);
                checksum += drops;
                foreach (var drop in drops)
                {
                    read += drop.Item.Length + drop.Amount + drop.Row.Field("Icon").Length + drops[0].Row.Index + deck.Left + deck.CopiesLeft(0);
                }
            }));
        }

        [Test]
        public void LootOfAnyTypeMakesNoGarbage()
        {
            void Check<T>(T item)
            {
                var inner = LootTests.Asset("Inner", new DiceLootRow<T>(item, amount: "2d6"));
                var loot = LootTests.Loot(new DiceLootRow<T>(item, "2"), new DiceLootRow<T>(default, "1").WithTable(inner));
                var (drops, deck) = (new List<DiceLootDrop<T>>(), (DiceDeck)null);
                Assert.AreEqual(0, Garbage(() =>
                {
                    loot.RollInto(rng, drops);
                    loot.DrawInto(ref deck, rng, drops);
                }), typeof(T).Name);
            }
            Check("gold");
            Check(7);
            Check(DayOfWeek.Monday);
            Check(new LootTests.Stack());
            Check(new UnityEngine.TextAsset(""));

            var (file, rolled) = (new DiceTableFile(new UnityEngine.TextAsset("Table,Item\nChest,gold")), new DiceDrops());
            Assert.AreEqual(0, Garbage(() => file.Find("Chest").RollInto(rng, rolled)));
        }

        [Test]
        public void TheOtherDrawsMakeNoGarbage()
        {
            var (weights, deck, saved) = (new[] { 1, 2, 3 }, new List<string> { "a", "b", "c" }, new byte[DiceRng.StateLength]);
            Assert.AreEqual(0, Garbage(() =>
            {
                rng.NextWord();
                rng.NextInt(0, 6);
                rng.NextDouble();
                rng.PickWeighted(weights);
                rng.Shuffle(deck);
                rng.Rng.WriteBytes(saved);
                DiceRng.FromBytes(saved);
                DiceRng.FromStream(42, "loot");
            }));
        }
    }
}
