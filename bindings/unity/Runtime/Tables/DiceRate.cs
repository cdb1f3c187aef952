#nullable enable

using DiceCore.Interop;

namespace DiceCore
{
    /// <summary>How often one item drops.</summary>
    public sealed partial record DiceRate
    {
        internal unsafe DiceRate(Native.DiceRate* rate)
        {
            (Item, Chance, Mean) = (Utf8.Decode(rate->item), rate->chance, rate->mean);
            RollsForEvenChance = rate->rolls_for_even_chance == 0 ? null : rate->rolls_for_even_chance;
        }

        /// <summary>The item, as it is written.</summary>
        public string Item { get; }

        /// <summary>The chance that one roll drops any.</summary>
        public double Chance { get; }

        /// <summary>The mean amount that one roll drops, counting the rolls that drop none.</summary>
        public double Mean { get; }

        /// <summary>The fewest rolls that have at least an even chance of dropping any. It is null if the item cannot drop, or if they pass 64 bits.</summary>
        public ulong? RollsForEvenChance { get; }
    }
}
