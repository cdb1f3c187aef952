#nullable enable

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;
#if UNITY_5_3_OR_NEWER
using AOT;
#endif

namespace DiceCore.Interop
{
    /// <summary>
    /// Lends any <see cref="IRandomSource"/> to one native call: <see cref="Begin"/>, the call,
    /// <see cref="End"/>, with nothing between them that can throw.
    /// </summary>
    /// <remarks>It points into itself, which is sound because a ref struct stays on the stack.</remarks>
    internal unsafe ref struct SourceCall
    {
        private DiceSource source;
        private Native.DiceRng rng;
        private GCHandle faces;
        private GCHandle foreign;
        private GCHandle thrown;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int DrawFunction(IntPtr context, IntPtr die);

        /// <summary>Whether it is a program's own source, whose roll <see cref="End"/> may refuse after the library has accepted it.</summary>
        public static bool IsForeign(IRandomSource from) => Split(from).Item2 is not (null or RandomSource or HighestFaces or LowestFaces);

        public DiceSource* Begin(IRandomSource from)
        {
            (SuppliedFaces? supplied, IRandomSource? rest) = Split(from);
            if (supplied != null)
            {
                ArraySegment<long> untaken = supplied.Untaken;
                faces = GCHandle.Alloc(untaken.Array, GCHandleType.Pinned);
                source.flags = DICE_SOURCE_FACES_FIRST | (supplied.RefuseLeftovers ? DICE_SOURCE_TAKE_ALL_FACES : 0);
                source.faces = (long*)faces.AddrOfPinnedObject();
                source.faces_taken = (nuint)untaken.Offset;
                source.face_count = (nuint)(untaken.Offset + untaken.Count);
            }
            fixed (SourceCall* self = &this)
            {
                switch (rest)
                {
                    case RandomSource ours:
                        rng = ours.Rng.State;
                        source.kind = DICE_SOURCE_KIND_RNG;
                        source.rng = &self->rng;
                        break;
                    case null:
                        source.kind = DICE_SOURCE_KIND_FACES;
                        break;
                    case HighestFaces:
                        source.kind = DICE_SOURCE_KIND_HIGHEST;
                        break;
                    case LowestFaces:
                        source.kind = DICE_SOURCE_KIND_LOWEST;
                        break;
                    default:
                        source.kind = DICE_SOURCE_KIND_CALLBACK;
                        source.draw = (void*)Callback.Pointer;
                        source.context = self;
                        foreign = GCHandle.Alloc(rest);
                        ForeignRoll.Begin();
                        break;
                }
                return &self->source;
            }
        }

        /// <summary>Advances the source if the roll is to stand, and rethrows what the source threw.</summary>
        /// <param name="from">What <see cref="Begin"/> was given.</param>
        /// <param name="refusal">Why the call failed, or null.</param>
        /// <returns>Why the roll failed, or null if it stands.</returns>
        public DiceError? End(IRandomSource from, DiceError? refusal)
        {
            if (faces.IsAllocated)
            {
                faces.Free();
            }
            if (foreign.IsAllocated)
            {
                foreign.Free();
                refusal = ForeignRoll.End(refusal);
            }
            if (thrown.IsAllocated)
            {
                ExceptionDispatchInfo exception = (ExceptionDispatchInfo)thrown.Target!;
                thrown.Free();
                if (exception.SourceException is DiceException { IsOfSuppliedFaces: true } ofFaces)
                {
                    return ofFaces.Error.PlacedAs(refusal!);
                }
                exception.Throw();
            }
            if (refusal == null)
            {
                (SuppliedFaces? supplied, IRandomSource? rest) = Split(from);
                if (supplied != null)
                {
                    supplied.Taken = (int)source.faces_taken;
                }
                if (rest is RandomSource ours)
                {
                    ours.Rng.State = rng;
                }
            }
            return refusal;
        }

        private static (SuppliedFaces?, IRandomSource?) Split(IRandomSource from) => from switch
        {
            SuppliedFaces supplied => (supplied, null),
            SuppliedFaces.Followed both => (both.Faces, both.Rest),
            _ => (null, from),
        };

        // A class of its own, so that only a program with a source of its own makes a callback.
        private static class Callback
        {
            private static readonly DrawFunction KeptAlive = Draw;
            public static readonly IntPtr Pointer = Marshal.GetFunctionPointerForDelegate(KeptAlive);

            [MonoPInvokeCallback(typeof(DrawFunction))]
            private static int Draw(IntPtr context, IntPtr die)
            {
                SourceCall* call = (SourceCall*)context;
                try
                {
                    return ForeignRoll.Ask((IRandomSource)call->foreign.Target!, (DiceDie*)die);
                }
                catch (Exception exception)
                {
                    // No exception may pass through native frames, so it waits for End.
                    call->thrown = GCHandle.Alloc(ExceptionDispatchInfo.Capture(exception));
                    return -1;
                }
            }
        }
    }
}
