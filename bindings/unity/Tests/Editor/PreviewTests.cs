using System;
using System.Linq;
using DiceCore.Editor;
using NUnit.Framework;

namespace DiceCore.Tests
{
    [TestFixture]
    public class PreviewTests
    {
        private static void AssertShows(string caption, bool hasBars, Preview preview) =>
            Assert.AreEqual(new object[] { caption, false, hasBars }, new object[] { preview.Text, preview.IsError, preview.Bars.Length > 0 });

        private static void AssertRefuses(string cause, Preview preview)
        {
            Assert.IsTrue(preview.IsError, preview.Text);
            StringAssert.Contains(cause, preview.Text);
        }

        [Test]
        public void ItGivesTheRangeAndMean()
        {
            AssertShows("7 to 17, mean 12", true, Preview.OfRoll("2d6+5"));
            AssertShows("3 to 18, mean 12.24", true, Preview.OfNotation("4d6k3"));
            AssertShows("1 or more, mean 4.2", true, Preview.OfNotation("d6!"));
            AssertShows("-1 or less, mean -4.2", true, Preview.OfNotation("-d6!"));
            AssertShows("No lowest or highest total, mean 0", true, Preview.OfNotation("d6!-d6!-d1000//1000"));
            AssertShows("0 to 3, mean 0.08", true, Preview.OfNotation("d40//40*3"));
            AssertShows("Words drawn: 0", false, Preview.OfState(DiceRng.FromSeed(1).ToString()));
        }

        [Test]
        public void ItRoundsDownAsTheFieldRolls()
        {
            AssertShows("4 to 24, mean 13.75", true, Preview.OfNotation("8d6/2"));
            AssertShows("First of 3 results: 0 to 3, mean 1.5", true, Preview.OfNotation("3xd6/2"));
            Assert.AreEqual(new[] { 0.5f, 1f, 0.5f }, Preview.OfNotation("d4/2").Bars);
        }

        [Test]
        public void AWordShowsItsChanceAndNeverItsIndex()
        {
            AssertShows("\"miss\" 27.78%\n\"\" 72.22%", false, Preview.OfNotation("table(2d6+1,\n..6: \"miss\",\n7..: \"\")"));
            AssertShows("First of 2 results: \"a\" 100%", false, Preview.OfNotation("\"a\"; d6"));
            AssertShows("\"a\" 1 in 100,000\n\"b\" over 99.99%\n\"c\" 0%", false, Preview.OfNotation("weighted(1: \"a\", 99999: \"b\", 0: \"c\")"));
            AssertShows("It can be rolled, but its odds are too complex to show", false, Preview.OfNotation("table(100d1000000k50, 50: \"a\", else: \"b\")"));
            var many = string.Join(",", Enumerable.Range(0, 20).Select(word => $"\"{word}\""));
            StringAssert.EndsWith("\"11\" 5%\n8 more, together 40%", Preview.OfNotation($"d{{{many}}}").Text);
        }

        [Test]
        public void RareChancesAreToldApart()
        {
            const string Loot = "weighted(1: \"a\", 1000: \"b\", 400000: \"c\", 1000000: \"d\", 998598999: \"e\")";
            AssertShows("\"a\" 1 in 1e9\n\"b\" 1 in 1,000,000\n\"c\" 1 in 2,500\n\"d\" 0.1%\n\"e\" 99.86%", false, Preview.OfNotation(Loot));
            StringAssert.StartsWith("\"all\" 1 in 3.66e15\n", Preview.OfNotation("table(20d6, 120: \"all\", else: \"less\")").Text);
        }

        [Test]
        public void ABoundThatIsOnlyUnknownSaysSo()
        {
            StringAssert.StartsWith("From 1, highest unknown, mean", Preview.OfNotation("let @n = d6! in max(1, min(@n, 9) - @n + @n)").Text);
            StringAssert.StartsWith("Up to -1, lowest unknown, mean", Preview.OfNotation("let @n = d6! in -max(1, min(@n, 9) - @n + @n)").Text);
            StringAssert.StartsWith("Lowest and highest totals unknown, mean", Preview.OfNotation("let @n = d6!, @m = d6! in @n - @m + min(@n, @m)").Text);
        }

        [Test]
        public void VariablesAreTriedWithValues()
        {
            const string Sum = "d20+@str+@level";
            AssertShows("3 to 22, mean 12.5", true, Preview.OfNotation(Sum));
            var tried = Preview.OfNotation(Sum, name => name == "str" ? 4 : -2);
            AssertShows("3 to 22, mean 12.5", true, tried);
            Assert.AreEqual(new[] { ("str", 4.0), ("level", -2.0) }, tried.Trials);
            AssertShows("11 to 30, mean 20.5", true, Preview.OfNotation(Sum, _ => 5));
            AssertShows("\"hit\" 30%\n\"miss\" 70%", false, Preview.OfNotation("if d20 >= @ac then \"hit\" else \"miss\"", _ => 15));
        }

        [Test]
        public void ATrialValueMayBeAFraction()
        {
            AssertShows("50 to 56, mean 52.83", true, Preview.OfNotation("between(40, 45) * @mult", _ => 1.25));
            AssertShows("1 to 2, mean 1.25", true, Preview.OfNotation("between(3, 6) * @third", _ => 1.0 / 3));
            AssertRefuses("whole", Preview.OfNotation("(@count)d6", _ => 1.5));
            var refused = Preview.OfNotation("d6*@mult", _ => double.NaN);
            AssertRefuses("@mult", refused);
            Assert.AreSame(refused, Preview.OfNotation("d6*@mult", _ => double.NaN));
        }

        [Test]
        public void ChancesRangesAndDealsHaveTheirOdds()
        {
            AssertShows("12.5% chance of 1, otherwise 0", true, Preview.OfNotation("chance(@crit%)", _ => 12.5));
            AssertShows("1 in 4,096 chance of 1, otherwise 0", true, Preview.OfNotation("chance(1 in 4096)"));
            AssertShows("40 to 45, mean 42.5", true, Preview.OfNotation("between(40, 45)"));
            AssertShows("0 to 7, mean 2.8", true, Preview.OfNotation("count(deal(7, 24: \"land\", 36: \"spell\") == \"land\")"));
            AssertShows("\"skull\" 75%\n\"star\" 25%", false, Preview.OfNotation("deal(1, 3: \"skull\", \"star\")"));
            AssertShows("6 to 15, mean 10.5", true, Preview.OfNotation("deal(3, 1..6)"));
        }

        [Test]
        public void AValueThatIsRefusedKeepsItsField()
        {
            var preview = Preview.OfNotation("d6/@parts", _ => 0);
            AssertRefuses("zero", preview);
            Assert.AreEqual(new[] { ("parts", 0.0) }, preview.Trials);
        }

        [Test]
        public void NotesStandBesideTheOdds()
        {
            var preview = Preview.OfNotation("d4; 3d6x5");
            AssertShows("First of 2 results: 1 to 4, mean 2.5", true, preview);
            StringAssert.StartsWith("At \"3d6x5\": ", preview.Notes.Single());
            StringAssert.EndsWith("write `3d6*5`", preview.Notes.Single());
            Assert.AreEqual(1, Preview.OfNotation("7d10>=@tn").Notes.Count(note => note.Contains("count(7d10>=@tn)")));
            AssertRefuses("zero", Preview.OfNotation("d6/0"));
            Assert.IsEmpty(Preview.OfNotation("d6/0").Notes);
            Assert.IsEmpty(Preview.OfNotation("4d6k3").Notes);
        }

        [Test]
        public void ADesignersTextHoldsNoTag()
        {
            Assert.AreEqual("d6r<3[<\u200Bsize=99>a<\u200B/size>] <= 2", Preview.AsPlainText("d6r<3[<size=99>a</size>] <= 2"));
        }

        [Test]
        public void ARuleOfSeveralLinesHasItsOdds()
        {
            const string Attack = "let @n = d20\nin if @n == 20 then 4d6+4 # a critical\r\nelse if @n+7 >= 15 then 2d6+4\nelse 0";
            AssertShows("0 to 28, mean 7.5", true, Preview.OfNotation(Attack));
            AssertRefuses("limit", Preview.OfNotation("let @n = 0 while @n >= 0 do @n = @n + 1 in @n"));
        }

        [Test]
        public void GoodNotationIsNoErrorEvenWithoutOdds()
        {
            AssertShows("Not set", false, Preview.OfRoll(""));
            AssertShows("1 to 2147483647, mean 1073741824", false, Preview.OfRoll("d2147483647"));
            AssertShows("It can be rolled, but its odds are too complex to show", false, Preview.OfNotation("100d1000000k50"));
        }

        [Test]
        public void BadTextShowsItsCause()
        {
            AssertRefuses("At \"x", Preview.OfNotation("2d6 x 5"));
            AssertRefuses("zero", Preview.OfNotation("d6/(d2-1)"));
            AssertRefuses("101", Preview.OfRoll("101d6"));
            AssertRefuses("82 hex digits", Preview.OfState("01abc"));
        }

        [Test]
        public void ALineThatCanNeverBeRolledIsAnError()
        {
            AssertRefuses("zero", Preview.OfNotation("d6; d6/0"));
            AssertRefuses("limit", Preview.OfNotation("200000d6"));
        }

        [Test]
        public void HintsSpeakOfTheInspector()
        {
            AssertRefuses("DiceNotation", Preview.OfRoll("4d6k3"));
            AssertRefuses("DiceNotation", Preview.OfRoll("101d6"));
            StringAssert.DoesNotContain("DiceNotation", Preview.OfRoll("2d0").Text);
            AssertRefuses("type a seed", Preview.OfState("18446744073709551616"));
        }

        [Test]
        public void BarsFollowTheOdds()
        {
            Assert.AreEqual(new[] { 0.5f, 1f, 0.5f }, Preview.OfNotation("2d2*10").Bars);
            Assert.AreEqual(new[] { 1f, 1f, 0f, 1f }, Preview.OfNotation("d{1,2,4}*3").Bars);
            Array.ForEach(Preview.OfNotation("d100").Bars, bar => Assert.AreEqual(1, bar, 1e-6));
            Assert.AreEqual(new[] { 1f }, Preview.OfNotation("5").Bars);
        }

        [Test]
        public void AWideRollIsASmoothCurveOfFewBars()
        {
            var bars = Preview.OfNotation("100d6").Bars;
            var peak = Array.IndexOf(bars, 1f);
            Assert.That(bars.Length, Is.InRange(Histogram.MostBars / 2, Histogram.MostBars));
            for (var index = 1; index < bars.Length; index++)
            {
                Assert.AreEqual(index <= peak, bars[index] > bars[index - 1], $"bar {index}");
            }
            Assert.LessOrEqual(Preview.OfNotation("d{1,2,9000000000000000000,9000000000000000001}").Bars.Length, Histogram.MostBars);
        }
    }
}
