using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading;
using NUnit.Framework;

namespace DiceCore.Tests
{
    internal static class Helpers
    {
        /// <summary>The outcome of exactly these faces, with 3 for @str.</summary>
        public static DiceOutcome Rolled(string notation, params long[] faces)
        {
            var outcome = new DiceOutcome();
            using var expression = DiceExpression.Parse(notation);
            expression.RollInto(new SuppliedFaces(faces) { RefuseLeftovers = true }, outcome, new Dictionary<string, int> { ["str"] = 3 });
            return outcome;
        }

        public static DiceError Refusal(TestDelegate call) => Assert.Throws<DiceException>(call).Error;

        public static DiceErrorKind KindOfRefusal(TestDelegate call) => Refusal(call).Kind;

        public static SafeHandle HandleOf(object owner) =>
            (SafeHandle)owner.GetType().GetField("handle", BindingFlags.NonPublic | BindingFlags.Instance).GetValue(owner);

        /// <summary>Runs so many threads at once, and gives each its number.</summary>
        public static void Race(int count, Action<ulong> run)
        {
            var threads = Enumerable.Range(0, count).Select(index => new Thread(() => run((ulong)index))).ToArray();
            Array.ForEach(threads, thread => thread.Start());
            Array.ForEach(threads, thread => thread.Join());
        }

        public static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }
}
