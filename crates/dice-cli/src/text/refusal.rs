use std::ops::Range;

use anstyle::Style;
use dice_core::{Caret, NoteKind};

use super::numbers::short;
use super::{CYAN, RED, STRONG, YELLOW, paint, safe};
use crate::failure::{Place, Refusal};
use crate::remark::Remark;

/// The cause, the text at fault with carets under it, and the hint.
pub(crate) fn error(refusal: &Refusal) -> String {
    let mut text = format!("{} {}", paint(RED.bold(), "error:"), headline(refusal));
    if let Some((input, span)) = &refusal.details.marked
        && !input.trim().is_empty()
    {
        text += &marked(input, span, RED.bold());
    }
    if let Some(hint) = &refusal.hint() {
        text += &format!("\n{} {}", paint(CYAN.bold(), "hint:"), safe(hint));
    }
    text
}

/// What the text does, that text with carets under it, and the spelling of its other meaning.
pub(crate) fn remark(Remark { request, note }: &Remark) -> String {
    let (style, headline) = (YELLOW.bold(), placed(&request.place, note.message()));
    let marked = marked(request.expression.text(), &note.span(), style);
    let mut text = format!("{} {headline}{marked}", paint(style, "note:"));
    if let Some(spelling) = note.spelling() {
        let purpose = match note.kind() {
            NoteKind::CountCanFail => "to count whatever the numbers are",
            NoteKind::NeverRolls => "to avoid this error",
            _ => "for the other meaning",
        };
        text += &format!("\n{} {purpose}, write `{}`", paint(CYAN.bold(), "hint:"), safe(spelling));
    }
    text
}

/// The line of `input` on which `span` begins, with carets under it. One of several has its number.
fn marked(input: &str, span: &Range<usize>, style: Style) -> String {
    // What is missing at the end belongs to the last line that has any text.
    let before = input.get(..span.start.min(input.trim_end().len())).unwrap_or_default();
    let start = before.rfind('\n').map_or(0, |at| at + 1);
    let line = input[start..].lines().next().unwrap_or_default();
    let caret = Caret::new(line, span.start - start..span.end - start).to_string();
    let (line, carets) = caret.split_once('\n').unwrap_or_default();
    let (number, bar) = match input.trim().contains('\n') {
        true => ((before.matches('\n').count() + 1).to_string(), " | "),
        false => (String::new(), ""),
    };
    let blank = " ".repeat(number.len());
    format!("\n  {number}{bar}{}\n  {blank}{bar}{}", safe(line), paint(style, carets))
}

pub(crate) fn warning(refusal: &Refusal) -> String {
    format!("{} {}", paint(YELLOW.bold(), "warning:"), one_line(refusal))
}

/// `file:line:column: message; hint`, as editors and CI services read it.
pub(crate) fn one_line(refusal: &Refusal) -> String {
    match &refusal.hint() {
        Some(hint) => format!("{}; {}", headline(refusal), safe(hint)),
        None => headline(refusal),
    }
}

fn headline(refusal: &Refusal) -> String {
    let swept =
        refusal.details.swept.iter().map(|(name, value)| format!("@{name} = {}", short(*value)));
    let message = match swept.collect::<Vec<_>>().join(" and ") {
        swept if swept.is_empty() => refusal.message.clone(),
        swept => format!("with {swept}, {}", refusal.message),
    };
    placed(&refusal.details.place, &message)
}

fn placed(Place { file, line, column }: &Place, message: &str) -> String {
    let numbers = [line, column].into_iter().flatten().map(|number| format!(":{number}"));
    let place = match (file, line) {
        (Some(file), _) => format!("{file}{}", numbers.collect::<String>()),
        (None, Some(line)) => format!("line {line}"),
        (None, None) => return safe(message),
    };
    format!("{} {}", paint(STRONG, place + ":"), safe(message))
}
