// System.Text.Json would read each of these as an empty one. It refuses the other unsaved types by itself.

using System.Text.Json.Serialization;
using DiceCore.Saving;

namespace DiceCore.Saving
{
    internal interface IUnsaved : IJsonOnDeserializing
    {
        void IJsonOnDeserializing.OnDeserializing() => throw Unsaved.Refusal(this);
    }
}

namespace DiceCore
{
    public partial struct DiceResult : IUnsaved { }
    public partial struct DiceTerm : IUnsaved { }
    public partial struct RolledDie : IUnsaved { }
    public partial struct DicePart : IUnsaved { }
    public partial class DiceOdds : IUnsaved { }
    public partial struct DiceDrop : IUnsaved { }

    public partial class DiceDeck : IJsonOnSerializing
    {
        void IJsonOnSerializing.OnSerializing() => throw Unsaved.Refusal(this);
    }

    public partial struct ReadOnlySlice<T>
    {
        public partial struct Enumerator : IUnsaved { }
    }
}
