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
            Long,
            Int,
            Float,
            Double,
            Total,
        }

        /// <summary>How many longs <see cref="WriteTo"/> needs.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Room(VariableNames variables) =>
            variables.Names.Length * (named != null ? RoomForName + RoomForValue : kind == Kind.Long ? 0 : RoomForValue);

        /// <summary>The first slot, to pin. Too many floats do not fit the room, so as many zeros stand for them, for the library to refuse.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public ref byte Slots(VariableNames variables) =>
            ref kind == Kind.Float && slots.Length / sizeof(float) > variables.Names.Length ? ref (new byte[2 * slots.Length])[0] : ref slots.Start();

        /// <param name="inputs">What receives them.</param>
        /// <param name="variables">Those of the expression or the table.</param>
        /// <param name="spelling">Their <see cref="VariableNames.Spelling"/>, pinned.</param>
        /// <param name="room">As much as <see cref="Room"/> asks for.</param>
        /// <param name="pinned"><see cref="Slots"/>, pinned.</param>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void WriteTo(ref Native.DiceInputs inputs, VariableNames variables, byte* spelling, long* room, byte* pinned)
        {
            if (named != null)
            {
                WriteNamed(ref inputs, variables.Names, spelling, room);
            }
            else if (kind == Kind.Long)
            {
                inputs.slot_values = (long*)pinned;
                inputs.slot_count = (nuint)slots.Length / sizeof(long);
            }
            else
            {
                int count = slots.Length / (kind == Kind.Float ? sizeof(float) : kind == Kind.Total ? sizeof(DiceTotal) : sizeof(double));
                WriteSlots(ref inputs, count, count <= variables.Names.Length ? Widen(pinned, count, room) : pinned);
            }
        }

        private void WriteNamed(ref Native.DiceInputs inputs, string[] names, byte* spelling, long* room)
        {
            DiceVariable* found = (DiceVariable*)(room + (RoomForValue * names.Length));
            int count = kind switch
            {
                Kind.Int => Gather(names, spelling, found, (int*)room),
                Kind.Long => Gather(names, spelling, found, room),
                Kind.Float => Gather(names, spelling, found, (float*)room),
                Kind.Double => Gather(names, spelling, found, (double*)room),
                _ => Gather(names, spelling, found, (DiceTotal*)room),
            };
            WriteSlots(ref inputs, count, Widen(room, count, room));
            if (count < names.Length)
            {
                // Slots have no gaps, and only the library knows whether the call needs a variable that is missing.
                for (int index = 0; index < count; index++)
                {
                    found[index].value = room[index];
                }
                inputs.slot_values = null;
                inputs.slot_count = 0;
                inputs.variables = found;
                inputs.variable_count = (nuint)count;
            }
        }

        /// <summary>Writes the name and the value of each variable that has one, and counts them.</summary>
        private int Gather<T>(string[] names, byte* spelling, DiceVariable* found, T* values)
            where T : unmanaged
        {
            IReadOnlyDictionary<string, T>? dictionary = named as IReadOnlyDictionary<string, T>;
            int count = 0;
            foreach (string name in names)
            {
                if (dictionary != null ? dictionary.TryGetValue(name, out values[count]) : TryAsk(name, out values[count]))
                {
                    found[count].name = spelling;
                    found[count++].name_length = (nuint)name.Length;
                }
                spelling += name.Length;
            }
            return count;
        }

        private bool TryAsk<T>(string name, out T value)
            where T : struct
        {
            T? answer = ((Func<string, T?>)named!)(name);
            value = answer.GetValueOrDefault();
            return answer.HasValue;
        }

        /// <summary>The values in the library's types. It goes backwards, so that they may lie in the room already.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void* Widen(void* values, int count, long* room)
        {
            for (int slot = count - 1; slot >= 0; slot--)
            {
                switch (kind)
                {
                    case Kind.Int:
                        room[slot] = ((int*)values)[slot];
                        break;
                    case Kind.Float:
                        ((double*)room)[slot] = ((float*)values)[slot];
                        break;
                    case Kind.Total:
                        // A default total is zero here, and has no denominator there.
                        ((Native.DiceTotal*)room)[slot] = ((DiceTotal*)values)[slot].ToNative();
                        break;
                    default:
                        return values;
                }
            }
            return room;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void WriteSlots(ref Native.DiceInputs inputs, int count, void* values)
        {
            inputs.slot_count = (nuint)count;
            inputs.slot_values = kind is Kind.Int or Kind.Long ? (long*)values : null;
            inputs.doubles = kind is Kind.Float or Kind.Double ? (double*)values : null;
            inputs.totals = kind == Kind.Total ? (Native.DiceTotal*)values : null;
        }
    }
}
