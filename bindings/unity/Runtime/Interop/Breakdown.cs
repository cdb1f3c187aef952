#nullable enable

using System;
using System.Runtime.CompilerServices;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore.Interop
{
    /// <summary>A copy of an outcome's native arrays, so that no reader can outlive the memory that it reads.</summary>
    /// <remarks>Its pools are cleared together, so a record makes the slices of its parts from its own version.</remarks>
    internal sealed unsafe class Breakdown
    {
        public readonly Pool<DiceResult> Results = new Pool<DiceResult>();
        public readonly Pool<DiceTerm> Terms = new Pool<DiceTerm>();
        public readonly Pool<RolledDie> Dice = new Pool<RolledDie>();
        public readonly Pool<DiceFace> Faces = new Pool<DiceFace>();

        /// <summary>Those of each result that dropped any.</summary>
        public readonly Pool<RolledDie> KeptDice = new Pool<RolledDie>();

        /// <summary>The words, names and symbols. The records number them from 1.</summary>
        public readonly Pool<string> Texts = new Pool<string>();

        // What the texts are read from, during Load.
        private Native.DiceOutcome* source;
        private Vocabulary? vocabulary;

        public void Clear()
        {
            Results.Clear();
            Terms.Clear();
            Dice.Clear();
            KeptDice.Clear();
            Faces.Clear();
            Texts.Clear();
        }

        /// <summary>Fills the pools, which must be clear.</summary>
        public void Load(DiceOutcome owner, Native.DiceOutcome* outcome, NotationText text, Vocabulary vocabulary)
        {
            DiceBreakdown lent;
            dice_outcome_breakdown(outcome, &lent).Check();
            source = outcome;
            Pool.Store(ref this.vocabulary, vocabulary);
            Span<DiceResult> results = Results.Extend((int)lent.result_count);
            Span<DiceTerm> terms = Terms.Extend((int)lent.term_count);
            for (int index = 0; index < results.Length; index++)
            {
                Native.DiceResult* result = lent.results + index;
                for (int term = (int)result->first_term; term < result->first_term + result->term_count; term++)
                {
                    terms[term].Fill(this, lent.terms + term, result->first_term, text);
                }
                int firstKept = KeptDice.Count, keptCount = LoadDice(&lent, result);
                results[index].Fill(owner, index, result, text.ToRange(result->start, result->end), firstKept, keptCount);
            }
        }

        /// <summary>The text with this number, or null for 0. Only for <see cref="Load"/>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public string? Text(uint number) => number == 0 ? null : LoadTexts(number);

        private string LoadTexts(uint last)
        {
            while (Texts.Count < last)
            {
                DiceText lent;
                dice_outcome_text(source, (nuint)Texts.Count + 1, &lent).Check();
                Texts.Add(vocabulary!.Spell(lent));
            }
            return Texts[(int)last - 1];
        }

        /// <summary>Returns how many are kept.</summary>
        private int LoadDice(DiceBreakdown* lent, Native.DiceResult* result)
        {
            Span<RolledDie> dice = Dice.Extend((int)result->die_count);
            int keptCount = 0;
            for (int index = 0; index < dice.Length; index++)
            {
                DiceRolledDie* die = lent->dice + result->first_die + index;
                dice[index].Fill(this, die, (int)result->first_die + index, result->first_term);
                keptCount += dice[index].IsKept ? 1 : 0;
                for (uint face = die->first_face; face < die->first_face + die->face_count; face++)
                {
                    Faces.Add(new DiceFace(lent->faces + face));
                }
                if (die->symbol_count > 0)
                {
                    LoadTexts(die->first_symbol + die->symbol_count - 1);
                }
            }
            for (int index = 0; keptCount < dice.Length && index < dice.Length; index++)
            {
                if (dice[index].IsKept)
                {
                    KeptDice.Add(dice[index]);
                }
            }
            return keptCount;
        }
    }
}
