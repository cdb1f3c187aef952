//! Reads files of cases: the shared ones in `testdata/`, and those beside these tests.

use std::fmt::{Debug, Display};
use std::iter::from_fn;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde_json::Value;

pub(crate) fn repository_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

/// The text of a file in `testdata/`.
pub(crate) fn text_of(file: &str) -> String {
    std::fs::read_to_string(repository_path("testdata").join(file)).unwrap()
}

/// The rows of a tab-separated file in `testdata/`.
pub(crate) fn rows<const N: usize>(file: &str) -> Vec<[String; N]> {
    rows_of(&text_of(file))
}

/// The rows of tab-separated text, without its comments.
pub(crate) fn rows_of<const N: usize>(text: &str) -> Vec<[String; N]> {
    let rows: Vec<[String; N]> = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').map(String::from).collect::<Vec<_>>().try_into().unwrap())
        .collect();
    assert!(!rows.is_empty(), "there are no cases");
    rows
}

pub(crate) fn list<T: FromStr<Err: Debug>>(text: &str) -> Vec<T> {
    text.split(',').filter(|item| !item.is_empty()).map(|item| item.parse().unwrap()).collect()
}

pub(crate) fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The cases of a file in `testdata/` that has one in JSON on each line but its first.
pub(crate) fn json_cases(file: &str) -> Vec<Value> {
    let cases: Vec<Value> =
        text_of(file).lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() > 20, "{file}");
    cases
}

/// The refusals of a file that has a blank line before each: the notation, and the lines below it.
pub(crate) fn refusals(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.trim_end().split("\n\n").skip(1).map(|case| case.split_once('\n').unwrap())
}

/// Each line of a file that is not a comment, with the indented lines below it.
pub(crate) fn annotated(file: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let mut lines =
        file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).peekable();
    from_fn(move || {
        Some((lines.next()?, from_fn(|| lines.next_if(|line| line.starts_with(' '))).collect()))
    })
}
