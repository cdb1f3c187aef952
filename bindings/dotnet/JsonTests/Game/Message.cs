using System.Collections.Generic;

namespace DiceCore.Game
{
    internal sealed record Message(DiceExpression Roll, Dictionary<string, long> Stats, long[] Draws, int[] ThrownAgain)
    {
        public static Message Of(DiceExpression roll, DiceOutcome outcome) =>
            new Message(roll, new Dictionary<string, long>(outcome.Variables), outcome.Draws.ToArray(), outcome.ThrownAgain.ToArray());

        public void Rebuild(DiceOutcome outcome) => Roll.Replay(Draws, ThrownAgain, outcome, Stats);
    }
}
