using System;
using System.Collections.Generic;
using DiceCore;
using UnityEngine;

namespace DiceCoreSample
{
    /// <summary>What a designer sets in the Inspector.</summary>
    /// <remarks>
    /// The attack is one rule, whose result is the damage dealt. It names @hit and @crit. In it, @damage stands for the damage
    /// roll and @critical for that roll with its dice doubled. Both rolls may use the variables @str and @ac.
    /// </remarks>
    [Serializable]
    public sealed class FightRules
    {
        // For an attack that is only a roll to hit, such as 2d20kh+@str. Its best total is the critical hit.
        private const string AroundRollToHit =
            "let @total = @roll, @hit = @total >= @ac, @crit = @hit and @total == @best\n" +
            "in if @crit then @critical else if @hit then @damage else 0";

        [SerializeField]
        private DiceNotation attack = new DiceNotation(
            "let @n = 2d20kh,\n" +
            "@crit = @n == 20,\n" +
            "@hit = @crit or @n+@str >= @ac\n" +
            "in if @crit then @critical else if @hit then @damage else 0");

        [SerializeField] private DiceNotation damage = new DiceNotation("d8[slashing]+2d6![fire]");
        [SerializeField] private DiceRoll health = new DiceRoll(8, 10, 16);
        [SerializeField] private int strength = 3;
        [SerializeField] private int armour = 17;
        [SerializeField] private DiceTableFile loot = new DiceTableFile();

        public DiceNotation Attack => attack;

        public DiceRoll Health => health;

        /// <summary>What the monster drops, or null if there is no spreadsheet.</summary>
        public DiceTable Loot => loot.IsSet ? loot.Find("Monster") : null;

        /// <summary>The attack with the damage in its places. The caller disposes it.</summary>
        public DiceExpression ComposeAttack()
        {
            DiceExpression rule = attack.Expression;
            if (rule.SlotOf("damage") < 0)
            {
                rule = DiceExpression.Parse(AroundRollToHit).Substitute("roll", rule);
            }
            if (rule.SlotOf("critical") >= 0)
            {
                rule = rule.Substitute("critical", damage.Expression.MultiplyDice(DicePart.Whole, 2));
            }
            return rule.Substitute("damage", damage.Expression);
        }

        /// <summary>The values of the attack's variables.</summary>
        public Dictionary<string, int> Stats()
        {
            Dictionary<string, int> stats = new Dictionary<string, int> { ["str"] = strength, ["ac"] = armour };
            if (attack.Expression.SlotOf("damage") < 0)
            {
                stats["best"] = attack.Roll(new HighestFaces(), stats);
            }
            return stats;
        }
    }
}
