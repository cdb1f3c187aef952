#nullable enable

using System;
using System.Diagnostics;

namespace DiceCore.Benchmark
{
    internal static class Timer
    {
        // The least time of many short runs is the one that other programs disturbed least.
        // Together they also last long enough for .NET to compile each case with its optimiser.
        private const int Runs = 2000;

        /// <summary>The nanoseconds and the bytes of garbage of each case, for one of the <c>Count</c> things that its run does.</summary>
        public static (double Nanoseconds, double Garbage)[] Time((string Name, int Count, Action Run)[] cases)
        {
            (double Nanoseconds, double Garbage)[] costs = Array.ConvertAll(cases, _ => (double.MaxValue, 0.0));
            for (int run = 0; run < Runs; run++)
            {
                // The cases take turns, so that a slow spell of the machine falls on all of them.
                for (int index = 0; index < cases.Length; index++)
                {
                    long allocated = GC.GetAllocatedBytesForCurrentThread();
                    long start = Stopwatch.GetTimestamp();
                    cases[index].Run();
                    double nanoseconds = 1e9 * (Stopwatch.GetTimestamp() - start) / Stopwatch.Frequency;
                    double garbage = GC.GetAllocatedBytesForCurrentThread() - allocated;
                    costs[index] = (Math.Min(costs[index].Nanoseconds, nanoseconds / cases[index].Count), garbage / cases[index].Count);
                }
            }
            return costs;
        }
    }
}
