//! Writes, piece by piece, the nodes that notation and a description both show.

use core::fmt;

use super::pen::Pen;
use super::piece_kind::PieceKind;
use crate::meaning::{
    Action, Amount, Binary, Comparison, Condition, Construct, Deck, Id, Key, Probability, Reader,
    Sides, Symbols, Unary,
};
use crate::syntax::Parsed;
use crate::syntax::ast::{Kind, Modifier, Rule, Subject, Term};
use crate::syntax::parse::calls::{FUNCTIONS, Function};

#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// It stands around arithmetic and before labels.
    gap: &'static str,
    /// It stands around comparisons and keywords, and after commas.
    pub(super) air: &'static str,
    /// Equality is written `==`, so that it stands out from the `=` of a `let`.
    doubles_equals: bool,
}

impl Spacing {
    /// No longer than any text that means the same.
    pub(super) const TIGHT: Self = Self { gap: "", air: "", doubles_equals: false };
    pub(super) const RULE: Self = Self { gap: "", air: " ", doubles_equals: true };

    fn list(self, count: usize, pen: &mut dyn Pen, entry: &dyn Fn(usize, &mut dyn Pen)) {
        for index in 0..count {
            if index > 0 {
                pen.marks(",");
                pen.marks(self.air);
            }
            entry(index, pen);
        }
    }

    pub(super) fn call(self, function: Function, arguments: usize, pen: &mut dyn Pen) {
        let name = FUNCTIONS.iter().find(|known| known.1 == function).map_or("", |known| known.0);
        pen.between("", PieceKind::Function, name, "(");
        self.list(arguments, pen, &|index, pen| pen.operand(index));
        pen.marks(")");
    }

    fn binary(self, binary: Binary, pen: &mut dyn Pen) {
        let (sign, space) = match binary {
            Binary::Add => ("+", self.gap),
            Binary::Subtract => ("-", self.gap),
            Binary::Multiply => ("*", self.gap),
            Binary::Divide => ("/", self.gap),
            Binary::FloorDivide => ("//", self.gap),
            Binary::Remainder => ("%", self.gap),
            Binary::Compare(Comparison::Equal) if self.doubles_equals => ("==", self.air),
            Binary::Compare(test) => (test.symbol(), self.air),
        };
        pen.operand(0);
        pen.between(space, PieceKind::Operator, sign, space);
        pen.operand(1);
    }
}

impl Parsed {
    /// One node as a description shows it, without its brackets.
    pub(crate) fn describe_node(&self, node: Id, in_rule: bool, pen: &mut dyn Pen) {
        let spacing = Spacing { gap: " ", air: " ", doubles_equals: in_rule };
        self.write_node(&self.ast.nodes[node].kind, spacing, pen);
    }

    pub(crate) fn is_bracketed(&self, node: Id) -> bool {
        self.ast.nodes[node].bracketed
    }

    pub(super) fn write_node(&self, kind: &Kind, spacing: Spacing, pen: &mut dyn Pen) {
        match kind {
            Kind::Number(number) => pen.piece(PieceKind::Number, &number.decimal(), Some(*number)),
            Kind::Variable(name) => pen.between("@", PieceKind::Variable, name, ""),
            Kind::Unary(sign @ (Unary::Plus | Unary::Negate)) => {
                pen.marks(if *sign == Unary::Plus { "+" } else { "-" });
                pen.operand(0);
            }
            Kind::Unary(function) => spacing.call(Function::OfOne(*function), 1, pen),
            Kind::Extreme(extreme, arguments) => {
                spacing.call(Function::OfMany(*extreme), *arguments, pen)
            }
            Kind::Between => spacing.call(Function::Between, 2, pen),
            Kind::Binary(binary) => spacing.binary(*binary, pen),
            Kind::Label { text, .. } => {
                pen.operand(0);
                pen.marks(spacing.gap);
                pen.between("[", PieceKind::Label, text.of(&self.text), "]");
            }
            Kind::Term(term) => {
                self.write_subject(&term.subject, spacing, pen);
                write_modifiers(term, pen);
            }
            Kind::Rule(rule) => self.write_rule(rule, spacing, pen),
        }
    }

    /// Writes a word, name, logical operator, chance or reader. Each caller lays out the other constructs itself.
    pub(super) fn write_rule(&self, rule: &Rule, spacing: Spacing, pen: &mut dyn Pen) {
        match *rule {
            Rule::Word(word) => pen.word(&self.tree.words[usize::from(word)]),
            Rule::Name(ref name) => pen.between("@", PieceKind::Name, &name.text, ""),
            Rule::Not => {
                pen.between("", PieceKind::Not, "not", " ");
                pen.operand(0);
            }
            Rule::Construct(Construct::Logic(decider), _) => {
                let kind = if decider { PieceKind::Or } else { PieceKind::And };
                pen.operand(0);
                pen.between(" ", kind, kind.name(), " ");
                pen.operand(1);
            }
            Rule::Read { reader: Reader::Count(test), .. } => {
                pen.between("", PieceKind::Function, "count", "(");
                spacing.binary(Binary::Compare(test), pen);
                pen.marks(")");
            }
            Rule::Read { reader, has_argument } => {
                let is_free = matches!(reader, Reader::SetSize | Reader::SetFace);
                let function = Function::Read(reader, (!is_free).then_some(has_argument));
                spacing.call(function, 1 + usize::from(has_argument), pen);
            }
            Rule::Chance(written) => {
                pen.between("", PieceKind::Function, "chance", "(");
                pen.operand(0);
                match written {
                    Probability::Fraction => {}
                    Probability::Percent => pen.marks("%"),
                    Probability::In => {
                        pen.between(" ", PieceKind::In, "in", " ");
                        pen.operand(1);
                    }
                }
                pen.marks(")");
            }
            Rule::Die => {}
            Rule::Bind { .. } | Rule::Construct(..) => unreachable!("the caller lays this out"),
        }
    }

    fn write_subject(&self, subject: &Subject, spacing: Spacing, pen: &mut dyn Pen) {
        let (count, sides, is_percent) = match subject {
            Subject::Dice { count, sides: Sides::Deck(deck), .. } => {
                return self.write_deal(*count, deck, spacing, pen);
            }
            Subject::Dice { count, sides, is_percent } => (*count, sides, *is_percent),
            Subject::Group { entries } => {
                pen.marks("{");
                spacing.list(entries.len(), pen, &|index, pen| pen.operand(index));
                return pen.marks("}");
            }
        };
        let dice = fmt::from_fn(|f| {
            count.literal().filter(|&count| count != 1).map_or(Ok(()), |n| write!(f, "{n}"))?;
            match sides {
                _ if is_percent => f.write_str("d%"),
                Sides::Numbered(Amount::Literal(sides)) => write!(f, "d{sides}"),
                Sides::Listed(faces) => write!(f, "{}", faces.die()),
                // A description shows the faces that came up, and need not list them all.
                Sides::Symbols(_) if !spacing.gap.is_empty() => f.write_str("d{...}"),
                _ => f.write_str("d"),
            }
        });
        write_if_operand(count, pen);
        pen.piece(PieceKind::Dice, &dice, None);
        match sides {
            Sides::Numbered(sides) => write_if_operand(*sides, pen),
            Sides::Symbols(Symbols(faces)) if spacing.gap.is_empty() => {
                pen.marks("{");
                spacing.list(faces.len(), pen, &|side, pen| self.write_face(&faces[side], pen));
                pen.marks("}");
            }
            _ => {}
        }
    }

    fn write_deal(&self, count: Amount, deck: &Deck, spacing: Spacing, pen: &mut dyn Pen) {
        pen.between("", PieceKind::Function, "deal", "(");
        write_amount(count, pen);
        for (index, stack) in deck.stacks.iter().enumerate() {
            pen.marks(",");
            pen.marks(spacing.air);
            if stack.copies != Amount::Literal(1) {
                write_amount(stack.copies, pen);
                pen.marks(":");
                pen.marks(spacing.air);
            }
            let [low, high] = [stack.values.0, stack.values.1].map(Amount::Literal);
            match &deck.symbols {
                Some(Symbols(faces)) => self.write_face(&faces[index], pen),
                None if low == high => write_amount(low, pen),
                None => self.write_key(Key::Range(Some(low), Some(high)), pen),
            }
        }
        pen.marks(")");
    }

    /// `"hit"+"surge"`, or `""` for a blank.
    pub(crate) fn write_face(&self, symbols: &[u16], pen: &mut dyn Pen) {
        let mut symbols = self.tree.spell(symbols);
        pen.between("\"", PieceKind::Symbol, symbols.next().unwrap_or_default(), "\"");
        symbols.for_each(|symbol| pen.between("+\"", PieceKind::Symbol, symbol, "\""));
    }

    /// The pen's operands are the bounds and weights that are not literal.
    pub(crate) fn write_key(&self, key: Key, pen: &mut dyn Pen) {
        match key {
            Key::One(only) => write_amount(only, pen),
            Key::Weight { weight, is_percent } => {
                pen.piece(PieceKind::Number, &weight.decimal(), Some(weight));
                pen.marks(if is_percent { "%" } else { "" });
            }
            Key::Range(None, None) => pen.keyword(PieceKind::Else),
            Key::Range(low, high) => {
                low.into_iter().for_each(|low| write_amount(low, pen));
                pen.write(PieceKind::Punctuation, "..");
                high.into_iter().for_each(|high| write_amount(high, pen));
            }
            Key::Word(word) => pen.word(&self.tree.words[usize::from(word)]),
        }
    }
}

fn write_modifiers(term: &Term, pen: &mut dyn Pen) {
    let mut follows_an_open_end = term.has_open_sides;
    let spaced_count = term.count_after_a_cap();
    for (index, Modifier { action, spelling, after_space, is_open_ended, .. }) in
        term.modifiers.iter().enumerate()
    {
        let modifier = fmt::from_fn(|f| {
            f.write_str(spelling)?;
            match (action, action.condition()) {
                (Action::Count(test, _), _) | (_, Some(Condition::Compare(test, _))) => {
                    f.write_str(test.symbol())?
                }
                (_, Some(Condition::Faces(faces))) => {
                    for (index, face) in faces.iter().enumerate() {
                        write!(f, "{}{face}", if index == 0 { "" } else { "," })?;
                    }
                }
                _ => {}
            }
            action.amount().and_then(Amount::literal).map_or(Ok(()), |n| write!(f, "{n}"))
        });
        pen.marks(if *after_space && (follows_an_open_end || spaced_count == Some(index)) {
            " "
        } else {
            ""
        });
        pen.piece(PieceKind::Modifier, &modifier, None);
        action.amount().into_iter().for_each(|amount| write_if_operand(amount, pen));
        follows_an_open_end = *is_open_ended;
    }
}

fn write_amount(amount: Amount, pen: &mut dyn Pen) {
    match amount {
        Amount::Literal(number) => pen.number(PieceKind::Number, number.into()),
        Amount::Operand(index) => pen.operand(index.into()),
    }
}

fn write_if_operand(amount: Amount, pen: &mut dyn Pen) {
    if let Amount::Operand(index) = amount {
        pen.operand(index.into());
    }
}
