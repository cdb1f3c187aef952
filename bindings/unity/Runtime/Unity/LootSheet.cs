#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace DiceCore
{
    /// <summary>A loot table, and every table that it can reach, as the cells from which the library makes tables.</summary>
    internal sealed class LootSheet<T> : Sheet
    {
        // Comparing any other struct would box it.
        private static readonly bool ComparesWithoutGarbage = !typeof(T).IsValueType || typeof(T).IsEnum || typeof(IEquatable<T>).IsAssignableFrom(typeof(T));

        private readonly LootCells<T> cells;

        public LootSheet(DiceLootTable<T> loot)
            : this(new LootCells<T>(loot))
        {
        }

        private LootSheet(LootCells<T> cells)
            : base(DiceTables.FromRows(cells.Lines, "")) => this.cells = cells;

        public DiceTable Table => Tables.Tables[0].Problem is DiceTableProblem problem ? throw new FormatException(Describe(problem)) : Tables.Tables[0];

        /// <summary>Whether it still rolls as the rows would. If <paramref name="isThorough"/>, its items must have their names too, which makes garbage.</summary>
        public bool IsCurrent(bool isThorough)
        {
            EqualityComparer<T>? items = isThorough || ComparesWithoutGarbage ? EqualityComparer<T>.Default : null;
            foreach (LootCells<T>.Source source in cells.Sources)
            {
                (List<DiceLootRow<T>> rows, DiceLootRow<T>[] before) = (source.Loot.Rows, source.Rows);
                if (rows.Count != before.Length)
                {
                    return false;
                }
                for (int index = 0; index < before.Length; index++)
                {
                    if (!before[index].IsAs(rows[index], items) || (isThorough && LootItem.NameOf(rows[index].Item) != source.Names[index]))
                    {
                        return false;
                    }
                }
                foreach ((object asset, bool wasLost) in source.Held)
                {
                    if (asset.Equals(null) != wasLost)
                    {
                        return false;
                    }
                }
            }
            return true;
        }

        /// <summary>Each item comes from the row as it is now, since <see cref="IsCurrent"/> may not have compared it.</summary>
        public void Translate(DiceDrops rolled, List<DiceLootDrop<T>> drops)
        {
            foreach (DiceDrop drop in rolled)
            {
                drops.Add(new DiceLootDrop<T>(cells.Sources[drop.Row.TableIndex].Loot.Rows[drop.Row.Index].Item, drop.Amount));
            }
        }

        public T ItemOf(string key) =>
            cells.Items.TryGetValue(key, out T item) ? item : throw new ArgumentException($"`{key}` is the key of no item of this table", nameof(key));

        public override string NameOf(string item) => LootItem.NameOf(ItemOf(item));

        public override int? OwnRowOf(DiceTableProblem problem) => problem.Row - cells.Sources[0].FirstRow is int index and >= 0 && index < cells.Sources[0].Rows.Length ? index : null;

        public override string Describe(DiceTableProblem problem)
        {
            if (problem.Column != 1 || cells.Lines[problem.Row - 1][0] != LootCells.BrokenLink)
            {
                return base.Describe(problem);
            }
            LootCells<T>.Source source = SourceAt(problem.Row)!;
            string lost = source.Rows[problem.Row - source.FirstRow].Kind == LootRowKind.Table ? "table" : "asset";
            return $"{PlaceOf(problem)}: its {lost} is not set, or has been deleted\nhint: give it one, remove the row, or set Drops to Nothing";
        }

        public override string PlaceOf(int row, int column)
        {
            string heading = LootCells.Headings[column - 1];
            LootCells<T>.Source? source = SourceAt(row);
            if (source == null)
            {
                return $"the column {heading}";
            }
            string own = $"row {row - source.FirstRow + 1}";
            return source.Rows.Length == 0 ? source.Name : source == cells.Sources[0] ? $"{own}, {heading}" : $"{own} of {source.Name}, {heading}";
        }

        private LootCells<T>.Source? SourceAt(int row) => cells.Sources.LastOrDefault(source => source.FirstRow <= row);
    }
}
