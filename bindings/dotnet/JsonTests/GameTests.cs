using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text.Json;
using DiceCore.Game;
using NUnit.Framework;

namespace DiceCore.Tests
{
    /// <summary>Plays the game that docs/gameplay.md quotes. Neither it nor the game cuts or joins any notation.</summary>
    [TestFixture]
    public class GameTests
    {
        private static readonly Situation Everything = new Situation(HasAdvantage: true, IsBlessed: true, Resisted: "fire");

        private readonly Dictionary<string, Weapon> weapons = Load(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "weapons.json")));
        private readonly Dictionary<string, int> stats = new Dictionary<string, int> { ["str"] = 3, ["bonus"] = 5, ["ac"] = 18 };

        private static Dictionary<string, Weapon> Load(string json)
        {
            return JsonSerializer.Deserialize<Dictionary<string, Weapon>>(json);
        }

        [Test]
        public void WeaponsAreCheckedWhenTheyLoad()
        {
            Assert.IsEmpty(weapons.Values.SelectMany(weapon => weapon.Problems()).ToArray());
            var club = Load("{ \"club\": { \"Damage\": \"d4[bashing]+@strength\" } }")["club"];
            Assert.AreEqual(new[] { "there is no stat strength", "there is no damage type bashing" }, club.Problems().ToArray());
            var axe = Load("{ \"axe\": { \"Damage\": \"3d6x5\" } }")["axe"];
            StringAssert.Contains("`3d6*5`", axe.Problems().Single());
            StringAssert.Contains("`(1d8+3)[slashing]`", Assert.Throws<JsonException>(() => Load("{ \"axe\": { \"Damage\": \"1d8+3[slashing]\" } }")).Message);
            Assert.AreEqual("$.club.Damage", Assert.Throws<JsonException>(() => Load("{ \"club\": { \"Damage\": \"d4+\" } }")).Path);
        }

        [Test]
        public void EachEffectChangesTheAttack()
        {
            int Damage(string weapon, Situation situation, params long[] faces) =>
                Rules.Attack(weapons[weapon], situation).Roll(new SuppliedFaces(faces) { RefuseLeftovers = true }, stats);

            Assert.AreEqual(0, Damage("longsword", new Situation(), 12));
            Assert.AreEqual(6 + 3, Damage("longsword", new Situation(), 13, 6));
            Assert.AreEqual(6 + 2 + 3, Damage("longsword", new Situation(), 20, 6, 2));
            Assert.AreEqual(6 + 3, Damage("longsword", new Situation(HasAdvantage: true), 2, 13, 6));
            Assert.AreEqual(6 + 3, Damage("longsword", new Situation(IsBlessed: true), 10, 3, 6));
            Assert.AreEqual(6 + 3, Damage("longsword", new Situation(Resisted: "fire"), 13, 6));
            Assert.AreEqual(4 + 5 + 3, Damage("greatsword", new Situation(), 13, 2, 4, 5));
            Assert.AreEqual(6 + 3 + 4 + 5, Damage("flame tongue", new Situation(), 13, 6, 4, 5));
            Assert.AreEqual(6 + 2 + 3 + ((1 + 2 + 3 + 5) / 2), Damage("flame tongue", Everything, 7, 20, 6, 2, 1, 2, 3, 5));
        }

        [Test]
        public void ATutorialCanScriptItsRolls()
        {
            using DiceExpression attack = Rules.Attack(weapons["longsword"], new Situation());
            RandomSource rng = RandomSource.CreateXoshiro256(42);

            int best = attack.Roll(new HighestFaces(), stats);
            int worst = attack.Roll(new LowestFaces(), stats);
            int critical = attack.Roll(new SuppliedFaces(20).Then(rng), stats);

            Assert.AreEqual((19, 0, new DiceRoll(2, 8, 3).Roll(RandomSource.CreateXoshiro256(42))), (best, worst, critical));
        }

        [Test]
        public void TheTooltipAgreesWithPlay()
        {
            const int Attacks = 100_000, Health = 15;
            using var attack = Rules.Attack(weapons["flame tongue"], Everything);
            using var tooltip = new Tooltip();
            using var outcome = new DiceOutcome();
            tooltip.Update(attack, stats, Health);

            var campaign = Campaign.Start(1);
            campaign.Luck = 0;
            var (hits, criticals, kills, damage) = (0.0, 0.0, 0.0, 0.0);
            for (var index = 0; index < Attacks; index++)
            {
                campaign.Strike(attack, stats, outcome);
                hits += outcome.Result.Binding("hit").Value.Subtotal.ToDouble();
                criticals += outcome.Result.Binding("crit").Value.Subtotal.ToDouble();
                kills += outcome.Result.Total >= Health ? 1 : 0;
                damage += outcome.Result.Total.FloorToInt();
            }

            // Four standard errors. The deviation of the damage is below 7.
            foreach (var (chance, count) in new[] { (tooltip.Hit, hits), (tooltip.Critical, criticals), (tooltip.Kill, kills) })
            {
                Assert.AreEqual(chance, count / Attacks, 4 * Math.Sqrt(chance * (1 - chance) / Attacks));
            }
            Assert.AreEqual(tooltip.Mean, damage / Attacks, 4 * 7 / Math.Sqrt(Attacks));
            // With +5 and Bless, a miss is both d20s at or below 11, 10, 9 or 8.
            Assert.AreEqual(1 - ((121 + 100 + 81 + 64) / 1600.0), tooltip.Hit, 1e-12);
            Assert.AreEqual(39 / 400.0, tooltip.Critical, 1e-12);
        }

        [Test]
        public void LuckThrowsTheD20OfAMissAgainAndKeepsTheOtherDice()
        {
            using var attack = Rules.Attack(weapons["flame tongue"], Everything);
            var (unlucky, lucky, saved) = (new DiceOutcome(), new DiceOutcome(), 0);
            for (var seed = 0UL; seed < 200; seed++)
            {
                var campaign = Campaign.Start(seed);
                attack.RollInto(campaign.Combat.Clone(), unlucky, stats);
                campaign.Strike(attack, stats, lucky);
                var missed = unlucky.Result.Total == 0;
                Assert.AreEqual(missed ? new[] { unlucky.Result.KeptDice[0].Index } : Array.Empty<int>(), lucky.ThrownAgain.ToArray());
                Assert.AreEqual(missed ? 2 : 3, campaign.Luck);
                foreach (var die in lucky.Dice.Where(die => die.Sides is 20 or 4 && !die.IsThrownAgain && die.Index < unlucky.Dice.Count))
                {
                    Assert.AreEqual(unlucky.Dice[die.Index].Value, die.Value);
                }
                saved += missed && lucky.Result.Total > 0 ? 1 : 0;
            }
            Assert.Greater(saved, 0);
        }

        [Test]
        public void NoTenChestsInARowLackAGem()
        {
            var campaign = Campaign.Start(1);
            using var drops = new DiceDrops();
            var items = new string[2000];
            for (int chest = 0; chest < items.Length; chest++)
            {
                campaign.OpenChest(drops);
                items[chest] = drops.Select(drop => drop.Item).SingleOrDefault() ?? "nothing";
            }
            var gems = Enumerable.Range(0, items.Length).Where(index => items[index] == "gem").Prepend(-1).ToArray();
            Assert.AreEqual(10, gems.Zip(gems.Skip(1), (earlier, later) => later - earlier).Max());
            CollectionAssert.AreEquivalent(new[] { "nothing", "gold", "gem" }, items.Distinct().ToArray());
        }

        [Test]
        public void TheLogIsTranslatedAndKeepsUsersTextAsText()
        {
            using var log = new Log();
            using var outcome = new DiceOutcome();
            Rules.Attack(weapons["longsword"], new Situation(HasAdvantage: true)).RollInto(new SuppliedFaces(7, 20, 6, 2), outcome, stats);
            log.Write(outcome.Result);
            StringAssert.StartsWith("@n = 2d20kh (<s>7</s>, 20)", log.Line.ToString());
            StringAssert.Contains("oui: 2d8 (6, 2) [tranchant] + @Force (3)", log.Line.ToString());
            StringAssert.EndsWith(" = <b>11</b>", log.Line.ToString());

            var before = GC.GetAllocatedBytesForCurrentThread();
            log.Write(outcome.Result);
            Assert.AreEqual(before, GC.GetAllocatedBytesForCurrentThread());

            DiceExpression.Parse("1[<size=99>]").RollInto(new LowestFaces(), outcome);
            log.Write(outcome.Result);
            StringAssert.Contains("[<noparse><</noparse>size=99>]", log.Line.ToString());
        }

        [Test]
        public void APlayerCatchesAServerThatChangesItsDice()
        {
            using var attack = Rules.Attack(weapons["flame tongue"], Everything);
            using var outcome = new DiceOutcome();
            DiceOutcome[] Play(RandomSource source) => Enumerable.Range(0, 40).Select(_ =>
            {
                attack.RollInto(source, outcome, stats);
                return outcome.Clone();
            }).ToArray();

            RandomSource dice = RandomSource.FromEntropy();
            byte[] secret = dice.ToBytes();
            byte[] promise = SHA256.HashData(secret);

            var match = Play(dice);
            Assert.IsTrue(Audit.WasFair(promise, secret, match));
            attack.RollInto(new SuppliedFaces((match[^1].Draws[0] % 20) + 1).Then(dice), match[^1], stats);
            Assert.IsFalse(Audit.WasFair(promise, secret, match));
            var other = RandomSource.FromEntropy();
            Assert.IsFalse(Audit.WasFair(promise, other.ToBytes(), Play(other)));
        }

        [Test]
        public void AClientRebuildsEachOutcomeAndASaveCarriesOn()
        {
            using var outcome = new DiceOutcome();
            var (campaign, unsaved) = (Campaign.Start(7), Campaign.Start(7));
            var (clientChecksum, rerolls) = (default(DiceChecksum), 0);
            for (var turn = 0; turn < 60; turn++)
            {
                var situation = new Situation(turn % 2 == 1, turn % 5 == 1, turn % 4 == 1 ? "fire" : null);
                using var attack = Rules.Attack(weapons.Values.ElementAt(turn % 3), situation);
                unsaved.Strike(attack, stats, outcome);
                campaign.Strike(attack, stats, outcome);
                using DiceDrops expected = new DiceDrops(), drops = new DiceDrops();
                unsaved.OpenChest(expected);
                campaign.OpenChest(drops);
                Assert.AreEqual(expected.ToString(), drops.ToString());

                string sent = JsonSerializer.Serialize(outcome);

                using DiceOutcome shown = JsonSerializer.Deserialize<DiceOutcome>(sent);
                clientChecksum += shown;

                clientChecksum += drops;
                Assert.AreEqual(outcome.ToString(), shown.ToString());
                Assert.AreEqual(unsaved.Checksum, clientChecksum);
                rerolls += shown.ThrownAgain.Count;

                string save = JsonSerializer.Serialize(campaign);
                campaign = JsonSerializer.Deserialize<Campaign>(save);
            }
            Assert.AreEqual((clientChecksum, 3), (campaign.Checksum, rerolls));
        }
    }
}
