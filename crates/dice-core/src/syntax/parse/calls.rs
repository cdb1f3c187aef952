//! The functions, by name.

use super::Parser;
use crate::error::{Error, Result, refusal};
use crate::meaning::{Comparison, End, Reader, Unary};
use crate::syntax::ast::{Kind, Rule};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Function {
    OfOne(Unary),
    OfMany(End),
    Table,
    Weighted,
    Repeat,
    /// The flag says whether it takes a second argument, and is `None` if that is optional.
    Read(Reader, Option<bool>),
}

pub(crate) const FUNCTIONS: [(&str, Function); 18] = [
    ("floor", Function::OfOne(Unary::Floor)),
    ("ceil", Function::OfOne(Unary::Ceil)),
    ("round", Function::OfOne(Unary::Round)),
    ("abs", Function::OfOne(Unary::Abs)),
    ("min", Function::OfMany(End::Lowest)),
    ("max", Function::OfMany(End::Highest)),
    ("table", Function::Table),
    ("weighted", Function::Weighted),
    ("repeat", Function::Repeat),
    ("count", Function::Read(Reader::Count(Comparison::Equal), Some(true))),
    ("highest", Function::Read(Reader::Sum(End::Highest), Some(false))),
    ("lowest", Function::Read(Reader::Sum(End::Lowest), Some(false))),
    ("straight", Function::Read(Reader::Straight, Some(false))),
    ("sum_highest", Function::Read(Reader::Sum(End::Highest), Some(true))),
    ("sum_lowest", Function::Read(Reader::Sum(End::Lowest), Some(true))),
    ("nth_highest", Function::Read(Reader::Nth, Some(true))),
    ("set_size", Function::Read(Reader::SetSize, None)),
    ("set_face", Function::Read(Reader::SetFace, None)),
];

impl Parser<'_> {
    pub(super) fn call(&mut self) -> Result<()> {
        let start = self.cursor.position();
        let called = self.function_name()?;
        match called.1 {
            Function::Table | Function::Weighted => {
                self.choice(called.1 == Function::Weighted, start)
            }
            Function::Repeat => self.repeat_call(start),
            Function::Read(..) => self.reader(called, start),
            Function::OfOne(_) | Function::OfMany(_) => {
                let arguments = self.entries(')')?.len();
                self.finish_call(called, arguments, start)
            }
        }
    }

    #[inline(never)]
    fn finish_call(
        &mut self,
        called: &(&str, Function),
        arguments: usize,
        start: usize,
    ) -> Result<()> {
        let kind = match called.1 {
            Function::OfOne(unary) if arguments == 1 => Kind::Unary(unary),
            Function::OfMany(end) if arguments > 1 => Kind::Extreme(end, arguments),
            Function::OfMany(end)
                if matches!(self.ast.nodes[self.last_atom].as_rule(), Some(Rule::Name(_))) =>
            {
                let reader = if end == End::Highest { "highest" } else { "lowest" };
                let error = wrong_arguments(called.0, called.1).at(self.cursor.since(start));
                return Err(
                    error.with_hint(format_args!("for one die of a pool, write `{reader}`"))
                );
            }
            _ => return Err(wrong_arguments(called.0, called.1).at(self.cursor.since(start))),
        };
        self.push(kind, start);
        Ok(())
    }

    /// Reads up to the bracket of a call.
    #[inline(never)]
    fn function_name(&mut self) -> Result<&'static (&'static str, Function)> {
        let found = FUNCTIONS.iter().find_map(|known| {
            let mut ahead = self.cursor;
            let is_call = ahead.eat_all(known.0) && ahead.after_spaces().peek() == Some('(');
            is_call.then(|| (ahead.after_spaces(), known))
        });
        let (bracket, called) = found.ok_or_else(|| self.unexpected_for_value())?;
        self.cursor = bracket;
        Ok(called)
    }
}

#[cold]
fn wrong_arguments(name: &str, function: Function) -> Error {
    match function {
        Function::OfOne(_) => refusal!(Syntax, "`{name}` takes one argument"),
        _ => refusal!(Syntax, "`{name}` takes two or more arguments")
            .with_hint("for the highest or lowest die of a term, write `2d20kh` or `2d20kl`"),
    }
}
