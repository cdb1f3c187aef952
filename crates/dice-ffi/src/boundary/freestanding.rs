//! What Rust's standard library would supply, for a build without it. Memory comes from C.

use core::alloc::{GlobalAlloc, Layout};
use core::panic::PanicInfo;
use core::ptr::null_mut;

unsafe extern "C" {
    safe fn malloc(size: usize) -> *mut u8;
    fn realloc(block: *mut u8, size: usize) -> *mut u8;
    fn free(block: *mut u8);
    safe fn abort() -> !;
}

/// `cargo xtask` compiles each panic to a trap, which leaves this unused.
#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    abort()
}

/// The alignment that every `malloc` gives to a block that is at least as large.
const MALLOC_ALIGNMENT: usize = 8;

/// A block that needs more starts further into a larger one, whose address is stored just before it.
/// Platforms disagree on the name of an aligned `malloc`.
struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

// SAFETY: each block has its layout's size and alignment, and only what `malloc` gave is handed back.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= MALLOC_ALIGNMENT {
            return malloc(layout.pad_to_align().size());
        }
        let outer = malloc(layout.size() + layout.align());
        if outer.is_null() {
            return null_mut();
        }
        // SAFETY: the step is from 8 bytes to the alignment, so both the block and the address fit.
        unsafe {
            let block = outer.add(layout.align() - outer.addr() % layout.align());
            block.cast::<*mut u8>().sub(1).write(outer);
            block
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let is_outer = layout.align() <= MALLOC_ALIGNMENT;
        // SAFETY: `alloc` gave `block` for this layout.
        unsafe { free(if is_outer { block } else { block.cast::<*mut u8>().sub(1).read() }) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: `alloc` gave `block` for this layout, and the caller promises a size that fits one.
        unsafe {
            if layout.align() <= MALLOC_ALIGNMENT {
                return realloc(block, size.next_multiple_of(layout.align()));
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}
