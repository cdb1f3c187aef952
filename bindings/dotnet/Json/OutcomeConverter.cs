#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Serialization;
using static DiceCore.Saving.OutcomeRecord;

namespace DiceCore.Saving
{
    /// <summary>Stores a <see cref="DiceOutcome"/> as an <see cref="OutcomeRecord"/> in System.Text.Json.</summary>
    internal sealed class OutcomeConverter : JsonConverter<DiceOutcome>
    {
        public override DiceOutcome Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
        {
            JsonElement json = JsonElement.ParseValue(ref reader);
            DiceOutcome outcome = new DiceOutcome();
            try
            {
                new OutcomeRecord
                {
                    Version = Member(json, Names.Version)?.GetInt32(),
                    Text = Member(json, Names.Text)?.GetString(),
                    Variables = Member(json, Names.Variables)?.EnumerateArray().Select(ReadVariable).ToArray(),
                    Draws = Member(json, Names.Draws)?.EnumerateArray().Select(face => face.GetInt64()).ToArray(),
                    ThrownAgain = Member(json, Names.ThrownAgain)?.EnumerateArray().Select(die => die.GetInt32()).ToArray(),
                    DrawLimit = Member(json, Names.DrawLimit)?.GetInt32(),
                }.ReplayInto(outcome);
                return outcome;
            }
            // The second is how an element refuses to be read as another kind of value.
            catch (Exception cause) when (cause is FormatException or InvalidOperationException)
            {
                outcome.Dispose();
                throw DiceJsonConverter.CannotRead(typeToConvert, cause);
            }
        }

        public override void Write(Utf8JsonWriter writer, DiceOutcome value, JsonSerializerOptions options)
        {
            writer.WriteStartObject();
            writer.WriteNumber(Names.Version, CurrentVersion);
            writer.WriteString(Names.Text, value.Text);
            WriteList(writer, Names.Variables, value.VariablesExact, variable =>
            {
                writer.WriteStartObject();
                writer.WriteString(Names.Key, variable.Key);
                if (variable.Value.IsInteger)
                {
                    writer.WriteNumber(Names.Value, variable.Value.Numerator);
                }
                else
                {
                    writer.WriteString(Names.Value, variable.Value.ToString());
                }
                writer.WriteEndObject();
            });
            WriteList(writer, Names.Draws, value.Draws, writer.WriteNumberValue);
            WriteList(writer, Names.ThrownAgain, value.ThrownAgain, writer.WriteNumberValue);
            if (value.DrawLimit is int limit)
            {
                writer.WriteNumber(Names.DrawLimit, limit);
            }
            writer.WriteEndObject();
        }

        private static JsonElement? Member(JsonElement json, string name) =>
            OtherForms.Member(json, name) is { ValueKind: not JsonValueKind.Null } value ? value : null;

        private static Variable ReadVariable(JsonElement json) =>
            new Variable { Key = Member(json, Names.Key)?.GetString(), Value = Member(json, Names.Value)?.ToString() };

        private static void WriteList<T>(Utf8JsonWriter writer, string name, IEnumerable<T> items, Action<T> write)
        {
            writer.WriteStartArray(name);
            foreach (T item in items)
            {
                write(item);
            }
            writer.WriteEndArray();
        }
    }
}
