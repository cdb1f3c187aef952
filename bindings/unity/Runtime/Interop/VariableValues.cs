#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using DiceCore.Native;

namespace DiceCore.Interop
{
    /// <summary>A program's values for variables, of any one type, and how the library is given them.</summary>
    /// <remarks>A float is only widened here. The library makes it a fraction.</remarks>
    internal readonly unsafe ref struct VariableValues
    {
        // In longs, for each variable.
        private const int RoomForName = 3;
        private const int RoomForValue = 2;

        // A dictionary or a function, or null if the values are by slot.
        private readonly object? named;
        private readonly ReadOnlySpan<byte> slots;
        private readonly Kind kind;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public VariableValues(Kind kind, object? named, ReadOnlySpan<byte> slots)
        {
            this.kind = kind;
            this.named = named;
            this.slots = slots;
        }

        /// <summary>The type of each value.</summary>
        public enum Kind
        {
            Integer,
            Float,
            Double,
            Total,
        }

        /// <summary>How many longs <see cref="WriteTo"/> needs for an expression with so many variables.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Room(int variables) =>
            variables * ((named == null ? 0 : RoomForName) + (kind == Kind.Integer ? 0 : RoomForValue));

        /// <summary>The first slot, to pin. Too many floats do not fit the room, so as many zeros stand for them, for the library to refuse.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ref byte Slots(int variables) =>
            ref kind == Kind.Float && slots.Length / sizeof(float) > variables ? ref (new byte[2 * slots.Length])[0] : ref slots.Start();

        /// <param name="inputs">What receives them.</param>
        /// <param name="names">The expression's variables.</param>
        /// <param name="spelling">Those names, which are ASCII, end to end.</param>
        /// <param name="room">As much as <see cref="Room"/> asks for.</param>
        /// <param name="pinned"><see cref="Slots"/>, pinned.</param>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void WriteTo(ref Native.DiceInputs inputs, in ReadOnlySlice<string> names, byte* spelling, long* room, byte* pinned)
        {
            if (named != null)
            {
                WriteNamed(ref inputs, names, spelling, room);
            }
            else if (kind == Kind.Integer)
            {
                inputs.slot_values = (long*)pinned;
                inputs.slot_count = (nuint)slots.Length / sizeof(long);
            }
            else
            {
                WriteFractionSlots(ref inputs, names.Count, room, pinned);
            }
        }

        private void WriteFractionSlots(ref Native.DiceInputs inputs, int variables, long* room, byte* pinned)
        {
            int count = slots.Length / (kind == Kind.Float ? sizeof(float) : kind == Kind.Double ? sizeof(double) : sizeof(DiceTotal));
            bool isCopied = kind != Kind.Double && count <= variables;
            for (int slot = 0; isCopied && slot < count; slot++)
            {
                if (kind == Kind.Float)
                {
                    ((double*)room)[slot] = ((float*)pinned)[slot];
                }
                else
                {
                    // A default total is zero here, and has no denominator there.
                    ((Native.DiceTotal*)room)[slot] = ((DiceTotal*)pinned)[slot].ToNative();
                }
            }
            inputs.slot_count = (nuint)count;
            PointToFractions(ref inputs, isCopied ? room : (void*)pinned);
        }

        private void WriteNamed(ref Native.DiceInputs inputs, in ReadOnlySlice<string> names, byte* spelling, long* room)
        {
            DiceVariable* variables = (DiceVariable*)room;
            long* fractions = room + (RoomForName * names.Count);
            int count = 0;
            foreach (string name in names)
            {
                long whole = 0;
                if (kind == Kind.Integer ? FindInteger(name, out whole) : FindFraction(name, fractions, count))
                {
                    variables[count++] = new DiceVariable { name = spelling, name_length = (nuint)name.Length, value = whole };
                }
                spelling += name.Length;
            }
            inputs.variables = variables;
            inputs.variable_count = (nuint)count;
            PointToFractions(ref inputs, fractions);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void PointToFractions(ref Native.DiceInputs inputs, void* values)
        {
            inputs.doubles = kind is Kind.Float or Kind.Double ? (double*)values : null;
            inputs.totals = kind == Kind.Total ? (Native.DiceTotal*)values : null;
        }

        private bool FindInteger(string name, out long whole)
        {
            if (named is IReadOnlyDictionary<string, int> values && values.TryGetValue(name, out int value))
            {
                whole = value;
                return true;
            }
            long? found = Find<long>(name);
            whole = found.GetValueOrDefault();
            return found.HasValue;
        }

        private bool FindFraction(string name, void* values, int index)
        {
            if (kind == Kind.Total)
            {
                DiceTotal? total = Find<DiceTotal>(name);
                ((Native.DiceTotal*)values)[index] = total.GetValueOrDefault().ToNative();
                return total.HasValue;
            }
            double? number = kind == Kind.Float ? Find<float>(name) : Find<double>(name);
            ((double*)values)[index] = number.GetValueOrDefault();
            return number.HasValue;
        }

        private T? Find<T>(string name)
            where T : struct => named switch
            {
                IReadOnlyDictionary<string, T> values when values.TryGetValue(name, out T value) => value,
                Func<string, T?> valueOf => valueOf(name),
                _ => null,
            };
    }
}
