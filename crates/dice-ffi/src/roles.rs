//! The part that a die played

use dice_core::Role;

use crate::boundary::{Buffer, guard};
use crate::error::DiceStatus;
use crate::outcome::{DiceOutcome, result_of};

/// The die's value went into the total, through any arithmetic around it.
pub const DICE_ROLE_ADDS: u32 = 1;
/// The die's value was taken from the total, as that of the `d4` in `d20-d4` is.
pub const DICE_ROLE_SUBTRACTS: u32 = 2;
/// The die added 1 to the total, alone or with the other dice of its entry.
pub const DICE_ROLE_COUNTS_FOR: u32 = 3;
/// The die took 1 from the total in the same way.
pub const DICE_ROLE_COUNTS_AGAINST: u32 = 4;
/// The die settled something, such as a comparison, a row or a number of dice, and gave no value.
pub const DICE_ROLE_DECIDES: u32 = 5;
/// The die was dropped, or a count or a reader passed it over, or nothing used its name.
pub const DICE_ROLE_UNUSED: u32 = 6;

/// Writes a `DICE_ROLE_` number for each die of a result, in the order of its dice. Later releases
/// may add roles. Unlike most calls on an outcome, this allocates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_roles(
    outcome: *const DiceOutcome,
    result: usize,
    roles: *mut u32,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = result_of(outcome, result)?.roles();
        Buffer::new(roles, capacity, needed, "roles")?.fill(all.map(number))
    })
}

fn number(role: Role) -> u32 {
    match role {
        Role::Adds => DICE_ROLE_ADDS,
        Role::Subtracts => DICE_ROLE_SUBTRACTS,
        Role::CountsFor => DICE_ROLE_COUNTS_FOR,
        Role::CountsAgainst => DICE_ROLE_COUNTS_AGAINST,
        Role::Decides => DICE_ROLE_DECIDES,
        Role::Unused => DICE_ROLE_UNUSED,
        _ => unreachable!("a role has no number"),
    }
}

#[test]
fn every_role_has_its_own_number() {
    assert!(Role::ALL.iter().map(|&role| number(role)).is_sorted_by(|a, b| a < b));
}
