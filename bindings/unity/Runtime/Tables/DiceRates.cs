#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>How often each item of a table drops. It never changes, and holds nothing to dispose.</summary>
    public sealed partial class DiceRates
    {
        // Made when first needed. Threads that race make equal ones.
        private volatile Dictionary<string, DiceRate>? byItem;

        /// <summary>Copies the rates, and frees them.</summary>
        internal unsafe DiceRates(Native.DiceRates* rates)
        {
            try
            {
                DiceRatesInfo info;
                dice_rates_info(rates, &info).Check();
                Pool<DiceRate> items = new Pool<DiceRate>();
                fixed (Native.DiceRate* lent = new Native.DiceRate[info.item_count])
                {
                    dice_rates_items(rates, lent, info.item_count, null).Check();
                    for (int index = 0; index < info.item_count; index++)
                    {
                        items.Add(new DiceRate(lent + index));
                    }
                }
                (Items, Nothing, Omitted) = (items.Since(0), info.nothing, info.omitted);
            }
            finally
            {
                dice_rates_free(rates);
            }
        }

        /// <summary>Each item that the table or its links have, as it is written and in the order of the file, even if it cannot drop.</summary>
        public ReadOnlySlice<DiceRate> Items { get; }

        /// <summary>The chance that a roll drops nothing at all.</summary>
        public double Nothing { get; }

        /// <summary>The share of a simulation's rolls that passed a limit, and are not counted. It is 0 for computed rates.</summary>
        public double Omitted { get; }

        /// <summary>The rate of the item that is written exactly so.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="item"/> is null.</exception>
        /// <exception cref="DiceException">There is no such item. A slip in its name is not a chance of 0.</exception>
        public DiceRate Find(string item) =>
            TryFind(item, out DiceRate? rate) ? rate : throw new DiceException(new DiceError(DiceErrorKind.UnknownName, $"this table has no item `{item}`"));

        /// <summary>Gives what <see cref="Find"/> does, or returns false.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="item"/> is null.</exception>
        public bool TryFind(string item, [NotNullWhen(true)] out DiceRate? rate)
        {
            _ = item ?? throw new ArgumentNullException(nameof(item));
            return (byItem ??= Items.ToDictionary(each => each.Item)).TryGetValue(item, out rate);
        }
    }
}
