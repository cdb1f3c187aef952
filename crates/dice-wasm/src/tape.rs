//! How records reach JavaScript: as a run of numbers that `bindings/js/src/tape.ts` reads in place, and
//! one string of all their text. Keys are left out, so each reader there takes the fields in their order.
//!
//! A text is its length in UTF-16 units, a list is its length and then its items, and null is NaN.

use std::cell::RefCell;
use std::fmt::{Display, Write};

use dice_core::Total;
use dice_records::{Fields, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::number::{UnsafeInteger, number, safe};
use crate::spans::Positions;

/// How many numbers, and how many bytes of text, keep their memory for the next record.
const KEPT: usize = 1 << 16;

#[derive(Default)]
pub(crate) struct Tape {
    numbers: Vec<f64>,
    text: String,
    /// Each name of a kind that has ever been written. It crosses as its index here.
    kinds: Vec<&'static str>,
    positions: Positions,
    /// The first number that JavaScript would round.
    too_large: Option<UnsafeInteger>,
}

thread_local! {
    static TAPE: RefCell<Tape> = RefCell::default();
}

/// The text of the record that is on the tape, if it has any.
pub(crate) type Taped = Option<String>;

/// Puts a record on the tape in place of the last. Its spans refer to `notation`.
pub(crate) fn record(
    notation: &str,
    write: impl FnOnce(&mut Tape) -> Result<&mut Tape>,
) -> Result<Taped> {
    TAPE.with_borrow_mut(|tape| {
        tape.start(notation);
        write(tape)?.finish()
    })
}

/// Where the numbers begin, counted in doubles.
#[wasm_bindgen]
pub fn tape_start() -> usize {
    TAPE.with_borrow(|tape| tape.numbers.as_ptr().expose_provenance() / size_of::<f64>())
}

#[wasm_bindgen]
pub fn tape_kind(index: usize) -> String {
    TAPE.with_borrow(|tape| tape.kinds[index].into())
}

impl Tape {
    fn start(&mut self, notation: &str) {
        self.numbers.clear();
        self.numbers.shrink_to(KEPT);
        self.text.clear();
        self.text.shrink_to(KEPT);
        (self.positions, self.too_large) = (Positions::new(notation), None);
    }

    fn finish(&mut self) -> Result<Taped> {
        match self.too_large.take() {
            Some(integer) => Err(integer.into()),
            None => Ok((!self.text.is_empty()).then(|| self.text.clone())),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.numbers[..]) + self.text.len()
    }

    #[inline(always)]
    fn push(&mut self, number: f64) {
        self.numbers.push(number);
    }

    fn push_text(&mut self, text: &str) {
        let start = self.text.len();
        self.text.push_str(text);
        self.end_text(start);
    }

    fn push_shown(&mut self, value: &dyn Display) {
        let start = self.text.len();
        write!(self.text, "{value}").expect("a string takes any text");
        self.end_text(start);
    }

    fn end_text(&mut self, start: usize) {
        let text = &self.text[start..];
        let units = if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
        self.push(units as f64);
    }

    fn push_kind(&mut self, name: &'static str) {
        let known = self.kinds.iter().position(|&kind| std::ptr::eq(kind, name));
        let index = known.unwrap_or_else(|| {
            self.kinds.push(name);
            self.kinds.len() - 1
        });
        self.push(index as f64);
    }

    fn push_number(&mut self, total: Total) {
        match number(total) {
            Ok(number) => self.push(number),
            Err(integer) => _ = self.too_large.get_or_insert(integer),
        }
    }

    /// JavaScript spells a whole number itself. Infinity says that text follows.
    fn push_exact(&mut self, total: Total) {
        if let Some(Ok(whole)) = total.to_integer().map(safe) {
            return self.push(whole as f64);
        }
        self.push(f64::INFINITY);
        self.push_shown(&total);
    }
}

impl<'a, 'tape: 'a> Fields<'a> for &'tape mut Tape {
    // Inlined, so that the compiler keeps only the arm of each field.
    #[inline(always)]
    fn with(self, _: &'static str, value: impl Into<Value<'a>>) -> Self {
        match value.into() {
            Value::Null => self.push(f64::NAN),
            Value::Flag(flag) => self.push(u8::from(flag).into()),
            Value::Count(count) => self.push(count as f64),
            Value::Real(real) => self.push(real),
            Value::Text(text) => self.push_text(&text),
            Value::Kind(name) => self.push_kind(name),
            Value::Texts(texts) => {
                self.push(texts.len() as f64);
                texts.iter().for_each(|text| self.push_text(text));
            }
            Value::Number(total) => self.push_number(total),
            Value::Integers(integers) => {
                self.push(integers.len() as f64);
                integers.iter().for_each(|&integer| self.push_number(integer.into()));
            }
            Value::Exact(total) => self.push_exact(total),
            Value::Position(byte) => self.push(self.positions.at(byte) as f64),
        }
        self
    }

    fn list<T: 'a>(
        mut self,
        _: &'static str,
        items: impl Iterator<Item = T> + Clone + 'a,
        fields: impl Fn(Self, T) -> Self + Clone + 'a,
    ) -> Self {
        let length = self.numbers.len();
        self.push(0.0);
        for item in items {
            self = fields(self, item);
            self.numbers[length] += 1.0;
        }
        self
    }

    fn shown(self, _: &'static str, value: impl Display) -> Self {
        self.push_shown(&value);
        self
    }
}
