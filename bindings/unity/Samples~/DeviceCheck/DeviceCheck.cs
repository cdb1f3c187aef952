using System;
using DiceCore;
using UnityEngine;

namespace DiceCoreSamples
{
    /// <summary>Covers the first scene with the result of DiceCore's self-test. Delete it when you have read that.</summary>
    public sealed class DeviceCheck : MonoBehaviour
    {
        // The text is sized by the screen, since a phone's pixels are too small for the default font.
        private const int LinesInShortSide = 22;

        private (bool Passed, string Text) result;

        /// <summary>Runs the self-test, and words its result.</summary>
        public static (bool Passed, string Text) Run()
        {
            try
            {
                return DicePlugin.SelfTest(out string failure)
                    ? (true, $"PASSED\n\nDiceCore {DicePlugin.Version} gives the same dice and odds here as on every other platform.")
                    : (false, $"FAILED\n\n{failure}");
            }
            catch (DllNotFoundException missing)
            {
                return (false, $"FAILED\n\n{missing.Message}");
            }
        }

        [RuntimeInitializeOnLoadMethod]
        private static void AddToTheScene() => new GameObject("DiceCore device check").AddComponent<DeviceCheck>();

        private void Start()
        {
            result = Run();
            Debug.Log(result.Text);
        }

        private void OnGUI()
        {
            GUI.color = result.Passed ? new Color(0.05f, 0.35f, 0.15f, 1) : new Color(0.5f, 0.05f, 0.05f, 1);
            GUI.DrawTexture(new Rect(0, 0, Screen.width, Screen.height), Texture2D.whiteTexture);
            GUI.color = Color.white;
            GUIStyle style = new GUIStyle(GUI.skin.label)
            {
                alignment = TextAnchor.MiddleCenter,
                fontSize = Math.Min(Screen.width, Screen.height) / LinesInShortSide,
                richText = false,
                wordWrap = true,
            };
            // The margin keeps it clear of a notch.
            Rect area = new Rect(0.08f * Screen.width, 0, 0.84f * Screen.width, Screen.height);
            GUI.Label(area, new GUIContent($"{result.Text}\n\n{SystemInfo.operatingSystem}"), style);
        }
    }
}
