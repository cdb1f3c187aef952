#nullable enable

using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DiceCore.Editor
{
    /// <summary>Draws a field as one text box with a <see cref="Preview"/> under it.</summary>
    /// <remarks>It writes only through <see cref="SerializedProperty"/>, which gives undo, prefab overrides and multi-object editing.</remarks>
    internal abstract class TextBoxDrawer : PropertyDrawer
    {
        private const float HistogramHeight = 24;
        private const float WidestBar = 12;
        private const int CharactersInHelpBoxLine = 45;

        private readonly Drafts drafts = new Drafts();

        /// <summary>
        /// Whether the box takes several lines, and each keystroke is stored. Otherwise its one line is read on
        /// Enter, so that half-typed text replaces nothing.
        /// </summary>
        protected virtual bool IsTextArea => false;

        private static float Line => EditorGUIUtility.singleLineHeight;

        private static float Gap => EditorGUIUtility.standardVerticalSpacing;

        public override float GetPropertyHeight(SerializedProperty property, GUIContent label)
        {
            Preview preview = PreviewOf(property);
            return BoxHeight(property) + Gap + HeightOf(preview) + preview.Notes.Sum(note => Gap + HelpBoxHeight(note));
        }

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            label = EditorGUI.BeginProperty(position, label, property);
            string stored = Stored(property);
            string shown = drafts.Find(property.propertyPath, stored)?.Typed ?? stored;
            Preview preview = PreviewOf(property);

            Rect box = new Rect(position.x, position.y, position.width, BoxHeight(property));
            EditorGUI.BeginChangeCheck();
            string typed = IsTextArea ? TextArea(box, label, shown) : EditorGUI.DelayedTextField(box, label, shown);
            bool wasEdited = EditorGUI.EndChangeCheck();

            Rect area = new Rect(position.x, box.yMax + Gap, position.width, HeightOf(preview));
            Draw(area, preview);
            foreach (string note in preview.Notes)
            {
                area = new Rect(area.x, area.yMax + Gap, area.width, HelpBoxHeight(note));
                EditorGUI.HelpBox(area, Preview.AsPlainText(note), MessageType.Warning);
            }
            EditorGUI.EndProperty();

            if (wasEdited)
            {
                drafts.Record(property.propertyPath, stored, typed, TryWrite(property, typed) ? null : Describe(typed.Trim()));
            }
        }

        protected abstract string Read(SerializedProperty property);

        /// <summary>Stores the text, or changes nothing if it is refused.</summary>
        protected abstract bool TryWrite(SerializedProperty property, string text);

        protected abstract Preview Describe(string text);

        private static int LinesIn(string text) => 1 + text.Count(character => character == '\n');

        private static float HelpBoxHeight(string text) => (2 + (text.Length / CharactersInHelpBoxLine)) * Line;

        private static float HeightOf(Preview preview) =>
            preview.IsError ? HelpBoxHeight(preview.Text) : (LinesIn(preview.Text) * Line) + (preview.Bars.Length > 0 ? HistogramHeight : 0);

        private static string TextArea(Rect box, GUIContent label, string text)
        {
            box = EditorGUI.PrefixLabel(box, label);
            // The label has been indented, and the box must not be indented again.
            int indent = EditorGUI.indentLevel;
            EditorGUI.indentLevel = 0;
            string typed = EditorGUI.TextArea(box, text);
            EditorGUI.indentLevel = indent;
            return typed;
        }

        private static void Draw(Rect area, Preview preview)
        {
            string text = Preview.AsPlainText(preview.Text);
            if (preview.IsError)
            {
                EditorGUI.HelpBox(area, text, MessageType.Error);
                return;
            }

            area.xMin += EditorGUIUtility.labelWidth;
            GUI.Label(new Rect(area.x, area.y, area.width, LinesIn(text) * Line), new GUIContent(text, text), EditorStyles.miniLabel);
            Color blue = new Color(0.3f, 0.55f, 0.9f, 1);
            for (int index = 0; index < preview.Bars.Length; index++)
            {
                float width = Math.Min(WidestBar, area.width / preview.Bars.Length);
                float height = (float)Math.Ceiling(preview.Bars[index] * HistogramHeight);
                EditorGUI.DrawRect(new Rect(area.x + (index * width), area.yMax - height, Math.Max(1, width - 1), height), blue);
            }
        }

        private float BoxHeight(SerializedProperty property) => IsTextArea ? LinesIn(Stored(property)) * Line : Line;

        // Empty where the selected objects differ, so that whatever is typed counts as a change to all.
        private string Stored(SerializedProperty property) => property.hasMultipleDifferentValues ? "" : Read(property);

        private Preview PreviewOf(SerializedProperty property)
        {
            string stored = Stored(property);
            try
            {
                return drafts.Find(property.propertyPath, stored)?.Preview
                    ?? (property.hasMultipleDifferentValues ? new Preview("The selected objects differ") : Describe(stored));
            }
            catch (DllNotFoundException missing)
            {
                return new Preview(missing.Message, isError: true);
            }
        }
    }
}
