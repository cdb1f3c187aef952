#nullable enable

using System;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>The distribution of one result, computed and not sampled: see <see cref="DiceExpression.Odds(DiceInputs)"/>.</summary>
    /// <remarks>
    /// <para>
    /// Probabilities are within 1e-12 of the truth. They are the same on every platform, but their last
    /// digits may improve between releases. <see cref="Dispose"/> frees its native memory at once; otherwise
    /// the garbage collector does.
    /// </para>
    /// <para>
    /// Reuse it with <see cref="DiceExpression.OddsInto(DiceOdds, DiceInputs)"/>, and neither computing nor reading
    /// makes garbage once it has held as many rows and the same words. Threads may share it, except while it is computed into.
    /// </para>
    /// </remarks>
    public sealed unsafe partial class DiceOdds : IDisposable
    {
        private readonly NativeHandle handle;
        private readonly Pool<string> words = new Pool<string>();
        private readonly Pool<DiceOddsRow> rows = new Pool<DiceOddsRow>();
        private DiceText[] lentWords = Array.Empty<DiceText>();
        private Native.DiceOddsRow[] lentRows = Array.Empty<Native.DiceOddsRow>();
        private DiceOddsInfo info;
        private volatile bool hasRows;

        /// <summary>Empty odds, to compute into.</summary>
        public DiceOdds()
        {
            DicePlugin.Require();
            Native.DiceOdds* odds;
            dice_odds_new(&odds).Check();
            handle = new NativeHandle(odds, nameof(DiceOdds), pointer => dice_odds_free((Native.DiceOdds*)pointer));
        }

        /// <summary>
        /// Whether nothing has been computed into it, or the last attempt failed. Every question then throws
        /// <see cref="InvalidOperationException"/>, so that an earlier answer is never taken for a new one.
        /// </summary>
        public bool IsEmpty => info.row_count == 0;

        /// <inheritdoc cref="DiceSummary.Min"/>
        public DiceTotal? Min => new DiceSummary(Info.summary).Min;

        /// <inheritdoc cref="DiceSummary.Max"/>
        public DiceTotal? Max => new DiceSummary(Info.summary).Max;

        /// <inheritdoc cref="DiceSummary.KnowsBounds"/>
        public bool KnowsBounds => new DiceSummary(Info.summary).KnowsBounds;

        /// <inheritdoc cref="DiceSummary.Mean"/>
        public double Mean => Info.summary.mean;

        /// <summary>The standard deviation.</summary>
        public double StdDev => Info.std_dev;

        /// <summary>The chance of the tail of explosions that was cut, which is below 1e-13.</summary>
        public double Omitted => Info.omitted;

        /// <summary>The words that the roll can be, or none if it is a number. The slice lasts until the odds are computed into again.</summary>
        /// <remarks>Each total is then an index in this list, so the range and the mean tell a person nothing.</remarks>
        public ReadOnlySlice<string> Words => IsEmpty ? throw Empty() : words.Since(0);

        /// <summary>A row for each total that can be rolled, from the least to the greatest. The slice lasts until the odds are computed into again.</summary>
        public ReadOnlySlice<DiceOddsRow> Outcomes
        {
            get
            {
                handle.ThrowIfDisposed();
                if (!hasRows)
                {
                    ReadRows();
                }
                return rows.Since(0);
            }
        }

        private ref DiceOddsInfo Info
        {
            get
            {
                if (IsEmpty)
                {
                    throw Empty();
                }
                return ref info;
            }
        }

        /// <summary>The chance of exactly <paramref name="value"/>.</summary>
        public double Probability(DiceTotal value) => At(value).probability;

        /// <summary>The chance of <paramref name="word"/>, which is matched exactly.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="word"/> is null.</exception>
        /// <exception cref="DiceException">It is not among <see cref="Words"/>.</exception>
        public double ProbabilityOfWord(string word)
        {
            Span<byte> bytes = Utf8.Encode(word ?? throw new ArgumentNullException(nameof(word)), stackalloc byte[Utf8.ScratchSize]);
            using NativeHandle.Loan loan = BeginReading();
            double probability;
            Native.DiceError error;
            fixed (byte* first = bytes)
            {
                DiceStatus status = dice_odds_probability_of_word(loan.As<Native.DiceOdds>(), first, (nuint)bytes.Length, &probability, &error);
                return status == DiceStatus.Ok ? probability : throw new DiceException(new DiceError(&error));
            }
        }

        /// <summary>The chance of <paramref name="value"/> or more.</summary>
        public double AtLeast(DiceTotal value) => At(value).at_least;

        /// <summary>The chance of <paramref name="value"/> or less.</summary>
        public double AtMost(DiceTotal value) => At(value).at_most;

        /// <summary>The least total whose <see cref="AtMost"/> reaches <paramref name="probability"/>: 0.5 gives the median.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="probability"/> is not from 0 to 1.</exception>
        public DiceTotal Quantile(double probability)
        {
            using NativeHandle.Loan loan = BeginReading();
            Native.DiceTotal value;
            DiceStatus status = dice_odds_quantile(loan.As<Native.DiceOdds>(), probability, &value);
            if (status == DiceStatus.InvalidArgument)
            {
                throw new ArgumentOutOfRangeException(nameof(probability), "a probability is from 0 to 1");
            }
            status.Check();
            return new DiceTotal(value);
        }

        /// <summary>The chances that this roll beats, ties or loses to an independent roll of <paramref name="other"/>.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="other"/> is null.</exception>
        /// <exception cref="DiceException">Either roll is a word. Words have no order.</exception>
        public DiceContest Compare(DiceOdds other)
        {
            using NativeHandle.Loan theirs = (other ?? throw new ArgumentNullException(nameof(other))).BeginReading();
            using NativeHandle.Loan ours = BeginReading();
            Native.DiceContest contest;
            DiceStatus status = dice_odds_compare(ours.As<Native.DiceOdds>(), theirs.As<Native.DiceOdds>(), &contest);
            if (status == DiceStatus.NotComparable)
            {
                string message = Utf8.Decode(dice_status_message((int)status));
                throw new DiceException(new DiceError(DiceErrorKind.OutOfRange, message, "compare the chance of each word instead"));
            }
            status.Check();
            return new DiceContest(contest);
        }

        /// <summary>Frees the native memory. Its methods and <see cref="Outcomes"/> then throw <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>Empties the odds, and keeps every other user out until the loan is disposed.</summary>
        internal NativeHandle.Loan BeginWriting()
        {
            NativeHandle.Loan loan = handle.BorrowAlone();
            (info.row_count, hasRows) = (0, false);
            words.Clear();
            rows.Clear();
            return loan;
        }

        /// <param name="odds">The native odds, which have just been computed.</param>
        /// <param name="vocabulary">That of their expression, or null if they cannot be a word.</param>
        internal void Load(Native.DiceOdds* odds, Vocabulary? vocabulary)
        {
            nuint count = 0;
            if (vocabulary != null && dice_odds_words(odds, null, 0, &count) == DiceStatus.BufferTooSmall)
            {
                fixed (DiceText* lent = WithRoom(ref lentWords, (int)count))
                {
                    dice_odds_words(odds, lent, count, null).Check();
                    for (nuint index = 0; index < count; index++)
                    {
                        words.Add(vocabulary.Spell(lent[index]));
                    }
                }
            }
            DiceOddsInfo found;
            dice_odds_info(odds, &found).Check();
            info = found;
        }

        private static InvalidOperationException Empty() =>
            new InvalidOperationException("the DiceOdds are empty: nothing has been computed into them, or the last attempt failed");

        private static T[] WithRoom<T>(ref T[] buffer, int count) =>
            buffer.Length >= count ? buffer : buffer = new T[Math.Max(count, 2 * buffer.Length)];

        private NativeHandle.Loan BeginReading()
        {
            NativeHandle.Loan loan = handle.Borrow();
            if (IsEmpty)
            {
                loan.Dispose();
                throw Empty();
            }
            return loan;
        }

        private Native.DiceOddsRow At(DiceTotal value)
        {
            using NativeHandle.Loan loan = BeginReading();
            Native.DiceTotal total = value.ToNative();
            Native.DiceOddsRow row;
            dice_odds_at(loan.As<Native.DiceOdds>(), &total, &row).Check();
            return row;
        }

        private void ReadRows()
        {
            using NativeHandle.Loan loan = BeginReading();
            lock (rows)
            {
                fixed (Native.DiceOddsRow* read = WithRoom(ref lentRows, (int)info.row_count))
                {
                    dice_odds_rows(loan.As<Native.DiceOdds>(), read, info.row_count, null).Check();
                    // Another thread may have added them meanwhile.
                    for (int index = rows.Count; index < info.row_count; index++)
                    {
                        rows.Add(new DiceOddsRow(read[index], Words));
                    }
                }
                hasRows = true;
            }
        }
    }
}
