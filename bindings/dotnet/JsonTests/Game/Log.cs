using System;
using System.Collections.Generic;
using System.Text;

namespace DiceCore.Game
{
    /// <summary>A combat log in French, in TextMeshPro's markup.</summary>
    internal sealed class Log : IDisposable
    {
        private readonly DiceDescription description = new DiceDescription();
        private readonly Dictionary<string, string> french = new Dictionary<string, string> { ["fire"] = "feu", ["slashing"] = "tranchant", ["str"] = "Force" };

        public StringBuilder Line { get; } = new StringBuilder(1024);

        public void Write(DiceResult result)
        {
            Line.Clear();
            result.DescribeInto(description);
            foreach (DicePiece piece in description.Pieces)
            {
                _ = piece.Kind switch
                {
                    DicePieceKind.DropStart => Line.Append("<s>"),
                    DicePieceKind.DropEnd => Line.Append("</s>"),
                    DicePieceKind.Total => Line.Append("<b>").Append(piece.Text).Append("</b>"),
                    DicePieceKind.Yes => Line.Append("oui"),
                    DicePieceKind.No => Line.Append("non"),
                    DicePieceKind.And => Line.Append("et"),
                    DicePieceKind.Or => Line.Append("ou"),
                    _ when piece.Key != null && french.TryGetValue(piece.Key, out string word) => Line.Append(word),
                    _ => AppendAsText(piece.Text),
                };
            }
        }

        public void Dispose() => description.Dispose();

        private StringBuilder AppendAsText(ReadOnlySpan<char> text)
        {
            foreach (char character in text)
            {
                _ = character == '<' ? Line.Append("<noparse><</noparse>") : Line.Append(character);
            }
            return Line;
        }
    }
}
