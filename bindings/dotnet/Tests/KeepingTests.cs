using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    /// <summary>Copies, replays, rerolls, checksums and descriptions of an outcome.</summary>
    [TestFixture]
    public class KeepingTests
    {
        [Test]
        public void ACopyOutlivesItsOriginal()
        {
            var (original, reused) = (Rolled("2d6[épée]+@str", 2, 5), Rolled("d4", 1));
            var (clone, stale) = (original.Clone(), reused.Draws);
            original.CopyTo(reused);
            original.CopyTo(original);
            original.Reroll(new HighestFaces(), 0);
            original.Dispose();
            foreach (var copy in new[] { clone, reused })
            {
                Assert.AreEqual(("2d6[épée]+@str", (DiceTotal)10, (DiceTotal)7), (copy.Text, copy.Result.Total, copy.Result.LabelTotal("épée")));
                Assert.AreEqual(new[] { 2, 5 }, copy.Draws.ToArray());
                Assert.AreEqual(new[] { new KeyValuePair<string, long>("str", 3) }, copy.Variables.ToArray());
            }
            Assert.Throws<InvalidOperationException>(() => stale.AsSpan());
            Assert.Throws<ObjectDisposedException>(() => original.CopyTo(reused));
            new DiceOutcome().CopyTo(reused);
            Assert.AreEqual(0, reused.Results.Count + reused.Draws.Count + reused.Variables.Count);
        }

        [Test]
        public void DrawsRebuildAnyOutcome()
        {
            var (rng, sent, rebuilt) = (RandomSource.CreateXoshiro256(9), new DiceOutcome(), new DiceOutcome());
            foreach (var notation in new[] { "2d6r<3+@str", "4d6!s; 2dF", "count(3d{\"a\", \"b\"} == \"a\")", "if d2 == 1 then d{7,-7} else 2d4e" })
            {
                using var expression = DiceExpression.Parse(notation);
                for (var trial = 0; trial < 100; trial++)
                {
                    expression.RollInto(rng, sent, new Dictionary<string, int> { ["str"] = trial });
                    sent.Reroll(rng, trial % 2 == 0 ? Array.Empty<int>() : new[] { rng.NextInt(0, sent.Dice.Count) });
                    expression.Replay(sent.Draws.AsSpan(), sent.ThrownAgain.AsSpan(), rebuilt, sent.Variables.ToDictionary(pair => pair.Key, pair => pair.Value));
                    Assert.AreEqual(sent.ToString(), rebuilt.ToString());
                }
            }
        }

        [Test]
        public void AWrongRecordIsRefusedAndLeavesNothing()
        {
            using var expression = DiceExpression.Parse("2d6");
            foreach (var (draws, marked, kind) in new[]
            {
                (new long[] { 1 }, Array.Empty<int>(), DiceErrorKind.FacesExhausted),
                (new long[] { 1, 2, 3 }, null, DiceErrorKind.FacesLeftOver),
                (new long[] { 1, 7 }, null, DiceErrorKind.InvalidFace),
                (new long[] { 1, 2 }, new[] { -1 }, DiceErrorKind.OutOfRange),
            })
            {
                var outcome = Rolled("d4", 1);
                Assert.IsFalse(expression.TryReplay(draws, marked, outcome, out var error));
                Assert.AreEqual((kind, 0), (error.Kind, outcome.Results.Count));
                Assert.Throws<DiceException>(() => expression.Replay(draws, marked, outcome));
            }
        }

        [Test]
        public void ARerollThrowsOnlyTheChosenDice()
        {
            using var outcome = Rolled("d4; 3d6+@str", 2, 6, 1, 5);
            outcome.Reroll(new SuppliedFaces(4), outcome.Results[1].Dice.Single(die => die.Value == 1).Index);
            Assert.AreEqual("d4 (2) = 2; 3d6 (6, 4^, 5) + @str = 18", outcome.ToString());
            Assert.AreEqual(new[] { false, false, true, false }, outcome.Dice.Select(die => die.IsThrownAgain).ToArray());
            Assert.AreEqual(new[] { 2 }, outcome.ThrownAgain.ToArray());
        }

        [Test]
        public void ARerollThatFailsChangesNothing()
        {
            using var outcome = Rolled("2d6", 1, 2);
            var before = outcome.Dice;
            Assert.IsFalse(outcome.TryReroll(new SuppliedFaces(6), new[] { 0, 1 }, out var error));
            Assert.AreEqual("d6", error.NeededDie.ToString());
            Assert.Throws<DiceException>(() => outcome.Reroll(new ForeignSource(new SuppliedFaces(6, 6) { RefuseLeftovers = true }), 0));
            Assert.Throws<TimeoutException>(() => outcome.Reroll(new ForeignSource((_, _) => throw new TimeoutException()), 0));
            Assert.Throws<ArgumentOutOfRangeException>(() => outcome.Reroll(new HighestFaces(), 2));
            Assert.Throws<ArgumentOutOfRangeException>(() => outcome.Reroll(new HighestFaces(), -1));
            Assert.AreEqual(("2d6 (1, 2) = 3", 1L), (outcome.ToString(), before[0].Value));
            Assert.Throws<InvalidOperationException>(() => new DiceOutcome().Reroll(new HighestFaces()));
        }

        [Test]
        public void AChecksumTellsRollsApart()
        {
            DiceChecksum start = default;
            // The value that docs/determinism.md gives.
            Assert.AreEqual("bb1b696f628e4e71", (start + Rolled("d8+3", 1)).ToString());
            Assert.AreNotEqual(start + Rolled("d8+3", 1), start + Rolled("d6+3", 1));
            Assert.AreEqual(start + new DiceTotal(12, 1), start + new DiceRoll(2).Roll(new HighestFaces()));
            Assert.AreNotEqual(start + 1 + 2, start + 2 + 1);
            Assert.IsTrue(start + 1 + 2 == new DiceChecksum((start + 1).Value) + 2);
            Assert.Throws<InvalidOperationException>(() => _ = start + new DiceOutcome());
        }

        [Test]
        public void ADescriptionIsTheTextInPieces()
        {
            using var description = new DiceDescription();
            var outcome = Rolled("d4; 2d20kh[épée😀]+@str", 1, 7, 20);
            var result = outcome.Results[1];
            result.DescribeInto(description);
            Assert.AreEqual(result.ToString(), description.ToString());
            Assert.AreEqual(result.ToString(), string.Concat(description.Pieces.Select(piece => piece.ToString())));

            var faces = description.Pieces.Where(piece => piece.Kind == DicePieceKind.Face).ToArray();
            Assert.AreEqual(new[] { "7 False 2d20kh", "20 True 2d20kh" }, faces.Select(face => $"{face.Value} {outcome.Dice[face.DieIndex.Value].IsKept} {result.Terms[face.TermIndex.Value].Text}").ToArray());
            outcome.Dispose();
            Assert.AreEqual(new[] { "Label épée😀 ", "Variable str 3" }, description.Pieces.Where(piece => piece.Key != null).Select(piece => $"{piece.Kind} {piece.Key} {piece.Value}").ToArray());

            var rule = Rolled("let @n = d20 in if @n > 10 then \"hit\" else \"\"", 3);
            rule.Result.DescribeInto(description, inSteps: true);
            Assert.IsTrue(description.Pieces.Any(piece => piece.Kind == DicePieceKind.LineBreak));
            Assert.AreEqual("", description.Pieces.Last(piece => piece.Kind == DicePieceKind.Word).Key);
            Assert.Throws<InvalidOperationException>(() => faces[0].ToString());
            Assert.Throws<InvalidOperationException>(() => default(DiceResult).DescribeInto(description));
        }
    }
}
