#nullable enable

using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace DiceCore.Interop
{
    /// <summary>
    /// Owns one object of the library, and lends it to any number of calls that read it or to one that changes it.
    /// It is freed when disposed or collected, but never while borrowed.
    /// </summary>
    /// <remarks>It counts its own loans, because the count of a <see cref="SafeHandle"/> costs more than a roll and knows no sole use.</remarks>
    internal sealed unsafe class NativeHandle : SafeHandle
    {
        private const int Shared = 1;
        private const int Sole = 1 << 29;
        private const int Disposed = 1 << 30;

        private readonly string owner;
        private readonly Action<IntPtr> free;

        // The sum of the loans, and of Disposed once it is.
        private int state;

        public NativeHandle(void* pointer, string owner, Action<IntPtr> free)
            : base(IntPtr.Zero, ownsHandle: true)
        {
            (this.owner, this.free) = (owner, free);
            SetHandle((IntPtr)pointer);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Unlike <see cref="SafeHandle.IsClosed"/>, this does not wait for the calls under way.</summary>
        public bool IsDisposed => state >= Disposed;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void ThrowIfDisposed()
        {
            if (IsDisposed)
            {
                Refuse();
            }
        }

        /// <summary>For a call that only reads the object.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Loan Borrow()
        {
            if (Interlocked.Add(ref state, Shared) >= Sole)
            {
                Return(Shared);
                Refuse();
            }
            return new Loan(this, Shared);
        }

        /// <summary>For a call that changes the object, and so may free memory that another call would read.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Loan BorrowAlone()
        {
            if (Interlocked.CompareExchange(ref state, Sole, 0) != 0)
            {
                Refuse();
            }
            return new Loan(this, Sole);
        }

        protected override void Dispose(bool disposing)
        {
            int before;
            do
            {
                before = state;
            }
            while (Interlocked.CompareExchange(ref state, before | Disposed, before) != before);
            if (before is 0 or Disposed)
            {
                base.Dispose(disposing);
            }
        }

        protected override bool ReleaseHandle()
        {
            free(handle);
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Return(int loan)
        {
            if (Interlocked.Add(ref state, -loan) == Disposed)
            {
                Dispose();
            }
        }

        private void Refuse() => throw (IsDisposed
            ? new ObjectDisposedException(owner)
            : new InvalidOperationException($"the {owner} is in use, by another thread or by the call that ran this code"));

        /// <summary>Keeps the object alive until it is disposed.</summary>
        /// <remarks>.NET is slow to make a native call inside a <c>using</c>, so a hot call that cannot throw disposes it by hand.</remarks>
        public readonly struct Loan : IDisposable
        {
            private readonly NativeHandle lender;
            private readonly int size;

            public Loan(NativeHandle lender, int size) => (this.lender, this.size) = (lender, size);

            public T* As<T>()
                where T : unmanaged => (T*)lender.handle;

            /// <summary>Takes another object in place of one that was borrowed alone, which the caller then owns.</summary>
            public T* Exchange<T>(T* other)
                where T : unmanaged => (T*)Interlocked.Exchange(ref lender.handle, (IntPtr)other);

            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            public void Dispose() => lender.Return(size);
        }
    }
}
