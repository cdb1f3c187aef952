//! Edits of dice terms: how many dice they have, and their modifiers.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::draft::{Draft, refused};
use super::units::Unit;
use super::{Insert, Part};
use crate::error::{Result, refusal};
use crate::meaning::{Amount, Reader};
use crate::span::Span;
use crate::syntax::ast::{Ast, Kind, Modifier, Node, Rule};
use crate::syntax::characters::plain;
use crate::syntax::parse;
use crate::syntax::survey::Line;
use crate::syntax::{Parsed, hints, is_blank};

impl Parsed {
    pub(crate) fn add_dice(&self, part: Part<'_>, more: i64) -> Result<Option<Self>> {
        let line = Line::new(self);
        let new_count = |count| i128::from(count) + i128::from(more);
        let mut dice = line.picked(part, &|_| false)?;
        dice.retain(|_| more != 0);
        line.edit(&dice, &|node| line.recounted(node, &new_count, &format!("{more:+}")))
    }

    pub(crate) fn multiply_dice(&self, part: Part<'_>, times: u32) -> Result<Option<Self>> {
        let line = Line::new(self);
        let new_count = |count| i128::from(count) * i128::from(times);
        let mut dice = line.multiplied(part)?;
        dice.retain(|_| times != 1);
        line.edit(&dice, &|node| {
            let term = &line.nodes[node];
            if term.dice_count().is_some()
                && !term.modifiers().iter().any(|one| one.action.selects())
            {
                return line.recounted(node, &new_count, &format!("*{times}"));
            }
            // `8d6k3` is not twice `4d6k3`, so a reader, a group, a range or a term that keeps or drops is written out again.
            let (once, mut sum) = (line.insert(node), Draft::of(if times == 0 { "0" } else { "" }));
            for copy in 0..times {
                if sum.is_too_long() {
                    break;
                }
                sum = sum.text(if copy == 0 { "" } else { "+" }).operand(&once.text);
            }
            Ok(Insert { text: sum, is_condition: false, ..once })
        })
    }

    pub(crate) fn add_modifier(&self, part: Part<'_>, modifier: &str) -> Result<Option<Self>> {
        let (line, modifier) = (Line::new(self), modifier.trim_matches(is_blank));
        // Nothing about these dice is literal, so any modifier suits them. An `f` needs a count before it.
        let found = ["(2)d(6)", "(2)d(6)>(1)"].iter().enumerate().find_map(|(own, dice)| {
            let sample = format!("{dice}{modifier}");
            let ast = term_alone(&sample).ok().filter(|ast| modifiers(ast).len() > own)?;
            Some((sample, ast, own))
        });
        let Some((sample, sample_ast, own)) = found else {
            return Err(refusal!(Syntax, "\"{modifier}\" is not a modifier of dice")
                .with_hint("give only what follows the sides, such as `r<=2`, `kh` or `min2`"));
        };
        let variables = sample_ast.nodes.iter().filter_map(|node| match &node.kind {
            Kind::Variable(name) => Some(name.as_str()),
            _ => None,
        });
        let added = &modifiers(&sample_ast)[own..];
        let suits_group = added.iter().all(|one| one.action.suits_group());
        let terms = line.picked(part, &|node| suits_group && node.as_term().is_some())?;
        line.check_nothing_is_hidden(&terms, &variables.collect::<Vec<_>>())?;
        line.edit(&terms, &|node| line.modified(node, (&sample, added)))
    }
}

/// Modifiers, and the text that their spans are in.
type Modifiers<'a> = (&'a str, &'a [Modifier]);

impl Line<'_> {
    /// The [terms](Self::terms) of a part.
    fn picked(&self, part: Part<'_>, is_one_term: &dyn Fn(&Node) -> bool) -> Result<Vec<usize>> {
        let (roots, units) = (self.roots(part)?, self.units(&|_| false));
        let mut counts = self.multipliers(&units);
        counts.retain(|&side| units[side] == Unit::Count);
        Ok(self.terms(&roots, &self.deciders(&roots, &counts), is_one_term))
    }

    /// The terms to roll again, so that the part's dice give a multiple of what they gave.
    fn multiplied(&self, part: Part<'_>) -> Result<Vec<usize>> {
        let mut roots = self.roots(part)?;
        if let Part::Label(_) = part {
            let items: Vec<usize> = self.items().collect();
            let (gives, decides) = (self.makers(&items, &|_| false), self.deciders(&[], &[]));
            let any_gives = roots.iter().any(|&root| gives[root]);
            if let Some(root) =
                roots.iter().find(|&&root| decides[root] && gives[root] == any_gives)
            {
                return Err(self.would_decide(root + 1));
            }
            roots.retain(|&root| !decides[root]);
        }
        let decides = self.deciders(&roots, &[]);
        let gives = self.makers(&roots, &|_| false);
        let is_deal = |node: usize| self.tree[node].deck().is_some();
        let units = self.units(&|node| decides[node] || !gives[node] || is_deal(node));
        let mut terms = self.terms(&roots, &self.deciders(&roots, &self.multipliers(&units)), &|node| {
            matches!(node.as_rule(), Some(Rule::Read { reader, .. }) if !matches!(reader, Reader::Count(_)))
                || matches!(node.kind, Kind::Between)
                || !node.modifiers().is_empty()
        });
        terms.retain(|&term| self.nodes[term].as_term().is_some() || units[term] != Unit::Plain);
        let reads_a_name = |&&term: &&usize| {
            self.nodes[term].as_rule().is_some()
                && self.parsed.within(self.tree.operands(term)[0]).iter().any(Node::is_name)
        };
        match terms.iter().find(reads_a_name) {
            None => Ok(terms),
            Some(&reader) => Err(refusal!(
                Ambiguous,
                "`{}` reads dice that have a name, so it cannot be rolled again",
                self.quote(reader)
            )
            .with_hint("write the dice inside the reader; to enlarge the pool, add dice to it")),
        }
    }

    /// A dice term with a `literal` count changed, or with `arithmetic` after any other count.
    fn recounted(
        &self,
        node: usize,
        literal: &dyn Fn(i64) -> i128,
        arithmetic: &str,
    ) -> Result<Insert> {
        let (dice, span) = (self.quote(node), self.nodes[node].span);
        let text = match (self.nodes[node].dice_count(), self.tree.operands(node).first().copied())
        {
            (Some(Amount::Literal(count)), _) => {
                let die =
                    dice.trim_start_matches(|first: char| first.is_numeric() || is_blank(first));
                match literal(count) {
                    count @ 0.. => Draft::of(&format!("{count}{die}")),
                    count => {
                        return Err(refusal!(
                            OutOfRange,
                            "this would leave `{dice}` with {count} dice"
                        ));
                    }
                }
            }
            (_, count) => self.splice(span, count.as_slice(), &|count| {
                let text = Draft::default().operand(&Draft::of(self.quote(count))).text(arithmetic);
                Ok(Insert::new(text, &[]))
            })?,
        };
        Ok(Insert { text, has_count: self.nodes[node].is_count(), is_condition: false })
    }

    /// A term with the `added` modifiers too.
    ///
    /// Modifiers can run together, as `r` and `r2` do into `rr2`. So this takes the first spelling in which
    /// each is still read as itself. Their order matters only among keeps and drops.
    fn modified(&self, node: usize, added: Modifiers<'_>) -> Result<Insert> {
        let (Node { span, .. }, own) = (&self.nodes[node], self.nodes[node].modifiers());
        let end = own.first().map_or(span.end(), |first| first.span.start());
        let mut dice =
            String::from(Span::new(span.start(), end).of(self.text).trim_end_matches(is_blank));
        if self.nodes[node].as_term().is_some_and(|term| term.has_open_sides) {
            dice.insert(dice.rfind(|sign| plain(sign) == '@').unwrap_or_default(), '(');
            dice.push(')');
        }
        let own = (self.text, own);
        let selects = |(_, list): Modifiers<'_>| list.iter().any(|one| one.action.selects());
        let orders = if selects(own) && selects(added) { 1 } else { 2 };
        let mut fault = None;
        for gap in ["", " "] {
            for [first, second] in [[own, added], [added, own]].into_iter().take(orders) {
                let text = format!("{dice}{}{gap}{}", together(first), together(second));
                match term_alone(&text) {
                    Ok(ast)
                        if each((&text, modifiers(&ast))).eq(each(first).chain(each(second))) =>
                    {
                        return Ok(Insert::new(
                            Draft::of(&text),
                            &ast.nodes[ast.nodes.len() - 1..],
                        ));
                    }
                    Ok(_) => {}
                    Err(error) => {
                        _ = fault.get_or_insert_with(|| refused(&text, &hints::settle(error)))
                    }
                }
            }
        }
        Err(fault.unwrap_or_else(|| {
            refusal!(
                InvalidModifier,
                "`{}` cannot be added to `{}`",
                together(added),
                self.quote(node)
            )
        }))
    }
}

/// The tree of a text. Its last node has modifiers only if that is one term and nothing else.
fn term_alone(text: &str) -> Result<Ast> {
    let (ast, read) = parse(text);
    read?;
    let is_whole = ast.nodes.last().is_some_and(|last| last.span.range() == (0..text.len()));
    Ok(if is_whole { ast } else { Ast::default() })
}

fn modifiers(ast: &Ast) -> &[Modifier] {
    ast.nodes.last().map_or(&[], Node::modifiers)
}

fn each<'a>((text, list): Modifiers<'a>) -> impl Iterator<Item = &'a str> {
    list.iter().map(|one| one.span.of(text))
}

fn together<'a>((text, list): Modifiers<'a>) -> &'a str {
    let ends = list.first().zip(list.last());
    ends.map_or("", |(first, last)| &text[first.span.start()..last.span.end()])
}
