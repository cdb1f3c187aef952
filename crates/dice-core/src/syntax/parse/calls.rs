//! The functions, by name.

use super::Parser;
use crate::error::{Error, Result, refusal};
use crate::meaning::{Comparison, End, Extreme, Reader, Unary};
use crate::syntax::ast::Kind;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Function {
    OfOne(Unary),
    OfMany(Extreme),
    Between,
    Chance,
    Deal,
    Table,
    Weighted,
    Repeat,
    /// The flag says whether it takes a second argument, and is `None` if that is optional.
    Read(Reader, Option<bool>),
}

pub(crate) const FUNCTIONS: [(&str, Function); 22] = [
    ("floor", Function::OfOne(Unary::Floor)),
    ("ceil", Function::OfOne(Unary::Ceil)),
    ("round", Function::OfOne(Unary::Round)),
    ("abs", Function::OfOne(Unary::Abs)),
    ("min", Function::OfMany(Extreme::At(End::Lowest))),
    ("max", Function::OfMany(Extreme::At(End::Highest))),
    ("clamp", Function::OfMany(Extreme::Clamp)),
    ("between", Function::Between),
    ("chance", Function::Chance),
    ("deal", Function::Deal),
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
            Function::Chance => self.chance(start),
            Function::Deal => self.deal(start),
            Function::OfOne(_) | Function::OfMany(_) | Function::Between => {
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
            Function::Between if arguments == 2 => {
                self.check_dice_may_stand(self.cursor.since(start))?;
                Kind::Between
            }
            Function::OfMany(clamp @ Extreme::Clamp) if arguments == 3 => Kind::Extreme(clamp, 3),
            Function::OfMany(end @ Extreme::At(_)) if arguments > 1 => {
                Kind::Extreme(end, arguments)
            }
            Function::OfMany(Extreme::At(end)) if self.ast.nodes[self.last_atom].is_name() => {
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
        let first = self.cursor.peek().unwrap_or_default();
        let mut known = FUNCTIONS.iter().filter(|known| char::from(known.0.as_bytes()[0]) == first);
        let found = known.find_map(|known| {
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
        Function::Between => refusal!(Syntax, "`between` takes a low bound and a high bound")
            .with_hint("write it as in `between(40, 45)`"),
        Function::OfMany(Extreme::Clamp) => {
            refusal!(Syntax, "`clamp` takes a value, a low bound and a high bound")
                .with_hint("write it as in `clamp(3d6, 5, 15)`")
        }
        _ => refusal!(Syntax, "`{name}` takes two or more arguments")
            .with_hint("for the highest or lowest die of a term, write `2d20kh` or `2d20kl`"),
    }
}
