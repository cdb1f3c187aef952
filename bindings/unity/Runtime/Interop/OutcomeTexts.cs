#nullable enable

using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore.Interop
{
    /// <summary>The texts that the records of an outcome give by number, from 1. They are copied as the records are.</summary>
    internal readonly unsafe struct OutcomeTexts
    {
        private readonly Native.DiceOutcome* outcome;
        private readonly Vocabulary vocabulary;
        private readonly Pool<string> copies;

        public OutcomeTexts(Native.DiceOutcome* outcome, Vocabulary vocabulary, Pool<string> copies)
        {
            this.outcome = outcome;
            (this.vocabulary, this.copies) = (vocabulary, copies);
        }

        /// <summary>The text with this number, or null for 0.</summary>
        public string? One(uint number) => number == 0 ? null : Several(number, 1)[0];

        public ReadOnlySlice<string> Several(uint first, uint count)
        {
            if (count == 0)
            {
                return default;
            }
            while (copies.Count < first + count - 1)
            {
                DiceText lent;
                dice_outcome_text(outcome, (nuint)copies.Count + 1, &lent).Check();
                copies.Add(vocabulary.Spell(lent));
            }
            return new ReadOnlySlice<string>(copies, (int)first - 1, (int)count);
        }
    }
}
