#if !UNITY_5_3_OR_NEWER
using System;

namespace Unity.Burst
{
    /// <summary>Burst leaves out each call of a method that has this. Unity has its own.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class BurstDiscardAttribute : Attribute
    {
    }
}
#endif
