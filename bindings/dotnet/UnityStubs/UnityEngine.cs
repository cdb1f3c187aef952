// The parts of UnityEngine that the package and the sample use, declared as in Unity's scripting
// reference so that they compile without Unity. Only the members of assets that tests need do anything.
#pragma warning disable CS0626, CS0824, CS1591

using System;

namespace AOT
{
    [AttributeUsage(AttributeTargets.Method)]
    public class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}

namespace Unity.Burst
{
    [AttributeUsage(AttributeTargets.Method | AttributeTargets.Property)]
    public class BurstDiscardAttribute : Attribute { }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public extern string path { get; }
        public extern bool isDirty { get; }

        public extern GameObject[] GetRootGameObjects();
    }

    public class SceneManager
    {
        public static extern Scene GetActiveScene();
    }
}

namespace UnityEngine
{
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeReference : Attribute { }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = false, Inherited = false)]
    public sealed class CreateAssetMenuAttribute : Attribute { }

    public class Object
    {
        public string name { get; set; } = "";
    }

    public class ScriptableObject : Object { }

    public class TextAsset : Object
    {
        public TextAsset(string text) => bytes = System.Text.Encoding.UTF8.GetBytes(text);

        public byte[] bytes { get; }
    }

    public sealed class GameObject : Object
    {
        public extern GameObject(string name);

        public extern T AddComponent<T>() where T : Component;
        public extern T[] GetComponentsInChildren<T>(bool includeInactive);
    }

    public class Texture : Object { }

    public sealed class Texture2D : Texture
    {
        public static extern Texture2D whiteTexture { get; }
    }

    public sealed class SystemInfo
    {
        public static extern string operatingSystem { get; }
    }

    public enum EventType { Repaint = 7 }

    public sealed class Event
    {
        public static extern Event current { get; set; }

        public extern EventType type { get; set; }
    }

    public class Component : Object { }

    public class Behaviour : Component { }

    public class MonoBehaviour : Behaviour { }

    public class Debug
    {
        public static extern void Log(object message);
        public static extern void LogError(object message);
    }

    public struct Color
    {
        public extern Color(float r, float g, float b, float a);

        public static extern Color white { get; }
    }

    public struct Rect
    {
        public extern Rect(float x, float y, float width, float height);

        public extern float x { get; set; }
        public extern float y { get; set; }
        public extern float width { get; set; }
        public extern float height { get; set; }
        public extern float yMin { get; set; }
        public extern float yMax { get; set; }
    }

    public class GUIContent
    {
        public static GUIContent none;

        public extern GUIContent(string text);
        public extern GUIContent(string text, string tooltip);
    }

    public enum TextAnchor { MiddleCenter = 4 }

    public sealed class GUIStyle
    {
        public extern GUIStyle(GUIStyle other);

        public extern TextAnchor alignment { get; set; }
        public extern int fontSize { get; set; }
        public extern bool richText { get; set; }
        public extern bool wordWrap { get; set; }

        public extern float CalcHeight(GUIContent content, float width);
    }

    public sealed class GUISkin
    {
        public extern GUIStyle label { get; set; }
    }

    public sealed class GUILayoutOption { }

    public class GUI
    {
        public static extern bool enabled { get; set; }
        public static extern Color color { get; set; }
        public static extern GUISkin skin { get; set; }

        public static extern bool Button(Rect position, string text);
        public static extern void FocusControl(string name);
        public static extern void DrawTexture(Rect position, Texture image);
        public static extern void Label(Rect position, GUIContent content, GUIStyle style);
    }

    public class GUILayout
    {
        public static extern void BeginArea(Rect screenRect);
        public static extern void EndArea();
        public static extern void BeginHorizontal(params GUILayoutOption[] options);
        public static extern void EndHorizontal();
        public static extern void Label(string text, params GUILayoutOption[] options);
        public static extern bool Button(string text, params GUILayoutOption[] options);
        public static extern string TextField(string text, params GUILayoutOption[] options);
    }

    public sealed class Screen
    {
        public static extern int width { get; }
        public static extern int height { get; }
    }

    public class PlayerPrefs
    {
        public static extern bool HasKey(string key);
        public static extern string GetString(string key);
        public static extern void SetString(string key, string value);
        public static extern void Save();
    }

    public static class JsonUtility
    {
        public static extern string ToJson(object obj);
        public static extern T FromJson<T>(string json);
    }
}
