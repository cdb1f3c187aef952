use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use crate::boundary::kinds::translate;
use crate::boundary::{Failure, guard_reporting};
use crate::error::{DiceError, DiceStatus};

fn text(inline: &[c_char]) -> String {
    let bytes: Vec<u8> = inline.iter().map(|character| character.to_ne_bytes()[0]).collect();
    CStr::from_bytes_until_nul(&bytes).unwrap().to_str().unwrap().to_owned()
}

#[test]
fn a_panic_becomes_a_status() {
    // A panic that reached the end of this function would abort the process.
    unsafe extern "C" fn export(index: usize, error: *mut DiceError) -> DiceStatus {
        guard_reporting(error, || Vec::from([Ok(())]).remove(index))
    }

    let mut error = MaybeUninit::uninit();
    // SAFETY: the error is writable, and is written by a call that fails.
    let (status, error) = unsafe { (export(1, error.as_mut_ptr()), error.assume_init()) };
    assert_eq!((status, error.status), (DiceStatus::Internal, DiceStatus::Internal));
    assert!(text(&error.message).starts_with("DiceCore has a bug: removal index"));
}

#[test]
fn every_export_with_a_status_is_guarded() {
    let mut exports = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        for function in source.split("extern \"C\" fn ").skip(1) {
            let Some((head, body)) = function.split_once(" {\n") else { continue };
            // These are the fast path of `dice_roll_roll`, which cannot panic. The rest is `any_case`.
            let is_fast = head.starts_with("dice_roll_roll(") || head.starts_with("several(");
            if head.ends_with("-> DiceStatus") && !is_fast {
                assert!(body.trim_start().starts_with("guard"), "{head} has no guard");
                exports += 1;
            }
        }
    }
    assert!(exports > 20);
}

#[test]
fn every_kind_of_the_engine_has_its_own_number() {
    for &kind in dice_core::ErrorKind::ALL {
        assert_eq!(format!("{:?}", translate(kind).0), format!("{kind:?}"));
    }
}

#[test]
fn a_long_message_is_cut_between_characters() {
    let error = Failure::new(DiceStatus::Internal, format!("a{}", "骰".repeat(100))).to_error();
    assert_eq!(text(&error.message), format!("a{}", "骰".repeat(84)));
}
