#nullable enable

using System;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using System.Runtime.InteropServices;
using DiceCore.Saving;

namespace DiceCore
{
    /// <summary>An exact total: a fraction in lowest terms, so 7/2 is seven halves. <c>default</c> is zero.</summary>
    [StructLayout(LayoutKind.Sequential)]
    [TypeConverter(typeof(TextConverter))]
    public readonly partial struct DiceTotal : IEquatable<DiceTotal>, IComparable<DiceTotal>, IFormattable
    {
        private readonly long numerator;
        private readonly long denominator;

        /// <summary>The fraction <paramref name="numerator"/> / <paramref name="denominator"/>, reduced.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="denominator"/> is below 1.</exception>
        public DiceTotal(long numerator, long denominator)
        {
            if (denominator < 1)
            {
                throw new ArgumentOutOfRangeException(nameof(denominator), "a denominator is at least 1");
            }
            (long divisor, long rest) = (denominator, Math.Abs(numerator % denominator));
            while (rest != 0)
            {
                (divisor, rest) = (rest, divisor % rest);
            }
            (this.numerator, this.denominator) = (numerator / divisor, denominator / divisor);
        }

        internal DiceTotal(Native.DiceTotal total) => (numerator, denominator) = (total.numerator, total.denominator);

        /// <summary>The numerator, which carries the sign.</summary>
        public long Numerator => numerator;

        /// <summary>The denominator, which is at least 1.</summary>
        public long Denominator => denominator == 0 ? 1 : denominator;

        /// <summary>Whether it is a whole number.</summary>
        public bool IsInteger => Denominator == 1;

        /// <summary>The fraction that a game means by a double or a float: 0.1 and 0.1f are both 1/10, and 1.0 / 3 is 1/3.</summary>
        /// <remarks>About seven digits survive, and a whole number is itself. The answer is the same on every platform and in every release.</remarks>
        /// <exception cref="ArgumentOutOfRangeException">It is NaN, an infinity, or too large or too close to 0 for a total.</exception>
        public static unsafe DiceTotal FromDouble(double value)
        {
            DicePlugin.Require();
            Native.DiceTotal total;
            Native.DiceError error;
            return Native.NativeMethods.dice_total_from_double(value, &total, &error) == Native.DiceStatus.Ok
                ? new DiceTotal(total)
                : throw new ArgumentOutOfRangeException(nameof(value), new DiceError(&error).Message);
        }

        /// <summary>Rounds down, as games do: 7/2 is 3 and -7/2 is -4.</summary>
        public long Floor() => IsInteger ? numerator : Divide(numerator, denominator, out _);

        /// <summary>The <see cref="Floor"/> as an <c>int</c>.</summary>
        /// <exception cref="OverflowException">It does not fit.</exception>
        public int FloorToInt() => checked((int)Floor());

        /// <summary>The total as a double, which may be rounded.</summary>
        public double ToDouble() => (double)numerator / Denominator;

        /// <summary>A whole number, or a fraction such as "5/2".</summary>
        public override string ToString()
        {
            string above = numerator.ToString(CultureInfo.InvariantCulture);
            return IsInteger ? above : above + "/" + denominator.ToString(CultureInfo.InvariantCulture);
        }

        /// <summary>The total in a numeric format: 3/4 as "0.00" is 0.75. With no format, or "G", it is <see cref="ToString()"/>.</summary>
        /// <remarks>A format rounds to the nearest. To round down as a roll does, format its <see cref="Floor"/>.</remarks>
        /// <exception cref="FormatException">The format is unknown, or it is one for integers, such as "D", and the total is not whole.</exception>
        public string ToString(string? format, IFormatProvider? formatProvider = null) =>
            format is null or "" or "G" ? ToString()
            : IsInteger ? numerator.ToString(format, formatProvider)
            // Unlike a double, a decimal holds every digit of the numerator.
            : ((decimal)numerator / denominator).ToString(format, formatProvider);

        /// <inheritdoc/>
        public int CompareTo(DiceTotal other) => Compare(numerator, Denominator, other.numerator, other.Denominator);

        /// <inheritdoc/>
        public bool Equals(DiceTotal other) => numerator == other.numerator && Denominator == other.Denominator;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => obj is DiceTotal other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => unchecked((numerator * 397) + Denominator).GetHashCode();

        /// <summary>A whole number as a total.</summary>
        public static implicit operator DiceTotal(long value) => new DiceTotal(new Native.DiceTotal { numerator = value, denominator = 1 });

        /// <summary>Whether the two are equal.</summary>
        public static bool operator ==(DiceTotal left, DiceTotal right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceTotal left, DiceTotal right) => !left.Equals(right);

        /// <summary>Whether the left is less.</summary>
        public static bool operator <(DiceTotal left, DiceTotal right) => left.CompareTo(right) < 0;

        /// <summary>Whether the left is less or equal.</summary>
        public static bool operator <=(DiceTotal left, DiceTotal right) => left.CompareTo(right) <= 0;

        /// <summary>Whether the left is greater.</summary>
        public static bool operator >(DiceTotal left, DiceTotal right) => left.CompareTo(right) > 0;

        /// <summary>Whether the left is greater or equal.</summary>
        public static bool operator >=(DiceTotal left, DiceTotal right) => left.CompareTo(right) >= 0;

        internal Native.DiceTotal ToNative() => new Native.DiceTotal { numerator = numerator, denominator = Denominator };

        private static long Divide(long above, long below, out long rest)
        {
            long quotient = Math.DivRem(above, below, out rest);
            if (rest < 0)
            {
                (quotient, rest) = (quotient - 1, rest + below);
            }
            return quotient;
        }

        // a/b against c/d by continued fractions, because multiplying across needs 128 bits.
        private static int Compare(long a, long b, long c, long d)
        {
            int byFloor = Divide(a, b, out long left).CompareTo(Divide(c, d, out long right));
            return byFloor != 0 ? byFloor : left == 0 || right == 0 ? left.CompareTo(right) : Compare(d, right, b, left);
        }
    }
}
