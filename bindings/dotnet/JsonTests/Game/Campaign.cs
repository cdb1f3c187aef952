using System.Collections.Generic;
using System.Linq;

namespace DiceCore.Game
{
    /// <summary>All that the server knows, and so also its save.</summary>
    internal sealed class Campaign
    {
        public RandomSource Combat { get; set; }
        public RandomSource Chests { get; set; }
        public DiceChecksum Checksum { get; set; }
        public int ChestsSinceGem { get; set; }
        public int Luck { get; set; }

        public static Campaign Start(ulong seed) => new Campaign
        {
            Combat = RandomSource.FromStream(seed, "combat"),
            Chests = RandomSource.FromStream(seed, "chests"),
            Luck = 3,
        };

        public void Strike(DiceExpression attack, Dictionary<string, int> stats, DiceOutcome outcome)
        {
            attack.RollInto(Combat, outcome, stats);
            if (outcome.Result.Binding("hit")?.Subtotal == 0 && Luck > 0)
            {
                Luck--;
                RolledDie d20 = outcome.Result.KeptDice.First(die => die.Sides == 20);
                outcome.Reroll(Combat, d20.Index);
            }
            Checksum += outcome;
        }

        public void OpenChest(DiceDrops drops)
        {
            Rules.Chest.RollInto(Chests, drops, stackalloc long[] { ChestsSinceGem });
            ChestsSinceGem = drops.Any(drop => drop.Item == "gem") ? 0 : ChestsSinceGem + 1;
            Checksum += drops;
        }
    }
}
