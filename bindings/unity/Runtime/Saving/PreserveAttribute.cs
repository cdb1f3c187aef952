using System;

namespace DiceCore.Saving
{
    /// <summary>Keeps Unity's linker from stripping what only reflection calls. It honours any attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property)]
    internal sealed class PreserveAttribute : Attribute
    {
    }
}
