//! `count` and the other readers of a pool.

use super::foreign::TWO_COUNTS;
use crate::error::{Error, Result, refusal};
use crate::meaning::{End, Reader};
use crate::span::Span;
use crate::syntax::ast::{Rule, literal_at_end};
use crate::syntax::characters::nesting;
use crate::syntax::cursor::begins_comparison;
use crate::syntax::hints::up_to_end;
use crate::syntax::parse::arithmetic::Before;
use crate::syntax::parse::calls::Function;
use crate::syntax::parse::{Commas, Diceless, Opening, Parser};

impl Parser<'_> {
    #[inline(never)]
    pub(crate) fn reader(&mut self, called: &(&str, Function), start: usize) -> Result<()> {
        let (outer, open) = (self.scope, self.open_reader(called.1)?);
        self.sum(Before::Start)?;
        let (reader, has_argument) = self.after_pool(called, open)?;
        match reader {
            Reader::Count(_) => self.sum(Before::Operator)?,
            _ if has_argument => self.expression(Opening::Alone)?,
            _ => {}
        }
        self.check_argument(reader, has_argument)?;
        self.close(')', open, &outer)?;
        self.push_rule(Rule::Read { reader, has_argument }, start);
        Ok(())
    }

    #[inline(never)]
    fn open_reader(&mut self, function: Function) -> Result<Span> {
        let is_count = matches!(function, Function::Read(Reader::Count(_), _));
        let needs_k = !is_count && matches!(function, Function::Read(_, Some(true)));
        let open = self.open(if needs_k { Commas::Separate } else { Commas::InDoubt })?;
        (self.scope.start, self.scope.opening) = (self.cursor.position(), Opening::Pooled);
        self.scope.reader_sign = if is_count { self.last_comparison() } else { None };
        Ok(open)
    }

    /// Where the last comparison directly inside this bracket begins.
    fn last_comparison(&self) -> Option<u16> {
        let (mut ahead, mut depth, mut last) = (self.cursor, 0, None);
        while let Some(next) = ahead.peek().filter(|_| depth >= 0) {
            let sign = ahead.position();
            // In `d6!==6` the `!` explodes.
            if depth == 0
                && begins_comparison(next)
                && !ahead.is_at("!==")
                && ahead.comparison().is_some()
            {
                last = Some(sign as u16);
                continue;
            }
            depth += nesting(next);
            ahead.skip_token();
        }
        last
    }

    /// Reads up to the argument, and says whether there is one.
    #[inline(never)]
    fn after_pool(&mut self, called: &(&str, Function), open: Span) -> Result<(Reader, bool)> {
        let &(name, Function::Read(reader, takes_argument)) = called else { unreachable!() };
        let pool = self.quote(open.end(), self.cursor.position());
        let mut ahead = self.cursor.after_spaces();
        let (here, next, comparison) = (ahead.next_span(), ahead.peek(), ahead.comparison());
        self.scope.diceless = Some(Diceless::Argument);
        let error = match (reader, comparison, next) {
            (Reader::Count(_), Some(_), _)
                if self.scope.reader_sign != Some(here.start() as u16) =>
            {
                refusal!(Syntax, "`count` takes one comparison").with_hint(TWO_COUNTS)
            }
            (Reader::Count(_), Some(test), _) => {
                self.cursor = ahead.after_spaces();
                return Ok((Reader::Count(test), true));
            }
            (Reader::Count(_), _, Some(')' | ',')) => {
                refusal!(Syntax, "`count` needs a comparison")
                    .with_hint(format_args!("write it as in `count({pool} >= 5)`"))
            }
            (_, Some(_), _) => {
                refusal!(Syntax, "`{name}` takes no comparison").with_hint(format_args!(
                    "put it after the bracket; to count dice, write it as in `count({pool} >= 5)`"
                ))
            }
            (_, _, Some(',')) if takes_argument == Some(false) => {
                one_argument(name, reader, self.quote_arguments(open))
            }
            (_, _, Some(')')) if takes_argument == Some(true) => {
                refusal!(Syntax, "`{name}` takes a pool and a number of dice")
                    .with_hint(format_args!("write it as in `{name}({pool}, 2)`"))
            }
            (Reader::Count(_), ..) => {
                return self.close(')', open, &self.scope.clone()).map(|()| (reader, true));
            }
            _ => return Ok((reader, self.eat_spaced(','))),
        };
        Err(error.at(here))
    }

    fn quote_arguments(&self, open: Span) -> &str {
        up_to_end(self.quote(open.end(), self.notation.len()), false)
    }

    #[inline(never)]
    fn check_argument(&self, reader: Reader, has_argument: bool) -> Result<()> {
        let k = literal_at_end(&self.ast.nodes).filter(|_| has_argument);
        let Some((k, last)) = k.zip(self.ast.nodes.last()) else { return Ok(()) };
        reader.k(k.into()).map(drop).map_err(|error| error.at(last.span))
    }
}

#[cold]
fn one_argument(name: &str, reader: Reader, arguments: &str) -> Error {
    let error = refusal!(Syntax, "`{name}` takes one pool of dice");
    let Reader::Sum(end) = reader else {
        return error.with_hint("join dice with `+`, as in `straight(2d6 + 3d8)`");
    };
    let function = if end == End::Highest { "max" } else { "min" };
    error.with_hint(format_args!(
        "for the {name} of several numbers, write `{function}({arguments})`; to add the {name} few dice of a pool, write it as in `sum_{name}(4d6, 3)`"
    ))
}
