using System.Collections.Generic;
using System.Linq;
using System.Security.Cryptography;

namespace DiceCore.Game
{
    internal static class Audit
    {
        public static bool WasFair(byte[] promise, byte[] secret, IEnumerable<Message> match)
        {
            RandomSource dice = RandomSource.FromBytes(secret);
            using DiceOutcome outcome = new DiceOutcome();
            return SHA256.HashData(secret).SequenceEqual(promise) && match.All(message =>
            {
                message.Roll.RollInto(dice, outcome, message.Stats);
                return outcome.Draws.SequenceEqual(message.Draws);
            });
        }
    }
}
