//! The text of a roll of several lines, with the comments and the layout that its notation lacks.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::reading::{Form, Reading};
use super::text::{indent_of, split_lines};
use crate::syntax::{MAX_BYTES, is_blank};

impl Reading<'_> {
    /// It is `None` for a roll of one line, and if the comments make the text longer than notation.
    pub(super) fn typed(&self) -> Option<Box<str>> {
        let (Form::Block { lines, .. } | Form::Continued { lines }) = self.form else {
            return None;
        };
        let (head, (last, others)) = (self.line, lines.split_last()?);
        let is_empty = |text: &str| text.chars().all(is_blank);
        let is_indented = |text: &str| !is_empty(text) && indent_of(text) > head.indent;
        // A comment below the last line belongs to the roll only if it is indented too.
        let closing = split_lines(last.with_skipped).skip(1);
        let below = (split_lines(head.with_skipped).skip(1))
            .chain(others.iter().flat_map(|line| split_lines(line.with_skipped)))
            .chain([last.text])
            .chain(closing.take_while(|text| is_empty(text) || is_indented(text)));
        let mut texts: Vec<&str> = below.collect();

        let is_block = matches!(self.form, Form::Block { .. });
        let first = texts.iter().find(|text| is_block && is_indented(text));
        let margin = first.map_or(head.indent, |text| indent_of(text));
        for text in &mut texts {
            let kept = text.char_indices().nth(margin.min(indent_of(text)));
            *text = kept.map_or("", |(start, _)| &text[start..]);
        }
        if !is_block {
            texts.insert(0, self.span.of(head.text));
        }
        let whole = texts.join("\n");
        Some(whole.trim()).filter(|typed| typed.len() <= MAX_BYTES).map(Box::from)
    }
}
