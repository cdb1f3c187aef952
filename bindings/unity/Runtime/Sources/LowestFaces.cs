using DiceCore.Interop;

namespace DiceCore
{
    /// <summary>Gives every die its lowest face, for tests and tutorials.</summary>
    /// <remarks>Where that face would go on for ever, it gives the lowest that ends: <c>d6rr1</c> gives 1 and then 2.</remarks>
    public sealed class LowestFaces : IRandomSource
    {
        int IRandomSource.NextInt(int minInclusive, int maxExclusive) =>
            minInclusive + (int)ForeignRoll.DieFor(minInclusive, maxExclusive).lowest_index;
    }
}
