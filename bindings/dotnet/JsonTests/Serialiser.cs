using System;
using System.Text.Json;
using JsonNet = Newtonsoft.Json;

namespace DiceCore.Tests
{
    /// <summary>A JSON serialiser with no set-up.</summary>
    internal sealed record Serialiser(Func<object, string> Write, Func<string, Type, object> Read)
    {
        public static readonly Serialiser SystemText = new Serialiser(value => JsonSerializer.Serialize(value), (json, type) => JsonSerializer.Deserialize(json, type));
        public static readonly Serialiser JsonDotNet = new Serialiser(JsonNet.JsonConvert.SerializeObject, JsonNet.JsonConvert.DeserializeObject);
        public static readonly Serialiser[] Both = { SystemText, JsonDotNet };
    }
}
