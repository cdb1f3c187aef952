#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.Serialization;

namespace DiceCore.Saving
{
    /// <summary>What a serialiser read for a <see cref="DiceOutcome"/>. A member is null if it was missing.</summary>
    internal sealed class OutcomeRecord
    {
        /// <summary>The version that is written, and that of a record which names none.</summary>
        public const int CurrentVersion = 1;

        public int? Version { get; set; }

        public string? Text { get; set; }

        public Variable?[]? Variables { get; set; }

        public long[]? Draws { get; set; }

        public int[]? ThrownAgain { get; set; }

        public int? DrawLimit { get; set; }

        /// <summary>Replaces the contents of <paramref name="outcome"/> with the recorded roll.</summary>
        /// <exception cref="FormatException">The record is damaged or of an unknown version.</exception>
        public void ReplayInto(DiceOutcome outcome)
        {
            if (Version is not (null or CurrentVersion))
            {
                throw new FormatException($"the record has version {Version}, and only {CurrentVersion} is known");
            }
            string text = Text ?? throw Missing(Names.Text);
            long[] draws = Draws ?? throw Missing(Names.Draws);
            int[] thrownAgain = ThrownAgain ?? throw Missing(Names.ThrownAgain);
            DiceInputs inputs = Inputs();
            if (text.Length == 0 && draws.Length == 0)
            {
                outcome.BeginWriting().Dispose();
                return;
            }
            using DiceExpression expression = DiceExpression.Parse(text);
            if (!expression.TryReplay(draws, thrownAgain, outcome, out DiceError? error, inputs))
            {
                throw error.ToFormatException();
            }
        }

        private static FormatException Missing(string name) => new FormatException($"the record has no {name}");

        private static DiceTotal ReadTotal(object value) =>
            (DiceTotal)TextForm.Of(typeof(DiceTotal)).Read(Convert.ToString(value, CultureInfo.InvariantCulture)!);

        private DiceInputs Inputs()
        {
            Dictionary<string, DiceTotal> values = new Dictionary<string, DiceTotal>();
            foreach (Variable? variable in Variables ?? throw Missing(Names.Variables))
            {
                if (variable is not { Key: string name, Value: object value } || !values.TryAdd(name, ReadTotal(value)))
                {
                    throw new FormatException($"each variable needs a {Names.Key} of its own and a {Names.Value}");
                }
            }
            return DrawLimit switch
            {
                null => values,
                < 1 => throw new FormatException($"the {Names.DrawLimit} is at least 1"),
                int limit => DiceInputs.ByName(values).WithDrawLimit(limit),
            };
        }

        /// <summary>The names in JSON, which are permanent. They are spelled as the outcome's properties, so JSON that lists those is a record too.</summary>
        internal static class Names
        {
            public const string Version = "Version";
            public const string Text = "Text";
            public const string Variables = "Variables";
            public const string Draws = "Draws";
            public const string ThrownAgain = "ThrownAgain";
            public const string DrawLimit = "DrawLimit";
            public const string Key = "Key";
            public const string Value = "Value";
        }

        /// <summary>An item of a list and not of a map, because a serialiser's naming policy may change the case of a map's keys.</summary>
        [DataContract]
        internal sealed class Variable
        {
            [Preserve, DataMember(Name = Names.Key)]
            public string? Key { get; set; }

            /// <summary>A whole number, or the text of a fraction, which a reader that knows only whole numbers refuses.</summary>
            [Preserve, DataMember(Name = Names.Value)]
            public object? Value { get; set; }
        }
    }
}
