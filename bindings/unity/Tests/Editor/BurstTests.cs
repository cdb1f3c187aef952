using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using NUnit.Framework;

namespace DiceCore.Tests
{
    /// <summary>Burst warns (BC1370) of each throw that it compiles into a player. This follows the calls as it does.</summary>
    [TestFixture]
    public class BurstTests
    {
        private static readonly Dictionary<short, OpCode> Codes =
            typeof(OpCodes).GetFields().Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value);

        [Test]
        public void NoCallThatAJobCanMakeReachesAThrow()
        {
            const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
            var calls = new[] { typeof(DiceRoll), typeof(DiceRng), typeof(DiceRngExtensions) }
                .SelectMany(type => type.GetMembers(Declared).OfType<MethodBase>())
                .Where(method => method.GetParameters().All(parameter => IsUnmanaged(parameter.ParameterType)))
                .Where(method => !(method is MethodInfo info) || IsUnmanaged(info.ReturnType))
                // It words its refusal, which makes it managed code.
                .Where(method => method.Name != nameof(DiceRng.FromBytes))
                .ToArray();
            CollectionAssert.IsSubsetOf(new[] { ".ctor", "Roll", "NextInt", "PickWeighted", "Shuffle" }, calls.Select(call => call.Name).ToArray());
            Assert.IsEmpty(Throwers(calls));
        }

        [Test]
        public void AThrowBehindACallIsFound() =>
            CollectionAssert.Contains(Throwers(typeof(DiceRoll).GetMethod("Roll", new[] { typeof(IRandomSource) })), "DiceRoll.RollFrom");

        private static bool IsUnmanaged(Type type) => (type.IsByRef ? type.GetElementType() : type).IsValueType;

        private static bool IsLeftOutOfAPlayer(MethodBase method) => method.GetCustomAttributes(false).Any(attribute =>
            attribute.GetType().FullName == "Unity.Burst.BurstDiscardAttribute"
            || attribute is ConditionalAttribute { ConditionString: "ENABLE_UNITY_COLLECTIONS_CHECKS" });

        private static List<string> Throwers(params MethodBase[] roots)
        {
            var (waiting, seen, throwers) = (new Stack<MethodBase>(roots), new HashSet<MethodBase>(), new List<string>());
            while (waiting.TryPop(out var method))
            {
                var isCompiled = method.Module == typeof(DiceRoll).Module && !IsLeftOutOfAPlayer(method) && seen.Add(method);
                var bytes = (isCompiled ? method.GetMethodBody()?.GetILAsByteArray() : null) ?? Array.Empty<byte>();
                for (var at = 0; at < bytes.Length;)
                {
                    var code = Codes[bytes[at] == 0xFE ? (short)(0xFE00 | bytes[at + 1]) : bytes[at]];
                    at += code.Size;
                    if (code == OpCodes.Throw)
                    {
                        throwers.Add($"{method.DeclaringType.Name}.{method.Name}");
                    }
                    else if (code.OperandType == OperandType.InlineMethod)
                    {
                        var arguments = method.IsGenericMethod ? method.GetGenericArguments() : null;
                        waiting.Push(method.Module.ResolveMethod(BitConverter.ToInt32(bytes, at), method.DeclaringType.GetGenericArguments(), arguments));
                    }
                    at += code.OperandType switch
                    {
                        OperandType.InlineNone => 0,
                        OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                        OperandType.InlineVar => 2,
                        OperandType.InlineI8 or OperandType.InlineR => 8,
                        OperandType.InlineSwitch => 4 + (4 * BitConverter.ToInt32(bytes, at)),
                        _ => 4,
                    };
                }
            }
            return throwers;
        }
    }
}
