using System.Collections.Generic;
using System.Linq;

namespace DiceCore.Game
{
    internal sealed class Weapon
    {
        private static readonly string[] DamageTypes = { "slashing", "fire" };

        public DiceExpression Damage { get; set; }
        public DiceExpression Rider { get; set; }
        public string Reroll { get; set; }

        public DiceExpression Hit()
        {
            DiceExpression hit = Reroll == null ? Damage : Damage.AddModifier(DicePart.Whole, Reroll);
            return Rider == null ? hit : hit.Plus(Rider);
        }

        public IEnumerable<string> Problems()
        {
            DiceExpression hit = Hit();
            return hit.Variables.Where(name => name != "str").Select(name => $"there is no stat {name}")
                .Concat(hit.Labels().Except(DamageTypes).Select(label => $"there is no damage type {label}"))
                .Concat(hit.Notes().Select(note => note.ToString()));
        }
    }
}
