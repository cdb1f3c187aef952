using System;
using System.IO;

namespace DiceCore.Game
{
    /// <summary>What changes an attack, besides the weapon and the numbers.</summary>
    internal sealed record Situation(bool HasAdvantage = false, bool IsBlessed = false, string Resisted = null);

    internal static class Rules
    {
        public static readonly DiceTable Chest = DiceTables
            .FromBytes(File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, "chest.csv")), "Chest")
            .Find("Chest");

        private static readonly DiceExpression AnyAttack = DiceExpression.Parse(@"
            let @n = @d20,
                @crit = @n == 20,
                @hit = @crit or (@n > 1 and @n + @bonus >= @ac)
            in if @crit then @critical else if @hit then @damage else 0");

        private static readonly DiceExpression Plain = DiceExpression.Parse("d20");
        private static readonly DiceExpression Advantage = DiceExpression.Parse("2d20kh");
        private static readonly DiceExpression Bless = DiceExpression.Parse("@bonus + d4[bless]");
        private static readonly DiceExpression Half = DiceExpression.Parse("@it//2");

        public static DiceExpression Attack(Weapon weapon, Situation situation)
        {
            DiceExpression hit = weapon.Hit();
            DiceExpression attack = AnyAttack
                .Substitute("d20", situation.HasAdvantage ? Advantage : Plain)
                .Substitute("damage", hit)
                .Substitute("critical", hit.MultiplyDice(DicePart.Whole, 2));
            if (situation.IsBlessed)
            {
                attack = attack.Substitute("bonus", Bless);
            }
            if (situation.Resisted != null)
            {
                attack = attack.Wrap(situation.Resisted, Half);
            }
            return attack.Floored();
        }
    }
}
