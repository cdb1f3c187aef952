#if !NET5_0_OR_GREATER
namespace System.Runtime.CompilerServices
{
    /// <summary>
    /// Spares a method the clearing of its locals, which for a native error takes longer than a roll. The compiler knows
    /// this attribute by its name. .NET has its own.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class SkipLocalsInitAttribute : Attribute
    {
    }
}
#endif
