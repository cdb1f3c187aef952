#nullable enable

using System;
using System.Text.Json;

namespace DiceCore.Saving
{
    /// <summary>
    /// JSON that is not a string: the objects that Json.NET and <c>JsonUtility</c> write, those that any
    /// serialiser writes without a converter, and a total as a number.
    /// </summary>
    internal static class OtherForms
    {
        /// <summary>The <see cref="TextForm"/> of the same value.</summary>
        /// <exception cref="FormatException">The JSON does not hold one.</exception>
        public static string ToText(Type type, JsonElement json)
        {
            if (json.ValueKind == JsonValueKind.Number && type == typeof(DiceTotal))
            {
                return json.GetRawText();
            }
            if (json.ValueKind != JsonValueKind.Object)
            {
                throw new FormatException($"it is stored as a string, and this is {(json.ValueKind == JsonValueKind.Array ? "an array" : json.GetRawText())}");
            }

            string Required(string name) => Field(json, name) ?? throw new FormatException($"the object has no {name}");
            if (type == typeof(DiceRoll))
            {
                string modifier = Field(json, "Modifier") ?? "0";
                return $"{Required("DiceCount")}d{Required("FaceCount")}{(modifier == "0" ? "" : modifier.StartsWith('-') ? modifier : "+" + modifier)}";
            }
            if (type == typeof(DiceTotal))
            {
                return $"{Required("Numerator")}/{Required("Denominator")}";
            }
            if (type == typeof(DiceExpression) || type == typeof(DiceNotation))
            {
                return Field(json, "Notation") ?? Required("Text");
            }
            return (Field(json, "IsSet") ?? Field(json, "IsSeeded")) switch
            {
                _ when Field(json, "State") is string state => state,
                "False" => "",
                "True" => throw new FormatException("the object was saved without the generator's state, which is lost: seed a new generator"),
                _ => throw new FormatException("it is stored as a string, and this is an object"),
            };
        }

        /// <summary>A member of an object, whichever naming policy wrote it.</summary>
        public static JsonElement? Member(JsonElement json, string name)
        {
            foreach (JsonProperty member in json.EnumerateObject())
            {
                if (member.Name.Replace("_", "").Replace("-", "").Equals(name, StringComparison.OrdinalIgnoreCase))
                {
                    return member.Value;
                }
            }
            return null;
        }

        /// <summary>A member's value as text. JSON's null gives the empty string.</summary>
        private static string? Field(JsonElement json, string name) => Member(json, name)?.ToString();
    }
}
