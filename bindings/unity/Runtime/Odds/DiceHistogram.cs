#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>How often each total of one result was rolled: see <see cref="DiceExpression.Simulate"/>.</summary>
    public sealed partial class DiceHistogram : IEquatable<DiceHistogram>
    {
        internal unsafe DiceHistogram(Native.DiceHistogram* histogram, ReadOnlySlice<string> words)
        {
            DiceHistogramInfo info;
            dice_histogram_info(histogram, &info).Check();
            (Trials, Mean, StdDev) = ((long)info.trials, info.mean, info.std_dev);

            Pool<DiceHistogramRow> rows = new Pool<DiceHistogramRow>();
            fixed (Native.DiceHistogramRow* read = new Native.DiceHistogramRow[info.row_count])
            {
                dice_histogram_rows(histogram, read, info.row_count, null).Check();
                for (int index = 0; index < info.row_count; index++)
                {
                    rows.Add(new DiceHistogramRow(read[index], words));
                }
            }
            Outcomes = rows.Since(0);
        }

        /// <summary>How many rolls it counts.</summary>
        public long Trials { get; }

        /// <summary>Their mean.</summary>
        public double Mean { get; }

        /// <summary>Their standard deviation.</summary>
        public double StdDev { get; }

        /// <summary>A row for each total that was rolled, from the least to the greatest.</summary>
        public ReadOnlySlice<DiceHistogramRow> Outcomes { get; }

        /// <summary>How often <paramref name="value"/> was rolled.</summary>
        public long Count(DiceTotal value)
        {
            (int low, int high) = (0, Outcomes.Count);
            while (low < high)
            {
                int middle = (low + high) / 2;
                (low, high) = Outcomes[middle].Value < value ? (middle + 1, high) : (low, middle);
            }
            return low < Outcomes.Count && Outcomes[low].Value == value ? Outcomes[low].Count : 0;
        }

        /// <summary>Whether both have the same rows.</summary>
        public bool Equals([NotNullWhen(true)] DiceHistogram? other) => other is not null && Outcomes.AsSpan().SequenceEqual(other.Outcomes.AsSpan());

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => Equals(obj as DiceHistogram);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Trials, Outcomes.Count);

        /// <inheritdoc cref="Equals(DiceHistogram)"/>
        public static bool operator ==(DiceHistogram? left, DiceHistogram? right) => Equals(left, right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceHistogram? left, DiceHistogram? right) => !Equals(left, right);
    }
}
