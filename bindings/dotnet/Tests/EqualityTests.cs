using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using NUnit.Framework;
using static DiceCore.Tests.Helpers;

namespace DiceCore.Tests
{
    [TestFixture]
    public class EqualityTests
    {
        private static readonly DiceTable Gems = DiceTables.Parse("Item,Amount\ngem,@count", "Gems").Tables[0];

        /// <summary>Each makes a new value at each call, and another value for another number.</summary>
        private static readonly Func<int, object>[] Makers =
        {
            sides => new DiceRoll(2, sides),
            sides => new DiceTotal(1, sides),
            sides => new DiceChecksum((ulong)sides),
            sides => DiceRng.FromSeed((ulong)sides),
            sides => new RandomState(DiceRng.FromSeed((ulong)sides)),
            sides => new DiceNotation($"2d{sides}"),
            sides => Parse($"2d{sides}"),
            sides => Parse($"2d{sides}").Terms()[0],
            sides => (DicePart)Parse($"2d{sides}").Terms()[0],
            sides => (DicePart)$"label {sides}",
            sides => Parse($"{sides}d6x5").Notes()[0],
            sides => Parse($"d{sides}").Summary(),
            sides => Parse($"d{sides}").Odds().Outcomes[0],
            sides => Parse($"d{sides}").Odds().Compare(Parse("d20").Odds()),
            sides => Parse($"d{sides}").Simulate(1, 1000)[0],
            sides => Parse($"d{sides}").Simulate(1, 1000)[0].Outcomes[0],
            sides => Rolled($"d{sides}", sides).Dice[0].Faces[0],
            sides => Exhausted($"d{sides}"),
            sides => Exhausted($"d{sides}").NeededDie,
            sides => DiceRollList.FromBytes(Encoding.UTF8.GetBytes($"Hit = d{sides}")).Entries[0],
            sides => DiceRollList.FromBytes(Encoding.UTF8.GetBytes($"Hit = {sides}d")).BadLines[0],
            sides => DiceTables.Parse($"Item,Weight\n[[Gems {sides}]],1", "Bag").Problems[0],
            sides => DiceTables.Parse($"Item,Amount\ngem,d{sides}", "Bag").Tables[0].Rates().Items[0],
            sides => new DiceDeck(DiceTables.Parse($"Item,Copies\ngem,{sides}", "Bag").Tables[0]).Save(),
            sides => Gems.Roll(new HighestFaces(), new long[] { sides })[0],
        };

        private static DiceExpression Parse(string notation) => DiceExpression.Parse(notation);

        private static DiceError Exhausted(string notation) => Refusal(() => Parse(notation).Roll(new SuppliedFaces()));

        [Test]
        public void ValuesThatAreMadeAlikeAreEqual()
        {
            foreach (var make in Makers)
            {
                var (one, same, other) = (make(6), make(6), make(8));
                var type = one.GetType();
                bool Apply(string name, object right) => (bool)type.GetMethod(name).Invoke(null, new[] { one, right });
                Assert.IsTrue(one.Equals(same) && Apply("op_Equality", same) && !Apply("op_Inequality", same), type.Name);
                Assert.IsFalse(one.Equals(other) || Apply("op_Equality", other) || !Apply("op_Inequality", other) || one.Equals(null), type.Name);
                Assert.AreEqual(one.GetHashCode(), same.GetHashCode(), type.Name);
            }
        }

        [Test]
        public void EveryOtherTypeChangesOrIsAViewOrALoadedTable()
        {
            var others = typeof(DiceRoll).Assembly.GetExportedTypes().Except(Makers.Select(make => make(6).GetType())).Where(type =>
                !type.IsAbstract && !type.IsEnum && !typeof(IDisposable).IsAssignableFrom(type) && !typeof(IRandomSource).IsAssignableFrom(type));
            CollectionAssert.AreEquivalent(
                new[] { "DiceResult", "DiceTerm", "RolledDie", "DicePiece", "ReadOnlySlice`1", "DiceInputs", "DiceException", "DiceTables", "DiceTable", "DiceTableRow", "DiceRates" },
                others.Select(type => type.Name).ToArray());
        }

        [Test]
        public void ExpressionsAreEqualByTheirTidyNotation()
        {
            var distinct = new[] { "2d6+5", "2D6 + 5", "(2d6)+5", "5+2d6", "2d6+5 # axe", "2d6+@a", "2d6+@A" }.Select(Parse).Distinct();
            Assert.AreEqual(new[] { "2d6+5", "5+2d6", "2d6+5 # axe", "2d6+@a", "2d6+@A" }, distinct.Select(expression => expression.Text).ToArray());
            Assert.IsTrue(Parse("2d6").Plus(Parse("5")) == new DiceRoll(2, 6, 5).ToExpression());
        }

        [Test]
        public void ADisposedExpressionIsStillTheSameKey()
        {
            var (early, late) = (Parse("1d6 + 1"), Parse("1D6+1"));
            early.Dispose();
            var keys = new HashSet<DiceExpression> { late };
            late.Dispose();
            Assert.IsTrue(keys.Contains(early) && keys.Contains(late) && keys.Contains(Parse("d6+1")));
        }
    }
}
