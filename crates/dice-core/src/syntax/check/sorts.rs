//! Works out whether each value of a rule is a number, a word or a pool, and which words it can be.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::pools::{Indices, Pool};
use crate::error::{Result, refusal};
use crate::meaning::{Binary, ChainName, Construct, Purpose, Reader, Sides, Sort, WordList, put};
use crate::span::Span;
use crate::syntax::ast::{Ast, Kind, Name, Node, Rule, Term};

/// What is known of a node's value.
#[derive(Clone)]
pub(super) struct Value {
    pub(super) sort: Sort,
    /// Its possible words, or the symbols on its dice.
    pub(super) words: Vec<u16>,
    pub(super) pool: Option<Pool>,
    /// It would give labels to a result.
    pub(super) has_labels: bool,
    /// It counts dice but looks like a comparison, so it cannot be a condition, even through a name.
    pub(super) is_count: bool,
    pub(super) is_condition: bool,
    /// It is written as a question, so it is 1 or 0. A variable may serve as a condition, but is not that.
    is_yes_or_no: bool,
    /// The node of a literal word that has not yet been used as a branch, a row or a name's value.
    pub(super) lone_word: Option<usize>,
    /// The bindings of the chain of `let`s that it is.
    chain: Vec<usize>,
    /// Its first node.
    pub(super) first: usize,
    /// Its own node.
    pub(super) node: usize,
}

pub(super) struct Sorts<'a> {
    pub(super) notation: &'a str,
    pub(super) ast: &'a Ast,
    stack: Vec<Value>,
    /// The value of each name, with its local.
    names: Vec<(u16, Value)>,
    /// Each word that has been used as a value or a face, with its node.
    stood: Vec<(usize, u16)>,
    /// The pool of the last reader.
    pub(super) read: Pool,
}

impl<'a> Sorts<'a> {
    pub(super) fn new(notation: &'a str, ast: &'a Ast) -> Self {
        Self {
            notation,
            ast,
            stack: Vec::new(),
            names: Vec::new(),
            stood: Vec::new(),
            read: Pool::default(),
        }
    }

    /// Takes the next node of the item, and gives the sort of its value.
    pub(super) fn add(&mut self, index: usize) -> Result<Sort> {
        let (node, mut stack) = (&self.ast.nodes[index], core::mem::take(&mut self.stack));
        let place = stack.len() - node.operand_count();
        let operands = &mut stack[place..];
        let number = Value::number(operands.first().map_or(index, |operand| operand.first), index);
        let value = match &node.kind {
            Kind::Rule(rule) => self.rule(rule, operands, number),
            _ => self.arithmetic(node, operands, number),
        };
        put(&mut stack, place, value.map_err(|error| error.at(node.span))?);
        self.stack = stack;
        Ok(self.stack[place].sort)
    }

    /// The item's possible words, and the names that have odds.
    pub(super) fn finish(mut self) -> Result<(WordList, Box<[ChainName]>)> {
        let mut result = self.stack.swap_remove(0);
        self.stand(&mut result);
        self.check_has_a_value(&result)?;
        let names = result.chain.iter().filter_map(|&node| {
            let Rule::Bind { name, .. } = self.ast.nodes[node].as_rule()? else { return None };
            let value = self.named(name);
            let (local, sort, words) = (name.local, value.sort, self.list(value));
            let is_yes_or_no = value.is_yes_or_no;
            Some(ChainName { name: name.text.clone(), local, sort, words, is_yes_or_no })
        });
        Ok((self.list(&result), names.collect()))
    }

    /// The possible words of a value, in the order of their first use.
    fn list(&self, value: &Value) -> WordList {
        let mut list = Vec::new();
        for &(_, word) in self.stood.iter().filter(|_| value.sort == Sort::Word) {
            if value.words.contains(&word) && !list.contains(&word) {
                list.push(word);
            }
        }
        list.into()
    }

    fn stand(&mut self, value: &mut Value) {
        if let Some(node) = value.lone_word.take() {
            self.stood
                .insert(self.stood.partition_point(|stood| stood.0 < node), (node, value.words[0]));
        }
    }

    fn named(&self, name: &Name) -> &Value {
        let found = self.names.iter().rfind(|known| known.0 == name.local);
        &found.expect("a name is bound before it is used").1
    }

    fn arithmetic(&mut self, node: &Node, operands: &mut [Value], number: Value) -> Result<Value> {
        match (&node.kind, &mut operands[..]) {
            (Kind::Binary(Binary::Compare(test)), [a, b]) => {
                self.check_comparison(a, *test, b)?;
                return Ok(number.yes_or_no());
            }
            (Kind::Binary(Binary::Add), [a, b]) if a.has_symbols() && b.has_symbols() => {
                let words = [core::mem::take(&mut a.words), core::mem::take(&mut b.words)].concat();
                let pool = a.join_pool(b, self.notation);
                return Ok(Value { sort: Sort::Symbols, words: distinct(words), pool, ..number });
            }
            (Kind::Label { .. }, [subject]) if subject.has_symbols() => {
                let (words, pool) = (subject.words.clone(), subject.pool.take());
                return Ok(Value { sort: Sort::Symbols, words, pool, ..number });
            }
            _ => operands.iter().try_for_each(|operand| self.check_number(operand))?,
        }
        let has_labels = operands.iter().any(|operand| operand.has_labels);
        Ok(match (&node.kind, operands) {
            (Kind::Variable(_), _) => Value { is_condition: true, ..number },
            (Kind::Binary(Binary::Add), [a, b]) => {
                Value { pool: a.join_pool(b, self.notation), has_labels, ..number }
            }
            (Kind::Label { text, .. }, [subject]) => {
                let mut pool = subject.pool.take();
                pool.iter_mut().for_each(|pool| pool.label(self.notation, *text, pool.terms.len()));
                Value { pool, is_count: subject.is_count, has_labels: true, ..number }
            }
            (Kind::Term(term), _) => {
                self.term(term, Value { has_labels: has_labels && term.is_group(), ..number })
            }
            (Kind::Between, _) => number,
            _ => Value { has_labels, ..number },
        })
    }

    fn term(&mut self, term: &Term, number: Value) -> Value {
        let node = &self.ast.nodes[number.node];
        if term.count().is_some() {
            let is_condition = node.counts_one_die();
            let is_count = !is_condition;
            return Value { is_condition, is_yes_or_no: is_condition, is_count, ..number };
        }
        let pool =
            Some(Pool { terms: Indices::from_slice(&[number.node as u16]), ..Pool::default() });
        let (Some(symbols), Some(count)) =
            (term.sides().and_then(Sides::symbols), node.dice_count())
        else {
            return Value { pool, ..number };
        };
        self.stood.extend(symbols.0.iter().flatten().map(|&symbol| (number.node, symbol)));
        Value { sort: symbols.sort(count), words: distinct(symbols.0.concat()), pool, ..number }
    }

    fn rule(&mut self, rule: &Rule, operands: &mut [Value], number: Value) -> Result<Value> {
        let Value { first, node, .. } = number;
        Ok(match (rule, operands) {
            (Rule::Word(word), _) => Value {
                sort: Sort::Word,
                words: alloc::vec![*word],
                lone_word: Some(node),
                ..number
            },
            (Rule::Name(name), _) => {
                let mut value = Value { first, node, ..self.named(name).clone() };
                value
                    .pool
                    .iter_mut()
                    .for_each(|pool| pool.names = Indices::from_slice(&[node as u16]));
                value
            }
            (Rule::Not, [only]) => self.check_condition(only).map(|()| number.yes_or_no())?,
            (Rule::Chance(_), parts) => {
                parts.iter().try_for_each(|part| self.check_number(part))?;
                number.yes_or_no()
            }
            (Rule::Bind { name, purpose }, [only]) => self.bind(name, *purpose, only, number)?,
            (Rule::Construct(construct, _), parts) => self.construct(construct, parts, number)?,
            (Rule::Read { reader, .. }, [pool, argument @ ..]) => {
                self.read = self.check_read(*reader, pool, argument.first())?;
                Value { is_condition: matches!(reader, Reader::Count(_)), ..number }
            }
            (Rule::Die | Rule::Not | Rule::Bind { .. } | Rule::Read { .. }, _) => number,
        })
    }

    fn construct(
        &mut self,
        construct: &Construct,
        parts: &mut [Value],
        number: Value,
    ) -> Result<Value> {
        let last = parts.len() - 1;
        match construct {
            Construct::Logic(_) => {
                parts.iter().try_for_each(|side| self.check_condition(side))?;
                Ok(number.yes_or_no())
            }
            Construct::If => {
                parts[..last].iter().step_by(2).try_for_each(|test| self.check_condition(test))?;
                self.join_branches(parts.chunks_mut(2).filter_map(<[_]>::last_mut), number)
            }
            Construct::Choice(choice) => {
                let (values, rows) = choice.split(parts.iter_mut());
                self.check_has_a_value(values[0])?;
                values[1..].iter().try_for_each(|key| self.check_number(key))?;
                self.check_keys(choice, values[0], &rows)?;
                self.join_branches(rows.into_iter(), number)
            }
            Construct::Repeat => {
                parts.iter().try_for_each(|part| self.check_number(part))?;
                Ok(Value { has_labels: parts[last].has_labels, ..number })
            }
            Construct::Let => self.let_in(parts, last, number),
            Construct::Loop => {
                self.check_condition(&parts[last - 2])?;
                self.let_in(parts, last - 2, number)
            }
            Construct::Pass => Ok(number),
        }
    }

    /// The first parts are so many `bindings`, and the last is the body.
    fn let_in(&self, parts: &[Value], bindings: usize, number: Value) -> Result<Value> {
        let (body, Value { first, node, .. }) = (&parts[parts.len() - 1], number);
        self.check_has_a_value(body)?;
        let chain =
            parts[..bindings].iter().map(|part| part.node).chain(body.chain.iter().copied());
        Ok(Value {
            pool: None,
            is_condition: false,
            chain: chain.collect(),
            first,
            node,
            ..body.clone()
        })
    }

    fn bind(
        &mut self,
        name: &Name,
        purpose: Purpose,
        value: &mut Value,
        number: Value,
    ) -> Result<Value> {
        self.stand(value);
        let mut named = Value { chain: Vec::new(), ..value.clone() };
        if purpose != Purpose::Plain {
            self.check_state(value)?;
            named = number.clone();
        }
        named.is_condition = named.sort == Sort::Number && named.pool.is_none() && !named.is_count;
        let sort = named.sort;
        self.names.push((name.local, named));
        Ok(Value { sort, ..number })
    }

    fn join_branches<'v>(
        &mut self,
        branches: impl Iterator<Item = &'v mut Value>,
        mut joined: Value,
    ) -> Result<Value> {
        for (index, branch) in branches.enumerate() {
            self.check_has_a_value(branch)?;
            self.stand(branch);
            if index > 0 && branch.sort != joined.sort {
                let error =
                    refusal!(Syntax, "the branches of a choice must be all numbers or all words");
                return Err(error.at(self.span(branch)).with_hint(
                    "make each a word, as `\"miss\"` is; for amounts of things, use labels, as in `weighted(3: 2d6[gold], 1: 1[gem])`",
                ));
            }
            joined.sort = branch.sort;
            joined.is_yes_or_no = branch.is_yes_or_no && (index == 0 || joined.is_yes_or_no);
            joined.words.extend(&branch.words);
            joined.has_labels |= branch.has_labels;
        }
        Ok(Value { words: distinct(core::mem::take(&mut joined.words)), ..joined })
    }

    pub(super) fn span(&self, value: &Value) -> Span {
        self.ast.nodes[value.node].span
    }

    pub(super) fn text(&self, value: &Value) -> &'a str {
        self.span(value).of(self.notation)
    }
}

impl Value {
    fn number(first: usize, node: usize) -> Self {
        Self {
            sort: Sort::Number,
            words: Vec::new(),
            pool: None,
            has_labels: false,
            is_count: false,
            is_condition: false,
            is_yes_or_no: false,
            lone_word: None,
            chain: Vec::new(),
            first,
            node,
        }
    }

    fn yes_or_no(self) -> Self {
        Self { is_condition: true, is_yes_or_no: true, ..self }
    }

    pub(super) fn has_symbols(&self) -> bool {
        self.sort != Sort::Number && self.pool.is_some()
    }

    pub(super) fn shares_a_word(&self, other: &Self) -> bool {
        self.words.iter().any(|word| other.words.contains(word))
    }
}

/// Each word once, in the order in which they come.
fn distinct(mut words: Vec<u16>) -> Vec<u16> {
    let mut is_seen =
        alloc::vec![false; words.iter().max().map_or(0, |&last| usize::from(last) + 1)];
    words.retain(|&word| !core::mem::replace(&mut is_seen[usize::from(word)], true));
    words
}
