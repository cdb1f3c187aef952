#nullable enable

using System;
using System.Text;
using DiceCore.Native;

namespace DiceCore.Interop
{
    /// <summary>Text on its way to and from the library, which speaks UTF-8.</summary>
    internal static unsafe class Utf8
    {
        /// <summary>The size of a stack buffer that holds everyday text.</summary>
        public const int ScratchSize = 256;

        /// <summary>A native function that writes text to a buffer.</summary>
        public delegate DiceStatus Writer(byte* text, nuint capacity, nuint* needed);

        /// <summary>A native function that lends a list of texts.</summary>
        public delegate DiceStatus Lender(DiceText* texts, nuint capacity, nuint* needed);

        /// <summary>Encodes into <paramref name="scratch"/> if the text fits. A lone surrogate becomes U+FFFD.</summary>
        public static Span<byte> Encode(string text, Span<byte> scratch)
        {
            int length = Encoding.UTF8.GetByteCount(text);
            Span<byte> bytes = length <= scratch.Length ? scratch.Slice(0, length) : new byte[length];
            Encoding.UTF8.GetBytes(text.AsSpan(), bytes);
            return bytes;
        }

        /// <summary>Decodes text that ends with a NUL.</summary>
        public static string Decode(byte* text)
        {
            nuint length = 0;
            while (text[length] != 0)
            {
                length++;
            }
            return Decode(text, length);
        }

        public static string Decode(byte* text, nuint length) =>
            length == 0 ? "" : Encoding.UTF8.GetString(text, checked((int)length));

        public static string Decode(DiceText text) => Decode(text.text, text.length);

        /// <summary>The texts that a function lends.</summary>
        public static Pool<string> ReadAll(Lender lend)
        {
            nuint count = 0;
            _ = lend(null, 0, &count);
            Pool<string> texts = new Pool<string>();
            fixed (DiceText* lent = new DiceText[count])
            {
                lend(lent, count, null).Check();
                for (nuint index = 0; index < count; index++)
                {
                    texts.Add(Decode(lent[index]));
                }
            }
            return texts;
        }

        /// <summary>The text that a function writes, however long.</summary>
        public static string Read(Writer write)
        {
            nuint needed;
            byte* scratch = stackalloc byte[ScratchSize];
            DiceStatus status = write(scratch, ScratchSize, &needed);
            if (status != DiceStatus.BufferTooSmall)
            {
                status.Check();
                return Decode(scratch, needed - 1);
            }
            fixed (byte* text = new byte[needed])
            {
                write(text, needed, &needed).Check();
                return Decode(text, needed - 1);
            }
        }
    }
}
