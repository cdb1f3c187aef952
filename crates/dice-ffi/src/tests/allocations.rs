use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use super::{ok, seeded, source_of};
use crate::deck::*;
use crate::description::*;
use crate::drops::*;
use crate::expression::*;
use crate::inputs::{DiceInputs, DiceVariable};
use crate::outcome::*;
use crate::roll::*;
use crate::tables::*;
use crate::text::DiceText;
use crate::total::DiceTotal;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it only passes each call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        System.dealloc(pointer, layout);
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn the_counter_counts() {
    assert_eq!(allocations(|| drop(std::hint::black_box(Box::new(1)))), 1);
}

#[test]
fn a_dice_roll_never_allocates() {
    let mut roll = DiceRoll { dice_count: 0, face_count: 0, modifier: 0 };
    let (mut rng, mut total, mut faces, mut text) = (seeded(1), 0, [0; 100], [0; 32]);
    let faces = faces.as_mut_ptr();
    // SAFETY: every pointer is to a local of its type and size.
    let count = allocations(|| unsafe {
        ok(dice_roll_parse(c"100d6+5".as_ptr(), &mut roll, null_mut()));
        ok(dice_roll_roll(&roll, &mut rng, &mut total));
        ok(dice_roll_roll_faces(&roll, &mut rng, &mut total, faces, 100, null_mut()));
        ok(dice_roll_roll_from(
            &roll,
            &mut source_of(&mut rng),
            &mut total,
            faces,
            100,
            null_mut(),
            null_mut(),
        ));
        ok(dice_roll_print(&roll, text.as_mut_ptr(), text.len(), null_mut()));
    });
    assert_eq!(count, 0);
}

#[test]
fn a_warm_expression_or_table_never_allocates() {
    let variable = DiceVariable { name: c"str".as_ptr(), name_length: 3, value: 2 };
    let wholes = DiceInputs {
        flags: 0,
        draw_limit: 0,
        work_limit: 0,
        variables: &variable,
        variable_count: 1,
        slot_values: null(),
        slot_count: 0,
        doubles: null(),
        totals: null(),
        reserved: [0; 2],
        #[cfg(target_pointer_width = "32")]
        reserved_on_32_bits: 0,
    };
    let (double, total) = (1.0 / 3.0, DiceTotal { numerator: 25, denominator: 10 });
    roll_each_without_allocating(&DiceInputs { doubles: &double, ..wholes });
    roll_each_without_allocating(&DiceInputs { totals: &total, ..wholes });
    roll_each_without_allocating(&wholes);

    let by_slot = DiceInputs { variable_count: 0, slot_count: 1, ..wholes };
    for inputs in
        [DiceInputs { doubles: &double, ..by_slot }, DiceInputs { totals: &total, ..by_slot }]
    {
        roll_without_allocating("if chance(@crit%) then 2*between(4, 9) else 0", &inputs);
        drop_without_allocating(&inputs);
    }
}

fn roll_each_without_allocating(inputs: &DiceInputs) {
    for notation in [
        "2d6+5",
        "4d6r!k3[fire]+@str",
        "{500d6ek9,d8}kh",
        "300xd20+@str; 4dF",
        "let @n = d20 in if @n == 20 then 4d6[fire] else if @n+@str >= 3 then 2d6 else 0",
        r#"table(2d6+floor(@str), ..6: "miss", 7..9: "weak hit", 10..: "strong hit")"#,
        "let @p = 40d6 in set_size(@p) + straight(@p) + sum_highest(@p, 3)",
        r#"count(9d{"hit", "hit"+"surge", ""} == "hit") + repeat(3, weighted(1: 0, 3: 2d6))"#,
        "let @hp = 300, @rounds = 0 while @hp > 0 do @hp = @hp - 2d6, @rounds = @rounds + 1 in @rounds",
        "chance(@str%) * between(40, 45) + weighted(0.5: 1, @str: 2)",
        r#"deal(5, 4: 2..14) + count(deal(7, 24: "land", 36: "spell") == "land")"#,
    ] {
        roll_without_allocating(notation, inputs);
    }
    drop_without_allocating(inputs);
}

fn roll_without_allocating(notation: &str, inputs: &DiceInputs) {
    let (mut expression, mut outcome) = (null_mut(), null_mut());
    let mut totals = Vec::with_capacity(301);
    let (totals, mut breakdown) = (totals.as_mut_ptr(), MaybeUninit::uninit());
    let mut texts = MaybeUninit::<[DiceText; 3]>::uninit();
    let (mut description, mut pieces) = (null_mut(), MaybeUninit::uninit());
    // SAFETY: every pointer is to a local of its type and size, or is a live handle.
    unsafe {
        let text = notation.as_ptr().cast();
        ok(dice_expression_parse(text, notation.len(), &mut expression, null_mut()));
        ok(dice_outcome_new(&mut outcome));
        ok(dice_description_new(&mut description));
        let mut roll = || {
            let (mut rng, mut total) = (seeded(1), 0);
            // C++ asks for the number of results before each roll.
            ok(dice_expression_info(expression, MaybeUninit::uninit().as_mut_ptr()));
            if !notation.contains(';') {
                ok(dice_expression_roll(expression, &mut rng, inputs, &mut total, null_mut()));
            }
            let (source, needed, error) = (&mut source_of(&mut rng), null_mut(), null_mut());
            ok(dice_expression_roll_totals(expression, source, inputs, totals, 301, needed, error));
            ok(dice_expression_roll_into(expression, source, inputs, outcome, error));
            ok(dice_outcome_breakdown(outcome, breakdown.as_mut_ptr()));
            let word = (*breakdown.assume_init().results).word as usize;
            ok(dice_outcome_text(outcome, word, texts.as_mut_ptr().cast()));
            ok(dice_outcome_words(outcome, 0, texts.as_mut_ptr().cast(), 3, needed));
            ok(dice_outcome_describe(outcome, 0, 0, description, pieces.as_mut_ptr(), error));
        };
        roll();
        assert_eq!(allocations(roll), 0, "{notation}");
        dice_description_free(description);
        dice_outcome_free(outcome);
        dice_expression_free(expression);
    }
}

fn drop_without_allocating(inputs: &DiceInputs) {
    let file = "Table,Item,Weight,Amount,Unique\nBoss,gold,1,3d6*10,\nBoss,[[Gems]],3,2,yes\n\
                Gems,quartz,6,1-3,\nGems,ruby,@str,,\n";
    let (mut tables, mut table, mut deck, mut drops) = (null_mut(), null(), null_mut(), null_mut());
    let (mut list, error) = (MaybeUninit::uninit(), null_mut());
    // SAFETY: every pointer is to a local of its type and size, or is a live handle.
    unsafe {
        ok(dice_tables_from_bytes(file.as_ptr().cast(), file.len(), null(), 0, &mut tables, error));
        ok(dice_tables_table(tables, 0, &mut table));
        ok(dice_deck_new(table, &mut deck, error));
        ok(dice_drops_new(&mut drops));
        let mut roll = || {
            let (mut rng, list) = (seeded(1), list.as_mut_ptr());
            let source = &mut source_of(&mut rng);
            for _ in 0..20 {
                ok(dice_table_roll_into(table, source, inputs, drops, list, error));
                ok(dice_deck_draw_into(deck, source, inputs, drops, list, error));
                ok(dice_checksum_add_drops(&mut 0, drops));
            }
        };
        roll();
        assert_eq!(allocations(roll), 0);
        dice_drops_free(drops);
        dice_deck_free(deck);
        dice_tables_free(tables);
    }
}
