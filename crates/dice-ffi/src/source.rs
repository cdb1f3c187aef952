//! Sources of faces
//!
//! A roll takes its faces from the generator, from a list that you supply or from your callback:
//!
//! `DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = &rng};`

use core::ffi::c_void;

use crate::rng::DiceRng;

/// In `DiceSource.kind`: the generator `rng`.
pub const DICE_SOURCE_KIND_RNG: u32 = 1;
/// In `DiceSource.kind`: the list `faces`, for tutorials, tests and physics dice.
pub const DICE_SOURCE_KIND_FACES: u32 = 2;
/// In `DiceSource.kind`: the callback `draw`.
pub const DICE_SOURCE_KIND_CALLBACK: u32 = 3;
/// In `DiceSource.kind`: the side `DiceDie.highest_index` of every die, for tests and tutorials.
pub const DICE_SOURCE_KIND_HIGHEST: u32 = 4;
/// In `DiceSource.kind`: the side `DiceDie.lowest_index` of every die.
pub const DICE_SOURCE_KIND_LOWEST: u32 = 5;

/// In `DiceSource.flags`: a roll that leaves supplied faces over fails.
pub const DICE_SOURCE_TAKE_ALL_FACES: u32 = 1;
/// In `DiceSource.flags`: the list `faces` is used up first, and only then the source of its kind.
pub const DICE_SOURCE_FACES_FIRST: u32 = 2;

/// A die that is about to be thrown. It lives until the callback returns.
#[derive(Debug)]
#[repr(C)]
pub struct DiceDie {
    /// The faces in written order, or NULL if the die is numbered from 1.
    pub custom_faces: *const i64,
    /// The number of sides, from 1 to `INT32_MAX`.
    pub sides: u32,
    /// The index of the highest face that lets the roll end. That is the die's highest face, unless
    /// this throw is for an rr or an unlimited explosion that the face would continue.
    pub highest_index: u32,
    /// The same for the lowest face.
    pub lowest_index: u32,
    /// For later releases.
    pub reserved: [u32; 1],
}

/// Where a roll takes its faces. Only the fields of its kind and its flags are read.
#[derive(Debug)]
#[repr(C)]
pub struct DiceSource {
    /// A `DICE_SOURCE_KIND_` value.
    pub kind: u32,
    /// `DICE_SOURCE_` bits.
    pub flags: u32,
    /// The generator, which a roll that succeeds advances.
    pub rng: *mut DiceRng,
    /// Faces in draw order, each as the die shows it. When they run out, the roll fails with
    /// `DICE_STATUS_FACES_EXHAUSTED`: throw the die that the error names, add its face and roll again.
    pub faces: *const i64,
    /// The length of `faces`.
    pub face_count: usize,
    /// How many of `faces` earlier rolls took. A roll starts here, and advances it if it succeeds.
    pub faces_taken: usize,
    /// Throws `die` and returns the index of its face, from 0 and below `die->sides`. Any other
    /// answer, such as -1, stops the roll with `DICE_STATUS_SOURCE_FAILED`. It runs on the rolling
    /// thread, and may call DiceCore. It must not change the roll's inputs, nor read or write its
    /// outputs, `outcome` and `error` included. It must return: no exception or `longjmp` may leave it.
    pub draw: Option<unsafe extern "C" fn(context: *mut c_void, die: *const DiceDie) -> i32>,
    /// Passed to `draw`.
    pub context: *mut c_void,
    /// Must be 0.
    pub reserved: [u64; 4],
}
