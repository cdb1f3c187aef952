#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace DiceCore
{
    /// <summary>What a row drops. It is stored, because Unity offers no way to tell a deleted asset from an empty field.</summary>
    internal enum LootRowKind
    {
        Item = 0,
        Table = 1,
        Nothing = 2,
    }

    /// <summary>One row of a <see cref="DiceLootTable{T}"/>. Its weight, chance and amount are read as the cells of a spreadsheet are.</summary>
    /// <remarks>It is immutable, and is not declared readonly only because Unity serialises no readonly field.</remarks>
    /// <typeparam name="T">The game's type of item.</typeparam>
    [Serializable]
    public struct DiceLootRow<T>
    {
        private static readonly bool HoldsAssets = typeof(UnityEngine.Object).IsAssignableFrom(typeof(T));

        [SerializeField] private LootRowKind kind;
        [SerializeField] private T item;

        // An asset, because Unity cannot serialise a class that holds its own type.
        [SerializeField] private DiceLootAsset<T>? table;
        [SerializeField] private string? weight;
        [SerializeField] private string? chance;
        [SerializeField] private string? amount;
        [SerializeField] private bool unique;

        /// <summary>A row that drops an item. Null and the empty string drop nothing.</summary>
        public DiceLootRow(T item, string weight = "", string chance = "", string amount = "")
        {
            kind = item is null ? LootRowKind.Nothing : LootRowKind.Item;
            (this.item, table, this.weight, this.chance, this.amount, unique) = (item, null, weight, chance, amount, false);
        }

        /// <summary>What it drops. It is the default value if the row rolls a table or drops nothing.</summary>
        public readonly T Item => kind == LootRowKind.Item ? item : default!;

        /// <summary>The table that it rolls as many times as its amount says, or null.</summary>
        public readonly DiceLootAsset<T>? Table => kind == LootRowKind.Table && !IsLost ? table : null;

        /// <summary>Its share of the table's one pick, such as <c>5</c> or <c>0.5*@luck</c>.</summary>
        public readonly string Weight => weight ?? "";

        /// <summary>Its own chance, such as <c>25%</c>, <c>1 in 128</c> or <c>always</c>.</summary>
        public readonly string Chance => chance ?? "";

        /// <summary>How many it drops, such as <c>1-3</c> or <c>3d6*10</c>. Empty text is 1.</summary>
        public readonly string Amount => amount ?? "";

        /// <summary>Whether the rolls of its <see cref="Table"/> pick no row twice.</summary>
        public readonly bool IsUnique => unique && kind == LootRowKind.Table;

        internal readonly LootRowKind Kind => kind;

        /// <summary>Whether it is meant to drop an asset or to roll a table, and has none.</summary>
        internal readonly bool IsLost =>
            kind == LootRowKind.Table ? LootItem.IsNothing(table) : kind == LootRowKind.Item && HoldsAssets && LootItem.IsNothing(item);

        /// <summary>The same row, which rolls another table in place of dropping its item.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="table"/> is null.</exception>
        public readonly DiceLootRow<T> WithTable(DiceLootAsset<T> table, bool isUnique = false)
        {
            DiceLootRow<T> row = this;
            (row.kind, row.table, row.unique) = (LootRowKind.Table, table != null ? table : throw new ArgumentNullException(nameof(table)), isUnique);
            return row;
        }

        /// <summary>The asset or the table that it must not lose, or null.</summary>
        internal readonly object? Held => kind == LootRowKind.Table ? table : kind == LootRowKind.Item && HoldsAssets ? item : null;

        /// <summary>Whether it is unedited. Each roll asks this of every row, and an unedited cell mostly has the very same object.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal readonly bool IsAs(in DiceLootRow<T> other, EqualityComparer<T>? items) =>
            kind == other.kind && unique == other.unique && ReferenceEquals(table, other.table)
            && (ReferenceEquals(weight, other.weight) || weight == other.weight)
            && (ReferenceEquals(chance, other.chance) || chance == other.chance)
            && (ReferenceEquals(amount, other.amount) || amount == other.amount)
            && (items == null || kind != LootRowKind.Item || items.Equals(item, other.item));
    }
}
