#nullable enable

using System;
using System.Runtime.Serialization;
using DiceCore.Saving;
using static DiceCore.Saving.OutcomeRecord;

namespace DiceCore
{
    // Json.NET stores only the members of a data contract. It reads them into a new outcome, or into one that a property holds already.
    [DataContract]
    public sealed partial class DiceOutcome
    {
        private OutcomeRecord? incoming;

        [Preserve, DataMember(Name = Names.Version)]
        private int? SavedVersion { get => CurrentVersion; set => incoming!.Version = value; }

        [Preserve, DataMember(Name = Names.Text)]
        private string? SavedText { get => Text; set => incoming!.Text = value; }

        [Preserve, DataMember(Name = Names.Variables)]
        private Variable?[]? SavedVariables
        {
            get => Array.ConvertAll(VariablesExact.ToArray(), pair => new Variable { Key = pair.Key, Value = pair.Value.IsInteger ? pair.Value.Numerator : pair.Value.ToString() });
            set => incoming!.Variables = value;
        }

        [Preserve, DataMember(Name = Names.Draws)]
        private long[]? SavedDraws { get => Draws.ToArray(); set => incoming!.Draws = value; }

        [Preserve, DataMember(Name = Names.ThrownAgain)]
        private int[]? SavedThrownAgain { get => ThrownAgain.ToArray(); set => incoming!.ThrownAgain = value; }

        [Preserve, DataMember(Name = Names.DrawLimit, EmitDefaultValue = false)]
        private int? SavedDrawLimit { get => DrawLimit; set => incoming!.DrawLimit = value; }

        [Preserve, OnDeserializing]
        private void BeginReading(StreamingContext context) => incoming = new OutcomeRecord();

        [Preserve, OnDeserialized]
        private void EndReading(StreamingContext context)
        {
            OutcomeRecord record = incoming!;
            incoming = null;
            record.ReplayInto(this);
        }
    }
}
