using DiceCore.Interop;

namespace DiceCore
{
    /// <summary>Gives every die its highest face, for tests and tutorials.</summary>
    /// <remarks>Where that face would go on for ever, it gives the highest that ends: <c>d6!</c> gives 6 and then 5.</remarks>
    public sealed class HighestFaces : IRandomSource
    {
        int IRandomSource.NextInt(int minInclusive, int maxExclusive) =>
            minInclusive + (int)ForeignRoll.DieFor(minInclusive, maxExclusive).highest_index;
    }
}
