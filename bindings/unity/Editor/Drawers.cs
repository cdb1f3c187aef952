#nullable enable

using System;
using UnityEditor;
using static DiceCore.Editor.FieldFormats;

namespace DiceCore.Editor
{
    [CustomPropertyDrawer(typeof(DiceRoll))]
    internal sealed class DiceRollDrawer : TextBoxDrawer
    {
        protected override string Read(SerializedProperty property) =>
            PrintRoll(Array.ConvertAll(RollFields, name => property.FindPropertyRelative(name).intValue));

        protected override bool TryWrite(SerializedProperty property, string text)
        {
            bool isRead = TryReadRoll(text, out int[] numbers);
            for (int index = 0; isRead && index < numbers.Length; index++)
            {
                property.FindPropertyRelative(RollFields[index]).intValue = numbers[index];
            }
            return isRead;
        }

        protected override Preview Describe(string text) => Preview.OfRoll(text);
    }

    [CustomPropertyDrawer(typeof(DiceNotation))]
    internal sealed class DiceNotationDrawer : TextBoxDrawer
    {
        protected override bool IsTextArea => true;

        protected override string Read(SerializedProperty property) => property.FindPropertyRelative(NotationField).stringValue;

        protected override bool TryWrite(SerializedProperty property, string text)
        {
            property.FindPropertyRelative(NotationField).stringValue = text;
            return true;
        }

        protected override Preview Describe(string text) => Preview.OfNotation(text, PreviewRows.TrialValue);
    }

    [CustomPropertyDrawer(typeof(RandomState))]
    internal sealed class RandomStateDrawer : TextBoxDrawer
    {
        protected override string Read(SerializedProperty property) => property.FindPropertyRelative(StateField).stringValue;

        protected override bool TryWrite(SerializedProperty property, string text)
        {
            bool isRead = TryReadState(text, out string state);
            if (isRead)
            {
                property.FindPropertyRelative(StateField).stringValue = state;
            }
            return isRead;
        }

        protected override Preview Describe(string text) => Preview.OfState(text);
    }
}
