//! Tells what a rule did: its names, the choices that it made and its passes, and nothing that did not run.

use core::fmt::Display;
use core::mem::take;
use core::num::NonZeroU16;
use core::ops::Range;
use core::slice::Iter;

use super::describe::{answer, has_value, write_value};
use super::description::Description;
use super::draft::{Bookmark, Draft, Text};
use super::rule_parts::term_of;
use super::{RollResult, Term};
use crate::error::Result;
use crate::meaning::{Binding, Choice, Construct, Node, Op, Part, Turn, Walker};
use crate::syntax::{Parsed, Pen, PieceKind};
use crate::total::Total;
use Phrase::{Keyword, Marks, Number, Told};

/// How many passes of one result are told. A loop can make so many that their text would fill the memory.
const MOST_PASSES: usize = 1000;

/// A term is given by its index in the result.
pub(super) struct Story<'a> {
    parsed: &'a Parsed,
    pub(super) result: RollResult<'a>,
    pub(super) draft: &'a mut Draft,
    places: &'a mut [Place],
    /// The turns that are yet to be taken.
    turns: Iter<'a, Option<NonZeroU16>>,
    /// How many terms have been told.
    told: u32,
    passes: usize,
}

/// The text of one place on the stack. That of a construct's home grows as its parts end.
#[derive(Clone, Default)]
pub(super) struct Place {
    text: Text,
    /// The text has commas or colons of its own, so as an operand it needs brackets.
    is_loose: bool,
    /// For a construct, the same text with a line for each step.
    steps: Text,
    /// The last condition that failed without dice, which is told only if the `else` is taken.
    failed: Text,
    passes: usize,
    /// How many passes had been told in all when its last one ended.
    passes_before: usize,
    /// Where it said that passes are left out.
    cut: Option<Bookmark>,
}

#[derive(Clone, Copy)]
enum Phrase {
    Told(Text),
    /// A line feed stands alone.
    Marks(&'static str),
    Keyword(PieceKind),
    Number(usize),
}

/// Writes a node whose operands are in `places`. The pieces that name the node get its value.
struct NodePen<'a> {
    draft: &'a mut Draft,
    places: &'a [Place],
    value: Option<Total>,
}

impl Pen for NodePen<'_> {
    fn piece(&mut self, kind: PieceKind, text: &dyn Display, value: Option<Total>) {
        use PieceKind::{Dice, Function, Name, Variable};
        let names_node = matches!(kind, Dice | Function | Name | Variable);
        self.draft.pen().piece(kind, text, if names_node { self.value } else { value });
    }

    fn operand(&mut self, index: usize) {
        self.draft.put(self.places[index].text);
    }
}

impl Walker<'_> for Story<'_> {
    fn operation(&mut self, node: &Node, op: &Op) -> Result<()> {
        let mut own = self.take_terms(node, usize::MAX);
        match op {
            Op::Bind(binding) => self.bind(node, binding, own.next()),
            Op::Chance(_) => self.chance(node, own.start),
            Op::Number(_)
            | Op::Variable(_)
            | Op::Name(_)
            | Op::Not
            | Op::Unary(_)
            | Op::Binary(_)
            | Op::Extreme(_)
            | Op::Label { .. }
            | Op::Dice(_)
            | Op::Group(_)
            | Op::Between
            | Op::Read(_) => self.write_whole(node, own),
        }
        Ok(())
    }

    fn turn(
        &mut self,
        turn @ Turn { construct, node, operand }: Turn<'_>,
    ) -> Result<Option<usize>> {
        let next =
            self.turns.next().expect("each turn was recorded").map(|rank| usize::from(rank.get()));
        let term = self.take_terms(node, term_of(operand.part).is_some().into()).next();
        let (home, last) = (node.place(), operand.place());
        match (construct, operand.part) {
            (Construct::If | Construct::Loop, Part::Condition) => {
                self.condition(turn, next == turn.following(), term)
            }
            (Construct::If, _) | (Construct::Choice(_), Part::Branch) => {
                self.branch(home, operand, term)
            }
            (Construct::Choice(choice), _) => {
                self.places[last].text = self.with_value(operand, term);
                if let Some(row) = next.and_then(|rank| rank.checked_sub(choice.first_row())) {
                    self.choose(node, choice, row);
                }
            }
            (Construct::Logic(_), _) if operand.rank() == 0 => {}
            (Construct::Logic(_), _) => {
                self.write_whole(node, 0..0);
                return Ok(None);
            }
            (Construct::Repeat, Part::Pass) => {
                let is_one_term =
                    matches!(operand.op(), Some(Op::Dice(_) | Op::Between | Op::Label { .. }));
                self.places[last].is_loose |=
                    !is_one_term && !self.parsed.is_bracketed(operand.id());
                self.pass(home, last, false, term);
            }
            (Construct::Repeat, _) => {
                let times = self.enclosed(home);
                let step = self.join(&[Keyword(PieceKind::Repeat), Marks(" "), Told(times)], None);
                self.tell(home, step);
            }
            (Construct::Loop, Part::Pass) => self.pass(home, last, true, term),
            (Construct::Let | Construct::Loop, Part::Value) => {
                let (steps, text) = (self.steps(last), take(&mut self.places[last].text));
                self.add(home, (", ", text), ("\n", steps));
            }
            (Construct::Let | Construct::Loop | Construct::Pass, _) => {
                let binding = take(&mut self.places[last].text);
                self.tell(home, binding);
            }
        }
        if next.is_none() {
            self.bracket(node);
        }
        Ok(next)
    }
}

impl<'a> Story<'a> {
    pub(super) fn new(
        parsed: &'a Parsed,
        result: RollResult<'a>,
        Description { draft, places }: &'a mut Description,
    ) -> Self {
        // A place is written before it is read, so what an earlier result left does no harm.
        places.resize(parsed.tree.stack_height, Place::default());
        let turns = result.breakdown.turns[result.record.first_turn..].iter();
        Self { parsed, result, draft, places, turns, told: 0, passes: 0 }
    }

    pub(super) fn term(&self, index: Option<u32>) -> Option<Term<'a>> {
        self.result.term(index? as usize)
    }

    /// Adds a node's notation to the draft's open text. Its first operands are the terms `entries`.
    pub(super) fn write_node(
        &mut self,
        node: &Node,
        mut entries: Range<u32>,
        value: Option<Total>,
    ) {
        let (first, in_rule) =
            (node.place(), self.parsed.tree.items[self.result.record.item].is_rule);
        for place in first..first + node.operand_count() {
            let text = self.enclosed(place);
            self.places[place].text = self.draft.of_term(text, entries.next());
        }
        let mut pen = NodePen { draft: self.draft, places: &self.places[first..], value };
        self.parsed.describe_node(node.id(), in_rule, &mut pen);
    }

    pub(super) fn put(&mut self, node: &Node, text: Text) {
        self.places[node.place()] = Place { text, ..Place::default() };
        self.bracket(node);
    }

    /// Copies out the whole as one line, or with a line for each step.
    pub(super) fn finish(mut self, in_steps: bool) {
        let text = if in_steps { self.steps(0) } else { self.places[0].text };
        self.draft.copy_out(text, usize::MAX);
    }

    /// Takes the next terms, which the node has left.
    fn take_terms(&mut self, node: &Node, most: usize) -> Range<u32> {
        let rest = self.result.term_records()[self.told as usize..].iter().take(most);
        let own = rest.take_while(|term| usize::from(term.node) == node.id()).count() as u32;
        self.told += own;
        self.told - own..self.told
    }

    fn bind(&mut self, node: &Node, binding: &Binding, term: Option<u32>) {
        let text = self.with_value(&self.parsed.tree[node.id() - 1], term);
        let value = self.term(term).filter(|term| term.is_number()).map(Term::subtotal);
        self.draft.pen().marks("@");
        self.draft.pen().piece(PieceKind::Name, &binding.name, value);
        self.places[node.place()].text = self.join(&[Marks(" = "), Told(text)], term);
    }

    /// A chance answers for itself, wherever it stands.
    fn chance(&mut self, node: &Node, index: u32) {
        let (term, die) = (Some(index), self.term(Some(index)).and_then(|term| term.dice().next()));
        let die = die.expect("a chance has a die");
        self.write_node(node, 0..0, Some(i64::from(die.is_success()).into()));
        self.draft.pen().marks("? ");
        self.write_die(die);
        let text = self.join(&[], term);
        let is_asked = node.part == Part::Condition;
        self.places[node.place()] = Place { text, is_loose: !is_asked, ..Place::default() };
        self.bracket(node);
    }

    /// A condition that fails without dice is told only if it is the last of an `if`, and never in a loop.
    fn condition(
        &mut self,
        Turn { construct, node, operand }: Turn<'_>,
        holds: bool,
        term: Option<u32>,
    ) {
        let (home, text) = (node.place(), self.enclosed(operand.place()));
        let (parts, has_answered) = (
            [Told(text), Marks("? "), Keyword(answer(holds))],
            matches!(operand.op(), Some(Op::Chance(_))),
        );
        let text = self.join(if has_answered { &parts[..1] } else { &parts }, term);
        let is_of_if = matches!(construct, Construct::If);
        self.places[home].failed = Text::default();
        if (is_of_if && holds) || (self.places[home].cut.is_none() && self.has_dice(term)) {
            self.tell(home, text);
        } else if is_of_if {
            self.places[home].failed = text;
        }
    }

    fn branch(&mut self, home: usize, branch: &Node, term: Option<u32>) {
        let failed = take(&mut self.places[home].failed);
        if !failed.is_empty() {
            self.tell(home, failed);
        }
        let (steps, text) =
            (self.steps(branch.place()), take(&mut self.places[branch.place()].text));
        // A plain number or word needs no line of its own.
        let is_plain = matches!(branch.op(), Some(Op::Number(_)))
            && !self.draft.copy_out(steps, usize::MAX).contains('(');
        let steps = self.below(steps, is_plain);
        let [text, steps] = [text, steps].map(|text| self.draft.of_term(text, term));
        self.add(home, (": ", text), (":", steps));
    }

    /// Tells that this row was picked. A `weighted` has a term, which is its die.
    fn choose(&mut self, node: &Node, choice: &Choice, row: usize) {
        let (home, term) = (node.place(), self.take_terms(node, choice.is_weighted.into()).next());
        let (subject, key) = match self.term(term).and_then(|term| term.dice().next()) {
            Some(die) => {
                let face = die.value().into();
                let dice = format_args!("d{}", die.sides());
                self.draft.pen().piece(PieceKind::Dice, &dice, Some(face));
                self.draft.pen().marks(" (");
                self.write_die(die);
                let subject = self.join(&[Marks(")")], term);
                (subject, self.join(&[Keyword(PieceKind::Row), Marks(" "), Number(row + 1)], None))
            }
            None => {
                let mut pen =
                    NodePen { draft: self.draft, places: &self.places[home..], value: None };
                self.parsed.write_key(choice.keys[row], &mut pen);
                (take(&mut self.places[home].text), self.draft.close())
            }
        };
        let parts = [Told(subject), Marks(" "), Keyword(PieceKind::Picks), Marks(" "), Told(key)];
        let step = self.join(&parts, None);
        self.tell(home, step);
    }

    /// Adds the pass at `place` to its loop or `repeat`.
    fn pass(&mut self, home: usize, place: usize, is_of_loop: bool, term: Option<u32>) {
        self.places[home].passes += 1;
        let (number, steps, text) =
            (self.places[home].passes, self.steps(place), self.enclosed(place));
        if let Some(cut) = self.places[home].cut {
            return self.draft.go_back(cut);
        }
        // What counts is when the pass began, since it may hold others.
        let is_cut = self.places[home].passes_before >= MOST_PASSES;
        let (text, steps) = if is_cut {
            self.draft.pen().write(PieceKind::Omitted, "...");
            [self.draft.close(); 2].into()
        } else {
            let title = self.join(&[Keyword(PieceKind::Pass), Marks(" "), Number(number)], None);
            let steps = self.below(steps, !steps.has_lines);
            let line = [Told(title), Marks(" "), Told(text)];
            let line = self.join(if is_of_loop { &line } else { &line[2..] }, term);
            (line, self.join(&[Told(title), Marks(":"), Told(steps)], term))
        };
        let steps = if is_of_loop { steps } else { self.below(steps, false) };
        match (is_of_loop, number) {
            (true, _) => self.add(home, (", ", text), ("\n", steps)),
            (false, 1) => self.add(home, (": ", text), (":", steps)),
            (false, _) => self.add(home, (" + ", text), ("", steps)),
        }
        self.passes += 1;
        self.places[home].passes_before = self.passes;
        self.places[home].cut = is_cut.then(|| self.draft.bookmark());
    }

    /// Adds a step to a construct.
    fn tell(&mut self, home: usize, step: Text) {
        self.add(home, (", ", step), ("\n", step));
    }

    /// Adds a part to a construct's text and to its steps, each after its separator.
    fn add(&mut self, home: usize, in_line: (&'static str, Text), in_steps: (&'static str, Text)) {
        let Place { text, steps, .. } = self.places[home];
        let [text, steps] = [(text, in_line), (steps, in_steps)].map(|(text, (between, part))| {
            if text.is_empty() {
                part
            } else {
                self.join(&[Told(text), Marks(between), Told(part)], None)
            }
        });
        self.places[home] = Place { text, steps, is_loose: true, ..self.places[home] };
    }

    /// Takes the steps of the value at `place`. A value that is not a construct is one step.
    fn steps(&mut self, place: usize) -> Text {
        let steps = take(&mut self.places[place].steps);
        if steps.is_empty() { self.places[place].text } else { steps }
    }

    /// Steps as they follow a colon: on its line, or indented below it.
    fn below(&mut self, steps: Text, on_same_line: bool) -> Text {
        let text = self.join(&[Marks(if on_same_line { " " } else { "\n" }), Told(steps)], None);
        if on_same_line { text } else { self.draft.indented(text) }
    }

    /// Takes the text at `place`, in brackets if it needs them.
    fn enclosed(&mut self, place: usize) -> Text {
        let Place { text, is_loose, .. } = take(&mut self.places[place]);
        if is_loose { self.join(&[Marks("("), Told(text), Marks(")")], None) } else { text }
    }

    /// Keeps the brackets that were typed around a node.
    fn bracket(&mut self, node: &Node) {
        let place = node.place();
        if self.parsed.is_bracketed(node.id()) {
            let text = self.join(&[Marks("("), Told(self.places[place].text), Marks(")")], None);
            self.places[place] = Place { text, is_loose: false, ..self.places[place] };
        }
    }

    /// Takes the text of a node, and adds the term's value unless the text shows
    /// it already, as `d20 (8)` and `d20 (8^)` do.
    fn with_value(&mut self, node: &Node, index: Option<u32>) -> Text {
        let text = self.enclosed(node.place());
        let Some(term) = self.term(index).filter(|&term| has_value(term)) else { return text };
        write_value(term, self.draft.pen());
        let value = self.draft.close();
        self.draft.copy_out(text, value.len + " (^)".len());
        let Draft { sheet, fair, .. } = &*self.draft;
        let spelled = &sheet.text[sheet.text.len() - value.len..];
        let is_one_value = matches!(
            node.op(),
            Some(Op::Dice(_) | Op::Between | Op::Name(_) | Op::Variable(_) | Op::Read(_))
        );
        let before = fair
            .text
            .strip_suffix(')')
            .and_then(|text| text.trim_end_matches('^').strip_suffix(spelled));
        let is_shown = fair.text == spelled
            || (is_one_value && before.is_some_and(|text| text.ends_with(" (")));
        let parts = [Told(text), Marks(" = "), Told(value)];
        self.join(if is_shown { &parts[..1] } else { &parts }, index)
    }

    /// Adds `parts` to the draft's open text, and closes that as a text of `term`.
    fn join(&mut self, parts: &[Phrase], term: Option<u32>) -> Text {
        for &part in parts {
            match part {
                Told(text) => self.draft.put(text),
                Marks("\n") => self.draft.break_line(),
                Marks(marks) => self.draft.pen().marks(marks),
                Keyword(kind) => self.draft.pen().keyword(kind),
                Number(number) => {
                    self.draft.pen().number(PieceKind::Number, (number as i64).into())
                }
            }
        }
        let text = self.draft.close();
        self.draft.of_term(text, term)
    }

    fn has_dice(&self, condition: Option<u32>) -> bool {
        let terms = self.result.term_records();
        condition.is_some_and(|end| {
            let inside =
                &terms[terms[end as usize].first_inside.unwrap_or(0) as usize..end as usize];
            inside.iter().any(|term| term.kind.has_dice())
        })
    }
}
