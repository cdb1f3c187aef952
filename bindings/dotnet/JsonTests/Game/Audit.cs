using System.Collections.Generic;
using System.Linq;
using System.Security.Cryptography;

namespace DiceCore.Game
{
    internal static class Audit
    {
        public static bool WasFair(byte[] promise, byte[] secret, IEnumerable<DiceOutcome> match)
        {
            RandomSource dice = RandomSource.FromBytes(secret);
            using DiceOutcome again = new DiceOutcome();
            return SHA256.HashData(secret).SequenceEqual(promise) && match.All(sent =>
            {
                using DiceExpression roll = DiceExpression.Parse(sent.Text);
                roll.RollInto(dice, again, new Dictionary<string, DiceTotal>(sent.VariablesExact));
                return again.Draws.SequenceEqual(sent.Draws);
            });
        }
    }
}
