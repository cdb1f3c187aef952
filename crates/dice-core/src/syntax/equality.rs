//! Whether two lines differ only in spacing, letter case, needless brackets and synonyms.

use super::Parsed;
use super::ast::{Item, Kind, Node, Subject, Term};

impl PartialEq for Parsed {
    fn eq(&self, other: &Self) -> bool {
        let shape = |item: &Item| (item.repeat, item.nodes.len());
        let are_alike = |(a, b): (&Node, &Node)| match (&a.kind, &b.kind) {
            (Kind::Number(a), Kind::Number(b)) => a == b,
            (Kind::Variable(a), Kind::Variable(b)) => a == b,
            (Kind::Unary(a), Kind::Unary(b)) => a == b,
            (Kind::Binary(a), Kind::Binary(b)) => a == b,
            (Kind::Extreme(a, m), Kind::Extreme(b, n)) => (a, m) == (b, n),
            (Kind::Between, Kind::Between) => true,
            (Kind::Label { text: a, .. }, Kind::Label { text: b, .. }) => {
                a.of(&self.text) == b.of(&other.text)
            }
            (Kind::Term(a), Kind::Term(b)) => terms_are_alike(a, b),
            (Kind::Rule(a), Kind::Rule(b)) => a == b,
            _ => false,
        };
        self.comment() == other.comment()
            && self.tree.words == other.tree.words
            && self.ast.items.iter().map(shape).eq(other.ast.items.iter().map(shape))
            && self.ast.nodes.iter().zip(&other.ast.nodes).all(are_alike)
    }
}

fn terms_are_alike(a: &Term, b: &Term) -> bool {
    let subjects_are_alike = match (&a.subject, &b.subject) {
        (Subject::Dice { count: m, sides: a, .. }, Subject::Dice { count: n, sides: b, .. }) => {
            (m, a) == (n, b)
        }
        (Subject::Group { entries: a }, Subject::Group { entries: b }) => a.len() == b.len(),
        _ => false,
    };
    let [a, b] = [a, b].map(|term| term.modifiers.iter().map(|modifier| &modifier.action));
    subjects_are_alike && a.eq(b)
}
