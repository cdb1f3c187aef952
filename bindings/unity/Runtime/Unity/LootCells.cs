#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace DiceCore
{
    internal static class LootCells
    {
        /// <summary>The item of a lost row. No table has this key, so the library makes it a problem at that row.</summary>
        public const string BrokenLink = "[[lost]]";

        // Under `Chance`, chances that total 100% are refused with the advice to change a heading, which a designer cannot do here.
        public static readonly string[] Headings = { "Item", "Weight", "Own chance", "Amount", "Unique", "Table" };

        /// <summary>Text for a name that differs from all that are <paramref name="taken"/>, and that no cell reads as a link, notation or a comment.</summary>
        /// <remarks>A saved deck knows its rows by these keys, so their form is permanent.</remarks>
        public static string NewKey(string name, Dictionary<string, int> taken)
        {
            string key = $"'{Regex.Replace(name, "[^A-Za-z0-9]", letter => letter.Value == " " ? "_" : $"%{(int)letter.Value[0]:X4}")}'";
            taken.TryGetValue(key, out int earlier);
            taken[key] = earlier + 1;
            return earlier == 0 ? key : FormattableString.Invariant($"{key} {earlier + 1}");
        }
    }

    /// <summary>The rows of a loot table, and of every table that it can reach, written out as text.</summary>
    internal sealed class LootCells<T>
    {
        private readonly Dictionary<object, string> keys = new Dictionary<object, string>();
        private readonly Dictionary<string, int> itemKeys = new Dictionary<string, int>(StringComparer.Ordinal);

        // The library matches the names of tables in any letter case.
        private readonly Dictionary<string, int> tableKeys = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase);

        public LootCells(DiceLootTable<T> loot)
        {
            KeyOfTable(loot, "Loot");
            // The list grows as links are met.
            for (int index = 0; index < Sources.Count; index++)
            {
                Write(Sources[index]);
            }
        }

        public List<string[]> Lines { get; } = new List<string[]> { LootCells.Headings };

        /// <summary>In the order of the library's tables.</summary>
        public List<Source> Sources { get; } = new List<Source>();

        public Dictionary<string, T> Items { get; } = new Dictionary<string, T>();

        private void Write(Source source)
        {
            source.FirstRow = Lines.Count + 1;
            if (source.Rows.Length == 0)
            {
                Lines.Add(new[] { "", "", "", "", "", keys[source.Loot] });
            }
            foreach (DiceLootRow<T> row in source.Rows)
            {
                string item = row.IsLost ? LootCells.BrokenLink
                    : row.Table is DiceLootAsset<T> asset ? $"[[{KeyOfTable(asset.Loot, asset.name)}]]"
                    : row.Kind == LootRowKind.Nothing || LootItem.IsNothing(row.Item) ? "-"
                    : KeyOfItem(row.Item);
                Lines.Add(new[] { item, row.Weight, row.Chance, row.Amount, row.IsUnique ? "yes" : "", keys[source.Loot] });
            }
        }

        private string KeyOfTable(DiceLootTable<T> loot, string name)
        {
            if (!keys.TryGetValue(loot, out string key))
            {
                keys[loot] = key = LootCells.NewKey(name, tableKeys);
                Sources.Add(new Source(loot, name));
            }
            return key;
        }

        private string KeyOfItem(T item)
        {
            if (!keys.TryGetValue(item!, out string key))
            {
                keys[item!] = key = LootCells.NewKey(LootItem.NameOf(item), itemKeys);
                Items[key] = item;
            }
            return key;
        }

        /// <summary>One table, with its rows and the names of their items as they were when they were written.</summary>
        internal sealed class Source
        {
            public Source(DiceLootTable<T> loot, string name)
            {
                (Loot, Name, Rows) = (loot, name, loot.Rows.ToArray());
                Names = Array.ConvertAll(Rows, row => LootItem.NameOf(row.Item));
                Held = Rows.Where(row => row.Held != null).Select(row => (row.Held!, row.IsLost)).ToArray();
            }

            public DiceLootTable<T> Loot { get; }

            public string Name { get; }

            public DiceLootRow<T>[] Rows { get; }

            public string[] Names { get; }

            public (object Asset, bool WasLost)[] Held { get; }

            /// <summary>The number of its first row among all the lines.</summary>
            public int FirstRow { get; set; }
        }
    }
}
