using System;
using System.IO;
using System.Linq;
using System.Text.Json;
using Newtonsoft.Json.Serialization;
using NUnit.Framework;
using static DiceCore.Tests.Serialiser;
using JsonNet = Newtonsoft.Json;

namespace DiceCore.Tests
{
    [TestFixture]
    public class OutcomeRecordTests
    {
        private static readonly string Record = Quoted("{'Version':1,'Text':'2d6-@Str','Variables':[{'Key':'Str','Value':3}],'Draws':[6,4],'ThrownAgain':[1]}");

        private static string Quoted(string json) => json.Replace('\'', '"');

        private static DiceOutcome Read(Serialiser serialiser, string json) => (DiceOutcome)serialiser.Read(json, typeof(DiceOutcome));

        private static DiceOutcome Rolled(string notation, IRandomSource source, DiceInputs inputs = default)
        {
            var outcome = new DiceOutcome();
            DiceExpression.Parse(notation).RollInto(source, outcome, inputs);
            return outcome;
        }

        /// <summary>All that can be read from an outcome.</summary>
        internal static string Whole(DiceOutcome outcome) =>
            JsonSerializer.Serialize(new { outcome.Text, Line = outcome.ToString(), outcome.Results, outcome.VariablesExact, outcome.Draws, outcome.DrawLimit });

        [Test]
        public void BothWriteTheSamePermanentRecord()
        {
            using var outcome = Rolled("2d6-@Str", new SuppliedFaces(6, 1), new long[] { 3 });
            outcome.Reroll(new SuppliedFaces(4), 1);

            string json = JsonSerializer.Serialize(outcome);
            using DiceOutcome read = JsonSerializer.Deserialize<DiceOutcome>(json);

            Assert.AreEqual((Record, Record), (json, JsonDotNet.Write(outcome)));
            Assert.AreEqual("2d6 (6, 4^) - @Str = 7", read.ToString());
        }

        [Test]
        public void EveryKindOfRollReadsBackWholeAndRerollsAlike()
        {
            var rng = RandomSource.CreateXoshiro256(42);
            foreach (var notation in new[]
            {
                "4d6!r1k3s[épée] / 2 + @a # \"<sharp>\"",
                "3x 2d20kh+@a; 4dF",
                "let @n = d20 in if @n > @a then \"hit\" else \"miss\"",
                "count(3d{\"sword\", \"shield\"} == \"sword\") + @a",
                "chance(@a%) + between(-3, @a) + count(deal(3, 2: \"key\", 4: \"lock\") == \"key\")",
                "d{-9223372036854775807, 9223372036854775807} + 0*@a",
            })
            {
                foreach (var (writer, reader) in Both.SelectMany(writer => Both.Select(reader => (writer, reader))))
                {
                    using var outcome = Rolled(notation, rng, new long[] { 10 });
                    outcome.Reroll(rng, 0);
                    using var read = Read(reader, writer.Write(outcome));
                    Assert.AreEqual(Whole(outcome), Whole(read));
                    read.Reroll(rng.Clone(), 0);
                    outcome.Reroll(rng, 0);
                    Assert.AreEqual(Whole(outcome), Whole(read));
                }
            }
        }

        [Test]
        public void AFractionIsKeptAsItsText()
        {
            var record = Quoted(
                "{'Version':1,'Text':'between(7, 10)*@power-deal(@cards, 1..6)'," +
                "'Variables':[{'Key':'power','Value':'-1/3'},{'Key':'cards','Value':2}],'Draws':[4,6,5],'ThrownAgain':[]}");
            using var outcome = Rolled("between(7, 10)*@power-deal(@cards, 1..6)", new HighestFaces(), new[] { -1f / 3, 2 });
            foreach (var serialiser in Both)
            {
                Assert.AreEqual(record, serialiser.Write(outcome));
                using var read = Read(serialiser, record);
                Assert.AreEqual(Whole(outcome), Whole(read));
                read.Reroll(new LowestFaces(), 0);
                Assert.AreEqual(new DiceTotal(-40, 3), read.Result.Total);
            }
        }

        [Test]
        public void TheDrawLimitIsKept()
        {
            using var large = Rolled("100001d2", new LowestFaces(), default(DiceInputs).WithDrawLimit(200_000));
            using var tight = Rolled("d6!", new LowestFaces(), default(DiceInputs).WithDrawLimit(1));
            tight.Reroll(new SuppliedFaces(2), 0);
            foreach (var serialiser in Both)
            {
                Assert.AreEqual(100_001, Read(serialiser, serialiser.Write(large)).Result.Total.Floor());
                var json = serialiser.Write(tight.Clone());
                StringAssert.EndsWith(Quoted(",'DrawLimit':1}"), json);
                Assert.AreEqual(DiceErrorKind.Limit, Assert.Throws<DiceException>(() => Read(serialiser, json).Reroll(new HighestFaces(), 0)).Error.Kind);
            }
        }

        [Test]
        public void AnEmptyOutcomeStaysEmptyAndADisposedOneIsRefused()
        {
            foreach (var serialiser in Both)
            {
                var outcome = new DiceOutcome();
                Assert.AreEqual(Whole(outcome), Whole(Read(serialiser, serialiser.Write(outcome))));
                outcome.Dispose();
                Assert.IsInstanceOf<ObjectDisposedException>(Assert.Catch(() => serialiser.Write(outcome)).GetBaseException());
            }
        }

        [Test]
        public void JsonDotNetReadsIntoAnOutcomeThatIsReused()
        {
            using var outcome = Rolled("3d8+@dex", new HighestFaces(), DiceInputs.BySlot(new long[] { 1 }).WithDrawLimit(9));
            foreach (var json in new[] { Record, JsonDotNet.Write(new DiceOutcome()) })
            {
                JsonNet.JsonConvert.PopulateObject($"{{\"Last\":{json}}}", new { Last = outcome });
                Assert.AreEqual(json, JsonDotNet.Write(outcome));
            }
        }

        [Test]
        public void ANamingPolicyLeavesTheVariablesAlone()
        {
            using var outcome = Read(SystemText, Record);
            var options = new JsonSerializerOptions { PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower, DictionaryKeyPolicy = JsonNamingPolicy.CamelCase };
            var settings = new JsonNet.JsonSerializerSettings { ContractResolver = new CamelCasePropertyNamesContractResolver() };
            var all = Both
                .Append(new Serialiser(value => JsonSerializer.Serialize(value, options), (json, type) => JsonSerializer.Deserialize(json, type, options)))
                .Append(new Serialiser(value => JsonNet.JsonConvert.SerializeObject(value, settings), (json, type) => JsonNet.JsonConvert.DeserializeObject(json, type, settings)));
            foreach (var json in all.Select(writer => writer.Write(outcome)))
            {
                Assert.IsTrue(all.All(reader => Whole(Read(reader, json)) == Whole(outcome)), json);
            }
        }

        /// <summary>The file has a line from each serialiser.</summary>
        [Test]
        public void WhatTheFirstReleaseWroteOpensWhole()
        {
            var lines = File.ReadAllLines(Path.Combine(AppContext.BaseDirectory, "outcomes-0.1.0.jsonl"));
            var read = lines.SelectMany(json => Both.Select(serialiser => Read(serialiser, json).ToString()));
            Assert.AreEqual(Enumerable.Repeat("d6 (4^) + @Str = 7", 4).ToArray(), read.ToArray());
        }

        [Test]
        public void ADamagedRecordGivesItsCause()
        {
            foreach (var (good, bad, cause) in new[]
            {
                ("'Version':1", "'Version':2", "version 2, and only 1 is known"),
                ("'Text'", "'txt'", "no Text"),
                ("2d6-@Str", "2d0", "side"),
                ("2d6-@Str", "", "empty"),
                ("'Variables'", "'stats'", "no Variables"),
                ("'Key':'Str'", "'Key':'Dex'", "Str"),
                (",'Value':3", "", "a Key of its own and a Value"),
                ("3}]", "3},{'Key':'Str','Value':4}]", "a Key of its own and a Value"),
                ("'Value':3", "'Value':1.5", "a whole number or a fraction"),
                ("'Value':3", "'Value':'3/0'", "a whole number or a fraction"),
                ("'Value':3", "'Value':[3]", "a whole number or a fraction"),
                ("'Value':3", "'Value':9223372036854775808", "a whole number or a fraction"),
                ("[6,4]", "null", "no Draws"),
                ("[6,4]", "[6]", "ran out"),
                ("[6,4]", "[6,4,1]", "left over"),
                ("[6,4]", "[6,7]", "7"),
                (",'ThrownAgain':[1]", "", "no ThrownAgain"),
                ("[1]", "[2]", "no die 2"),
                ("[1]", "[1],'DrawLimit':0", "at least 1"),
            })
            {
                var json = Record.Replace(Quoted(good), Quoted(bad));
                StringAssert.Contains(cause, Assert.Throws<JsonException>(() => Read(SystemText, json), json).Message);
                var refusal = Assert.Catch(() => Read(JsonDotNet, json), json).InnerException;
                Assert.IsInstanceOf<FormatException>(refusal, json);
                StringAssert.Contains(cause, refusal.Message);
            }
        }

        [Test]
        public void JsonOfAnotherShapeIsRefused()
        {
            foreach (var json in new[] { "7", "\"2d6\"", "[]", Record.Replace("[6,4]", "6"), Record.Replace("[6,4]", "[6,\"x\"]"), Record.Replace("[1]", "[3000000000]") })
            {
                Assert.AreEqual("$.Outcome", Assert.Throws<JsonException>(() => SystemText.Read($"{{\"Outcome\":{json}}}", typeof(Save)), json).Path);
                Assert.Catch<JsonNet.JsonException>(() => Read(JsonDotNet, json), json);
            }
        }
    }
}
