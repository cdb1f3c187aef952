//! `deal`, and its cards.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::take;

use super::{Commas, Diceless, Opening, Parser};
use crate::error::{Error, Result, refusal};
use crate::meaning::{Amount, Deck, Sides, Stack, Symbols};
use crate::syntax::ast::{Kind, Subject, literal_at_end};
use crate::syntax::parse::two_meanings::ambiguous;

const FORMS: &str = "write it as in `deal(5, 4: 2..14)` or `deal(7, 24: \"land\", 36: \"spell\")`";

/// A deal, as far as it has been read.
struct Dealing {
    count: Amount,
    stacks: Vec<Stack>,
    symbols: Vec<Box<[u16]>>,
    operands: u16,
}

impl Parser<'_> {
    #[inline(never)]
    pub(super) fn deal(&mut self, start: usize) -> Result<()> {
        self.check_dice_may_stand(self.cursor.since(start))?;
        let (outer, open) = (self.scope, self.open(Commas::Separate)?);
        self.expression(Opening::Alone)?;
        let mut dealing = self.begin_deck()?;
        while self.eat_spaced(',') {
            let first = self.cursor.peek();
            match first {
                Some('(') => self.diceless_bracket(Diceless::Copies)?,
                Some('@') => self.variable()?,
                _ => {}
            }
            self.stack(matches!(first, Some('(' | '@')), &mut dealing)?;
        }
        self.close(')', open, &outer)?;
        self.finish_deal(&mut dealing, start)
    }

    /// The number of cards has just been read.
    #[inline(never)]
    fn begin_deck(&mut self) -> Result<Box<Dealing>> {
        match self.cursor.after_spaces().peek() {
            Some(',') => {}
            Some('.') => {
                return Err(self.no_card("`deal` takes a number of cards before the cards"));
            }
            _ => {
                return Err(
                    self.missing("`deal` takes a number of cards, and then the cards", FORMS)
                );
            }
        }
        if let Some(count @ ..0) = literal_at_end(&self.ast.nodes) {
            let error =
                refusal!(OutOfRange, "a number of cards cannot be negative, and this is {count}");
            return Err(error.at(self.ast.nodes[self.ast.nodes.len() - 1].span));
        }
        let literal =
            self.ast.nodes.pop_if(|last| last.integer().is_some()).and_then(|last| last.integer());
        let (count, operands) =
            (literal.map_or(Amount::Operand(0), Amount::Literal), literal.is_none().into());
        Ok(Box::new(Dealing { count, stacks: Vec::new(), symbols: Vec::new(), operands }))
    }

    /// Reads the cards after a comma. Copies that are not literal have just been read.
    #[inline(never)]
    fn stack(&mut self, has_copies: bool, dealing: &mut Dealing) -> Result<()> {
        let start = self.cursor.position();
        let (mut copies, mut low) = (Amount::Literal(1), None);
        if has_copies {
            if !self.eat_spaced(':') {
                return Err(self.no_card(
                    "a variable or a bracket gives the copies of a card, so a colon follows it",
                ));
            }
            copies = Amount::Operand(dealing.operands);
            dealing.operands += 1;
        } else if let Some(number) = self.signed_whole("a card or its copies")? {
            if self.eat_spaced(':') { copies = Amount::Literal(number) } else { low = Some(number) }
        }
        let values = if low.is_none() && self.cursor.peek() == Some('"') {
            dealing
                .symbols
                .push(self.face()?.ok_or_else(|| self.no_card("a symbol must follow `+`"))?);
            (dealing.symbols.len() as i64, dealing.symbols.len() as i64)
        } else {
            let low = low.map_or_else(|| self.card(), Ok)?;
            (low, if self.eat_dots() { self.card()? } else { low })
        };
        dealing.stacks.push(Stack { copies, values });
        let (low, high) = values;
        let error = if ![0, dealing.stacks.len()].contains(&dealing.symbols.len()) {
            refusal!(Syntax, "a deck has numbers or symbols, but not both")
        } else if low > high {
            refusal!(OutOfRange, "this range starts above its end")
                .with_hint(format_args!("write `{high}..{low}`"))
        } else if self.cursor.after_spaces().is_at("-") {
            refusal!(Syntax, "a range of cards has two dots").with_hint(FORMS)
        } else {
            return Ok(());
        };
        Err(error.at(self.cursor.since(start)))
    }

    fn card(&mut self) -> Result<i64> {
        let card = self.signed_whole("a card")?;
        card.ok_or_else(|| {
            self.no_card("a card is a whole number, a range, or a word in double quotes")
        })
    }

    #[cold]
    fn no_card(&self, message: &str) -> Error {
        refusal!(Syntax, "{message}").at(self.cursor.after_spaces().next_span()).with_hint(FORMS)
    }

    #[inline(never)]
    fn finish_deal(&mut self, dealing: &mut Dealing, start: usize) -> Result<()> {
        let Dealing { count, operands, .. } = *dealing;
        let (stacks, symbols) = (take(&mut dealing.stacks), take(&mut dealing.symbols));
        let symbols = (!symbols.is_empty()).then(|| Symbols(symbols.into()));
        let is_counted = symbols.is_none() && count != Amount::Literal(1);
        let sides = Sides::Deck(Box::new(Deck { stacks: stacks.into(), symbols }));
        let term = self.term(Subject::Dice { count, sides, is_percent: false }, operands, start);
        let (mut next, deal) =
            (self.cursor.after_spaces(), self.quote(start, self.cursor.position()));
        let sign = next.position();
        if next.comparison().is_some() && is_counted && term.stands_alone {
            let test = self.quote_rest(sign);
            return Err(ambiguous(
                next.since(sign),
                "this comparison may test the total or count the cards",
            )
            .with_hint(
                "to test the total, put the deal in brackets; to count, put both in `count(...)`",
            )
            .offer("to test the total, write", format_args!("({deal}) {test}"))
            .offer("to count, write", format_args!("count({deal} {test})")));
        }
        if self.cursor.peek().is_some_and(|next| "kdrs".contains(next))
            && self.cursor.keyword().is_none()
        {
            return Err(refusal!(InvalidModifier, "a deal takes no modifiers")
                .at(self.cursor.next_span())
                .with_hint("read its cards, as in `sum_highest(deal(5, 1..10), 3)`"));
        }
        self.push(Kind::Term(term), start);
        Ok(())
    }
}
