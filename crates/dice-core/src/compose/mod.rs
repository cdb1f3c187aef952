//! Makes one line from others.
//!
//! An edit puts text in the place of some nodes, and the result is parsed as any other text is. So it
//! stands alone, and every check of the notation holds for it. Each edit gives `None` if nothing changes.

mod dice;
mod draft;
mod line;
mod parts;
mod units;
mod wrapping;

use alloc::vec::Vec;

use crate::error::{Result, refusal};
use crate::meaning::{self, Binary, Reader};
use crate::span::Span;
use crate::syntax::Parsed;
use crate::syntax::ast::{Kind, Node, Rule};
use crate::syntax::survey::Line;
use draft::Draft;
use units::Unit;

/// The variable of an outer roll whose place a wrapped part takes.
const IT: &str = "it";

/// What an edit of an [`Expression`](crate::Expression) applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part<'a> {
    /// The whole roll. A line of several rolls with `;` between them is refused.
    Whole,
    /// Everything that has this label, which is matched exactly. If nothing has, nothing changes,
    /// but a label that the roll has only in another letter case or spacing is refused.
    Label(&'a str),
    /// The term with this index in [`Expression::terms`](crate::Expression::terms).
    Term(usize),
}

/// Puts a value in each place of `@it`.
type Wrap<'a> = &'a dyn Fn(Draft) -> Result<Draft>;

/// What takes the place of a node.
struct Insert {
    text: Draft,
    /// It has a count of dice, which at the start of a condition would be read as a test of their total.
    has_count: bool,
    /// It may be a condition as it stands.
    is_condition: bool,
}

impl Insert {
    /// `nodes` are those of `text`, whose own node is the last.
    fn new(text: Draft, nodes: &[Node]) -> Self {
        let has_count = nodes.iter().any(|node| node.is_count() && !node.is_test());
        let is_condition = nodes.last().is_some_and(|root| match &root.kind {
            Kind::Variable(_) | Kind::Rule(Rule::Read { reader: Reader::Count(_), .. }) => true,
            _ => root.is_test(),
        });
        Self { text, has_count, is_condition }
    }
}

impl Parsed {
    pub(crate) fn substitute(&self, variable: &str, value: &Self) -> Result<Option<Self>> {
        let (line, value) = (Line::new(self), Line::of_one_roll(value)?);
        let uses = line.uses(variable)?;
        line.check_nothing_is_hidden(&uses, &value.inputs(value.last()))?;
        line.edit(&uses, &|_| Ok(value.insert(value.last())))
    }

    pub(crate) fn plus(&self, rider: &Self) -> Result<Option<Self>> {
        let (line, rider) = (Line::new(self), Line::of_one_roll(rider)?);
        // Inside the chain of `let`s, so that its names keep their odds.
        let body = line.body(line.only_item()?.nodes.end - 1);
        let unit = |line: &Line<'_>, node: usize| line.units(&|_| false)[node];
        let mixes = unit(&line, body) == Unit::Count && unit(&rider, rider.last()) == Unit::Pips;
        if (mixes || line.nodes[body].is_test()) && !line.nodes[body].bracketed {
            let (text, result) =
                (line.quote(body), if mixes { "count" } else { "result of 1 or 0" });
            return Err(refusal!(
                Ambiguous,
                "what is added to `{text}` may be meant for its dice or for its {result}"
            )
            .with_hint(format_args!(
                "add dice before the comparison is made; to add to the {result}, write `({text})`"
            )));
        }
        line.check_nothing_is_hidden(&[body], &rider.inputs(rider.last()))?;
        let (left, right) = (Draft::of(line.quote(body)), Draft::of(rider.quote(rider.last())));
        let sum = Draft::default().operand(&left).text("+").operand(&right);
        line.edit(&[body], &|_| Ok(Insert::new(sum.clone(), &[])))
    }

    pub(crate) fn wrap(&self, part: Part<'_>, outer: &Self) -> Result<Option<Self>> {
        let (line, outer) = (Line::new(self), Line::of_one_roll(outer)?);
        match part {
            Part::Label(label) => line.wrap_label(label, &outer),
            _ => line.wrap_nodes(&line.roots(part)?, &outer, &|root, wrap| {
                wrap(Draft::of(line.quote(root)))
            }),
        }
    }

    pub(crate) fn floored(&self) -> Result<Option<Self>> {
        let line = Line::new(self);
        let gives = line.makers(&line.items().collect::<Vec<_>>(), &|_| false);
        let makes_fraction = |node: usize| match line.nodes[node].kind {
            Kind::Number(number) => number.denominator() > 1,
            Kind::Variable(_) => gives[node],
            ref kind => matches!(kind, Kind::Binary(Binary::Divide)),
        };
        let items = self.ast.items.iter().zip(&self.tree.items).filter(|(item, checked)| {
            self.tree.words_of_result(checked.results.start).is_empty()
                && item.nodes.clone().any(makes_fraction)
        });
        let bodies: Vec<usize> = items.map(|(item, _)| line.body(item.nodes.end - 1)).collect();
        line.edit(&bodies, &|body| {
            Ok(Insert::new(
                Draft::of("floor(").operand(&Draft::of(line.quote(body))).text(")"),
                &[],
            ))
        })
    }
}

impl<'a> Line<'a> {
    /// A line that is to become part of another.
    fn of_one_roll(parsed: &'a Parsed) -> Result<Self> {
        match parsed.tree.result_count {
            1 => Ok(Self::new(parsed)),
            results => Err(refusal!(
                SeveralResults,
                "`{}` has {results} results, so it cannot be part of another roll",
                parsed.text
            )),
        }
    }

    fn last(&self) -> usize {
        self.nodes.len() - 1
    }

    fn insert(&self, node: usize) -> Insert {
        Insert::new(Draft::of(self.quote(node)), self.parsed.within(node))
    }

    fn uses(&self, variable: &str) -> Result<Vec<usize>> {
        let is_use = |&node: &usize| matches!(&self.nodes[node].kind, Kind::Variable(name) if name == variable);
        let uses: Vec<usize> = (0..self.nodes.len()).filter(is_use).collect();
        if uses.is_empty() {
            let (text, bare) = (&self.text, variable.trim_start_matches('@'));
            let error = refusal!(UnknownName, "`{text}` has no variable named \"{variable}\"");
            return Err(match bare == variable {
                true => {
                    error.with_hint(format_args!("write `@{bare}` where the other roll should go"))
                }
                false => error.with_hint("give the variable without its `@`"),
            });
        }
        Ok(uses)
    }

    /// The variables inside a node, and the names there that are bound outside it.
    fn inputs(&self, node: usize) -> Vec<&'a str> {
        let nodes = self.parsed.within(node);
        let is_bound_inside = |used| {
            nodes
                .iter()
                .any(|node| matches!(node.as_rule(), Some(Rule::Bind { name, .. }) if name == used))
        };
        let mut inputs = Vec::new();
        for node in nodes {
            match &node.kind {
                Kind::Variable(name) if !inputs.contains(&&**name) => inputs.push(name),
                Kind::Rule(Rule::Name(name)) if !is_bound_inside(name) => inputs.push(&name.text),
                _ => {}
            }
        }
        inputs
    }

    /// Refuses to put text at `places` if a `let` there would take one of its `inputs` for its own name.
    fn check_nothing_is_hidden(&self, places: &[usize], inputs: &[&str]) -> Result<()> {
        let Some(input) = self.names_at(places).find(|name| inputs.contains(name)) else {
            return Ok(());
        };
        let text = &self.text;
        Err(refusal!(
            Ambiguous,
            "`{text}` binds `@{input}`, which would hide the other roll's `@{input}`"
        )
        .with_hint("rename one of the two"))
    }

    /// The line with each of `nodes` rewritten, by a function that is given the means to wrap a value in `outer`.
    fn wrap_nodes(
        &self,
        nodes: &[usize],
        outer: &Line<'_>,
        rewrite: &dyn Fn(usize, Wrap<'_>) -> Result<Draft>,
    ) -> Result<Option<Parsed>> {
        let (uses, mut inputs) = (outer.uses(IT)?, outer.inputs(outer.last()));
        inputs.retain(|&input| input != IT);
        self.check_nothing_is_hidden(nodes, &inputs)?;
        self.edit(nodes, &|node| {
            outer.check_nothing_is_hidden(&uses, &self.inputs(node))?;
            let span = outer.nodes[outer.last()].span;
            let it = |text: &Draft| Insert { text: text.clone(), ..self.insert(node) };
            let text = rewrite(node, &|text| outer.splice(span, &uses, &|_| Ok(it(&text))))?;
            let mut wrapped = Insert::new(text, outer.nodes);
            wrapped.has_count |= self.insert(node).has_count;
            Ok(wrapped)
        })
    }

    /// The line with a new text for each of `nodes`, which ascend and do not nest.
    fn edit(
        &self,
        nodes: &[usize],
        new: &dyn Fn(usize) -> Result<Insert>,
    ) -> Result<Option<Parsed>> {
        if nodes.is_empty() {
            return Ok(None);
        }
        let whole = Span::new(0, self.text.len());
        let edited = self.splice(whole, nodes, new)?.finish().or_else(|error| {
            // A name may now stand for so many dice that it needs brackets to be compared as a total, and
            // a single die may no longer have a variable on its right.
            let is_edited = |node: usize| nodes.iter().any(|&edited| self.tree.holds(edited, node));
            let holds_an_edit =
                |node: usize| nodes.iter().any(|&edited| self.tree.holds(node, edited));
            let is_compared = |node: usize| match self.nodes[node].as_rule() {
                Some(Rule::Name(_)) => self.tree[node].part == meaning::Part::Side,
                _ => self.parsed.is_bare_compared_die(node) && !holds_an_edit(node),
            };
            let is_new = |node: usize| nodes.binary_search(&node).is_ok();
            let all: Vec<usize> = (0..self.nodes.len())
                .filter(|&node| is_new(node) || (is_compared(node) && !is_edited(node)))
                .collect();
            let or_same = |node| if is_new(node) { new(node) } else { Ok(self.insert(node)) };
            self.splice(whole, &all, &or_same).and_then(|draft| draft.finish()).map_err(|_| error)
        });
        edited.map(Some)
    }

    /// The same for the part of the line at `span`.
    fn splice(
        &self,
        span: Span,
        nodes: &[usize],
        new: &dyn Fn(usize) -> Result<Insert>,
    ) -> Result<Draft> {
        let (text, mut draft, mut done) = (&self.text, Draft::default(), span.start());
        for &node in nodes {
            if draft.is_too_long() {
                break;
            }
            let Insert { text: mut insert, has_count, is_condition } = new(node)?;
            // After a sign, dice in brackets stand alone again.
            let needs_sign = has_count && self.opens_condition(node);
            if needs_sign {
                insert = Draft::of("+").operand(&insert);
            }
            if self.tree[node].part.is_condition() && (needs_sign || !is_condition) {
                insert = Draft::default().operand(&insert).text(" != 0");
            }
            let place = self.nodes[node].span;
            draft = draft.text(&text[done..place.start()]).operand(&insert);
            done = place.end();
        }
        Ok(draft.text(&text[done..span.end()]))
    }
}
