// Each line that ends with an error's code would change a copy, and must fail with that error. Every other line must compile.

using System;
using System.Collections.Generic;
using DiceCore;

internal sealed class Copies
{
    private static readonly DiceRng Shared = DiceRng.FromSeed(1);
    private readonly DiceRng readonlyField = DiceRng.FromSeed(1);
    private readonly DiceChecksum readonlyChecksum = default;
    private DiceRng field = DiceRng.FromSeed(1);

    private DiceRng Property { get; set; }

    private DiceChecksum Checksum { get; set; }

    public void EachDraw(Span<int> items)
    {
        Property.NextWord(); // CS0206
        Property.NextInt(0, 6); // CS0206
        Property.NextLong(0, 6); // CS0206
        Property.NextDouble(); // CS0206
        Property.Shuffle(items); // CS0206
        Property.PickWeighted(items); // CS0206
        new DiceRoll(2, 6).Roll(ref Property); // CS0206
    }

    public void EachCopy(in DiceRng lent, List<DiceRng> list, Dictionary<int, DiceRng> map, DiceRng? optional, object boxed)
    {
        readonlyField.NextWord(); // CS0192
        Shared.NextWord(); // CS0199
        lent.NextWord(); // CS8329
        list[0].NextWord(); // CS0206
        map[0].NextWord(); // CS0206
        optional.Value.NextWord(); // CS0206
        optional?.NextWord(); // CS1510
        ((DiceRng)boxed).NextWord(); // CS0445
        Func<ulong> draw = field.NextWord; // CS1113
        foreach (DiceRng item in list)
        {
            item.NextWord(); // CS1657
        }
        readonlyChecksum += 1; // CS0191
    }

    public void EachVariable(DiceRng local, ref DiceRng lent, DiceRng[] array, Span<DiceRng> span, RandomSource source)
    {
        field.NextWord();
        local.NextWord();
        lent.NextWord();
        array[0].NextWord();
        span[0].NextWord();
        source.Rng.NextWord();
        Checksum += 1;
        Console.WriteLine($"{Property} {readonlyField.DrawCount} {Shared.IsSeeded}");
    }
}
