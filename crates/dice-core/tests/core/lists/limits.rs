//! Lists that would take too much time, memory or stack if they were read in the obvious way.

use dice_core::{ErrorKind, RollList};

fn read(text: String) -> RollList {
    // An unoptimised parser needs more than the 64 KiB of a release build.
    let stack = if cfg!(debug_assertions) { 1 << 20 } else { 64 << 10 };
    let read = move || RollList::from_bytes(text.as_bytes()).unwrap();
    std::thread::Builder::new().stack_size(stack).spawn(read).unwrap().join().unwrap()
}

fn assert_only_limits(list: &RollList) {
    assert!(!list.bad_lines().is_empty());
    assert!(list.bad_lines().iter().all(|bad| bad.error().kind() == ErrorKind::Limit));
}

fn chain(length: usize) -> String {
    (0..length).map(|link| format!("n{link} = roll(\"n{}\")\n", link + 1)).collect()
}

#[test]
fn a_long_chain_ends_at_the_limit_on_brackets() {
    let list = read(chain(30_000) + "n30000 = d6");
    assert_eq!(list.entries().len(), 65);
    assert_only_limits(&list);
}

#[test]
fn every_line_of_a_long_circle_is_bad() {
    assert_eq!(read(chain(30_000) + "n30000 = roll(\"n0\")").bad_lines().len(), 30_001);
}

#[test]
fn references_that_double_end_at_the_limit_on_notation() {
    let doubled = (0..100).map(|n| format!("n{} = roll(\"n{n}\")+roll(\"n{n}\")\n", n + 1));
    let list = read(doubled.collect::<String>() + "n0 = d6");
    assert_eq!(list.entries().len(), 13);
    assert_only_limits(&list);
}

#[test]
fn the_text_that_references_write_out_is_limited() {
    let list = read(format!("a = d6[{}]\n", "x".repeat(4090)) + &"roll(\"a\")\n".repeat(1026));
    assert_eq!(list.entries().len(), 1 + 1024);
    assert_only_limits(&list);
    assert!(list.bad_lines()[0].error().message().contains("4 MiB"));
}

#[test]
fn written_out_rolls_are_kept_only_as_text() {
    let start = format!("a = d6[{}]\nb = {}1\n", "x".repeat(4000), "d1r+".repeat(1000));
    let text = start + &"roll(\"a\")\n".repeat(270) + &"roll(\"b\")\n".repeat(50);
    let mut list = RollList::default();
    let memory =
        allocation_counter::measure(|| list = RollList::from_bytes(text.as_bytes()).unwrap());
    assert!(list.bad_lines().is_empty() && memory.bytes_current < 4 << 20, "{memory:?}");
}

#[test]
fn a_block_is_limited_as_any_notation_is() {
    let block = |last: &str| read(format!("A =\n (\n{} {last})", "  1+\n".repeat(10_921)));
    assert_eq!(block("10").find("A").unwrap().notation().len(), 32_768);
    assert_eq!(block("100").find_bad_line("A").unwrap().error().kind(), ErrorKind::Limit);
    assert_eq!(read(" A =\n".repeat(30_000)).bad_lines().len(), 30_000);
}

#[test]
fn a_block_is_read_inside_seven_titles() {
    let nested = |heads| (0..heads).map(|depth| " ".repeat(depth) + "A =\n").collect::<String>();
    let list = read((nested(8) + "          d6\n").repeat(2));
    assert_eq!(list.entries().iter().filter(|entry| entry.name().is_some()).count(), 2);
    let list = read(nested(9) + "          d6");
    assert_eq!(list.bad_lines()[8].error().kind(), ErrorKind::Limit);
}

#[test]
fn a_name_ends_by_the_sixteenth_separator() {
    assert_eq!(read("a:".repeat(16) + "d6").entries().len(), 1);
    assert_only_limits(&read("a:".repeat(17) + "d6"));
    assert_only_limits(&read("a:".repeat(100_000) + "d6"));
    assert_eq!(read(format!("\"{}\",d6", "a,".repeat(100))).entries().len(), 1);
}

#[test]
fn arguments_inside_arguments_end_at_the_limits_of_notation() {
    let nested = |line: &str, depth| {
        read(format!("a = {line}\nb = {}d6{}", "roll(\"a\",x:".repeat(depth), ")".repeat(depth)))
    };
    assert_eq!(nested("@x", 32).entries().len(), 2);
    assert_only_limits(&nested("@x", 300));
    assert_only_limits(&nested("@x+@x", 300));
    assert_only_limits(&nested("if @x then 1 else 0", 100));
}
