using System;

namespace DiceCore.Game
{
    internal sealed class Tooltip : IDisposable
    {
        private readonly DiceOdds odds = new DiceOdds();

        public double Hit { get; private set; }
        public double Critical { get; private set; }
        public double Kill { get; private set; }
        public double Mean { get; private set; }

        public void Update(DiceExpression attack, DiceInputs stats, int health)
        {
            attack.OddsOfInto("hit", odds, stats);
            Hit = odds.AtLeast(1);
            attack.OddsOfInto("crit", odds, stats);
            Critical = odds.AtLeast(1);
            attack.OddsInto(odds, stats);
            (Kill, Mean) = (odds.AtLeast(health), odds.Mean);
        }

        public void Dispose() => odds.Dispose();
    }
}
