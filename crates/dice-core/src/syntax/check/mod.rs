//! Turns syntax into a checked tree. Spelling is left behind, and what is literal is settled.
//!
//! Each node of the syntax becomes the node with the same index. In a rule, `sorts` first checks what its value is.

mod literals;
mod misfits;
mod pools;
mod sorts;

use alloc::boxed::Box;

use super::ast::{self, Ast, Rule, Subject};
use super::parse::line::operations_in;
use super::parse::two_meanings;
use crate::error::Result;
use crate::meaning::{
    Binding, Chance, Construct, Dice, Group, Id, Item, Kind, Modifier, Node, Op, Read, Reader,
    Sort, Tree, Variable,
};
use crate::total::Total;
use pools::Pool;
use sorts::Sorts;

/// The syntax may end in nodes that belong to no item yet. Their terms are checked too.
pub(super) fn check(notation: &str, ast: &Ast, tree: &mut Tree) -> Result<()> {
    tree.local_count = ast.name_count.into();
    tree.nodes.reserve_exact(ast.nodes.len());
    for item in &ast.items {
        add_item(notation, ast, item, tree)?;
    }
    for node in &ast.nodes[tree.nodes.len()..] {
        node.as_term().map(term).transpose().map_err(|error| error.at(node.span))?;
    }
    Ok(())
}

fn add_item(notation: &str, ast: &Ast, item: &ast::Item, tree: &mut Tree) -> Result<()> {
    let mut sorts = Sorts::new(notation, ast);
    for id in item.nodes.clone() {
        let written = &ast.nodes[id];
        let kind = kind(ast, id, tree).map_err(|error| error.at(written.span))?;
        let mut node = Node::new(kind, written.span, written.operand_count());
        (node.whole, node.is_test, node.cost) =
            (written.whole, written.is_test(), cost(written) as u16);
        if item.is_rule {
            node.sort = sorts.add(id)?;
            if let Kind::Op(Op::Read(read)) = &mut node.kind {
                **read = reading(read.reader, &sorts.read, tree);
            }
        }
        tree.push(node);
        literals::check(ast, tree, id).map_err(|error| error.at(written.span))?;
    }
    let results = tree.result_count..tree.result_count + item.repeat;
    let (words, names) = if item.is_rule { sorts.finish()? } else { Default::default() };
    if !words.is_empty() {
        tree.word_results.push((results.clone(), words));
    }
    let (root, span, is_rule) = (item.nodes.end - 1, item.span, item.is_rule);
    tree.push_item(Item { results, root, span, is_rule, names });
    Ok(())
}

fn cost(node: &ast::Node) -> usize {
    match node.as_rule() {
        None => operations_in(node),
        Some(Rule::Word(_) | Rule::Name(_) | Rule::Not | Rule::Chance(_) | Rule::Read { .. }) => 1,
        Some(Rule::Bind { .. } | Rule::Die) => 0,
        Some(Rule::Construct(construct, _)) => match construct {
            Construct::Choice(choice) => choice.keys.len(),
            Construct::Logic(_) => 1,
            Construct::If
            | Construct::Repeat
            | Construct::Let
            | Construct::Loop
            | Construct::Pass => 0,
        },
    }
}

fn kind(ast: &Ast, id: Id, tree: &mut Tree) -> Result<Kind> {
    Ok(Kind::Op(match &ast.nodes[id].kind {
        ast::Kind::Number(number) => Op::Number(*number),
        ast::Kind::Variable(name) => {
            let slot = tree.variables.iter().take_while(|known| known.name != *name).count();
            if slot == tree.variables.len() {
                tree.variables.push(Variable { name: name.clone(), first_use: ast.nodes[id].span });
            }
            Op::Variable(slot)
        }
        ast::Kind::Unary(unary) => Op::Unary(*unary),
        ast::Kind::Binary(binary) => Op::Binary(*binary),
        ast::Kind::Extreme(extreme, _) => Op::Extreme(*extreme),
        ast::Kind::Between => Op::Between,
        ast::Kind::Label { text, subject } => {
            let names_a_term = ast.nodes[id - 1].as_term().is_some();
            Op::Label { text: *text, value: Some(*subject).filter(|_| !names_a_term) }
        }
        ast::Kind::Term(written) => term(written)?,
        ast::Kind::Rule(rule) => match rule {
            Rule::Construct(construct, _) => return Ok(Kind::Construct(construct.clone())),
            Rule::Word(word) => Op::Number(i64::from(*word).into()),
            Rule::Die => Op::Number(Total::ZERO),
            Rule::Name(name) => Op::Name(name.local),
            Rule::Not => Op::Not,
            &Rule::Chance(written) => Op::Chance(Chance { written, settled: None }),
            Rule::Bind { name, purpose } => {
                if !tree.names.contains(&name.text) {
                    tree.names.push(name.text.clone());
                }
                let (local, purpose) = (name.local, *purpose);
                Op::Bind(Box::new(Binding { name: name.text.clone(), local, purpose }))
            }
            &Rule::Read { reader, .. } => {
                Op::Read(Box::new(Read { reader, terms: Box::default(), labels: Box::default() }))
            }
        },
    }))
}

/// Has the terms of the pool keep their dice for this reader.
fn reading(reader: Reader, pool: &Pool, tree: &mut Tree) -> Read {
    // The reader has no use for their totals, and the breakdown should not show them.
    for &name in &pool.names {
        let name = &mut tree[name.into()];
        (name.kind, name.sort) = (Kind::Op(Op::Number(Total::ZERO)), Sort::Number);
    }
    let terms = pool.terms.iter().map(|&term| {
        let local = tree[term.into()].pooled().unwrap_or_else(|| tree.add_locals(2));
        match &mut tree[term.into()].kind {
            Kind::Op(Op::Dice(dice)) => (dice.quick, dice.pooled) = (None, Some(local)),
            Kind::Op(Op::Group(group)) => group.pooled = Some(local),
            _ => unreachable!("a pool is made of terms"),
        }
        local
    });
    let labels = pool.labels.iter().filter(|_| !reader.counts_dice());
    let labels = labels.map(|&(label, terms)| (label, terms == pool.terms.len()));
    Read { reader, terms: terms.collect(), labels: labels.collect() }
}

fn term(term: &ast::Term) -> Result<Op> {
    let modifiers = term.modifiers.iter().map(|ast::Modifier { action, span, .. }| Modifier {
        action: action.clone(),
        check: two_meanings::check_for(action, term),
        span: *span,
        takes_fraction: action.is_count() && term.is_single_die(),
    });
    Ok(match &term.subject {
        Subject::Dice { count, sides, .. } => {
            Op::Dice(Box::new(Dice::new(*count, sides.clone(), modifiers.collect())?))
        }
        Subject::Group { entries } => {
            Op::Group(Box::new(Group::new(entries[..].into(), modifiers.collect())?))
        }
    })
}
