//! A label or name that a caller asks for, and that the text has only in another letter case or spacing.

use super::ast::Kind;
use super::{Parsed, is_blank};
use crate::error::{Result, refusal};

impl Parsed {
    pub(crate) fn check_label(&self, label: &str) -> Result<()> {
        let labels = self.ast.nodes.iter().filter_map(|node| match node.kind {
            Kind::Label { text, .. } => Some(text.of(&self.text)),
            _ => None,
        });
        check("label", label, labels)
    }

    pub(crate) fn check_name(&self, name: &str) -> Result<()> {
        check("name", name, self.tree.names.iter().map(|name| name.as_str()))
    }
}

fn check<'a>(
    what: &str,
    asked: &str,
    mut known: impl Iterator<Item = &'a str> + Clone,
) -> Result<()> {
    if known.clone().any(|known| known == asked) {
        return Ok(());
    }
    let Some(near) = known.find(|known| letters(known).eq(letters(asked))) else { return Ok(()) };
    Err(refusal!(UnknownName, "this roll has no {what} {asked:?}, but it has \"{near}\"")
        .with_hint(format_args!("a {what} is matched exactly, so ask for \"{near}\"")))
}

/// A caller may also have given the marks that stand around it in notation, or the NUL of a C string.
fn letters(text: &str) -> impl Iterator<Item = char> {
    let is_mark = |typed: char| is_blank(typed) || matches!(typed, '_' | '@' | '[' | ']' | '\0');
    text.chars().filter(move |&typed| !is_mark(typed)).flat_map(char::to_lowercase)
}
