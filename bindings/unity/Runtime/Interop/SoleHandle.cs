#nullable enable

using System;
using System.Runtime.ConstrainedExecution;
using System.Threading;

namespace DiceCore.Interop
{
    /// <summary>Owns one object of the library that calls change, and lets one call at a time use it.</summary>
    /// <remarks>A use costs one atomic operation, where a <see cref="NativeHandle"/> and a lock cost four.</remarks>
    internal sealed unsafe class SoleHandle : CriticalFinalizerObject, IDisposable
    {
        private const int Idle = 0;
        private const int InUse = 1;
        private const int Freed = 2;

        private readonly string owner;
        private readonly Action<IntPtr> free;
        private IntPtr handle;
        private int state;
        private volatile bool isDisposed;

        public SoleHandle(void* pointer, string owner, Action<IntPtr> free) =>
            (handle, this.owner, this.free) = ((IntPtr)pointer, owner, free);

        ~SoleHandle() => Dispose();

        public void ThrowIfDisposed()
        {
            if (isDisposed)
            {
                Refuse();
            }
        }

        public Use Borrow()
        {
            if (isDisposed || Interlocked.CompareExchange(ref state, InUse, Idle) != Idle)
            {
                Refuse();
            }
            return new Use(this);
        }

        /// <summary>A use that is under way frees the object at its end. If the two miss each other, the collector does.</summary>
        public void Dispose()
        {
            isDisposed = true;
            if (Interlocked.CompareExchange(ref state, Freed, Idle) == Idle)
            {
                free(handle);
                GC.SuppressFinalize(this);
            }
        }

        private void Refuse() => throw (isDisposed
            ? new ObjectDisposedException(owner)
            : new InvalidOperationException($"the {owner} is in use, by another thread or by the roll that called this source"));

        /// <summary>Keeps the object alive, and keeps others from it, until it is disposed.</summary>
        public readonly struct Use : IDisposable
        {
            private readonly SoleHandle lender;

            public Use(SoleHandle lender) => this.lender = lender;

            public T* As<T>()
                where T : unmanaged => (T*)lender.handle;

            /// <summary>Takes another object in place of this one, which the caller then owns.</summary>
            public T* Exchange<T>(T* other)
                where T : unmanaged => (T*)Interlocked.Exchange(ref lender.handle, (IntPtr)other);

            public void Dispose()
            {
                Volatile.Write(ref lender.state, Idle);
                if (lender.isDisposed)
                {
                    lender.Dispose();
                }
            }
        }
    }
}
