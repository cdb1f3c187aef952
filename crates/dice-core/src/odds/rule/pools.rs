//! The joint odds of a pool's readings, face by face, after Albert Julius Liu's Icepool algorithm.
//!
//! It goes through the values from the highest, and asks how many dice of each kind show each. A state
//! is what remains of each kind and of each term's window, and then what each reading carries.

use alloc::borrow::ToOwned;
use alloc::vec;
use alloc::vec::Vec;
use core::mem::swap;

use smallvec::SmallVec;

use super::evaluator::Evaluator;
use super::graph::{Id, Pool, Reading};
use super::pool_total::Size;
use super::readings::{Carry, Equal, take_sum};
use super::tuples::{States, Tuples, field_of};
use crate::error::{Error, Result};
use crate::meaning::{End, Op, Rules, Symbols, Window};
use crate::odds::distribution::Distribution;
use crate::odds::pool::{self, Cards, Layout, Split, binomial, splits};
use crate::odds::table::Table;
use crate::odds::tally::Tally;
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, LOOSE_ROW, ROW, Work};
use crate::sorting::sorted;
use crate::total::Total;

/// The terms of a pool and what is read from it, with the place of each in a state.
struct Question<'a> {
    terms: Vec<(Layout, Option<&'a Symbols>)>,
    carries: Vec<Carry>,
    kinds: usize,
    /// The index of the carry of the total and its place in a state, if states leave it to [`Ways::totals`].
    total: Option<(usize, usize)>,
}

/// A total that may reach this has so many values that it is kept apart from the states.
const WIDE_TOTAL: f64 = 48.0;

#[derive(Default)]
struct Ways {
    states: States,
    /// For each state, the chance of each total so far. It is far quicker to move them together.
    totals: Vec<Tally>,
}

impl Ways {
    fn totals(&mut self, state: usize, work: &mut Work) -> Result<&mut Tally> {
        if state == self.totals.len() {
            work.charge(1, 2 * LOOSE_ROW)?;
            self.totals.push(Tally::default());
        }
        Ok(&mut self.totals[state])
    }
}

/// The turn of one kind of die to show one value.
#[derive(Clone, Copy)]
struct Turn {
    term: usize,
    kind: usize,
    value: Total,
    showing: Showing,
    is_last_of_value: bool,
}

/// What decides how many of the remaining dice of a kind show a value.
#[derive(Clone, Copy)]
enum Showing {
    Dice(Split),
    /// There is no other value left.
    All,
    Cards(Cards),
}

impl Showing {
    /// The fewest of so many `dice` that can show it, and the chance of that number and of each possible one above.
    fn chances(self, dice: u64, work: &mut Work) -> Result<(u64, Vec<f64>)> {
        Ok(match self {
            Self::Dice(split) => (0, binomial(dice, split, work)?),
            Self::All => (dice, vec![1.0]),
            Self::Cards(cards) => (*cards.possible(dice).start(), cards.chances(dice, work)?),
        })
    }
}

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn pool(
        &mut self,
        id: Id,
        pool: &Pool,
        operands: &[Distribution],
    ) -> Result<Distribution> {
        let values: Vec<Total> = operands.iter().map(|operand| operand.table[0].0).collect();
        let carries = pool.readings.iter().map(|reading| Carry::new(reading.0, &values)).collect();
        let (mut question, mut first) =
            (Question { terms: Vec::new(), carries, kinds: 0, total: None }, 0);
        let (tree, mut size) = (self.tree, Size::NONE);
        for term in pool.terms.iter().map(|&term| &tree[term]) {
            let (own, mut storage) = (first..first + term.operand_count(), Rules::default());
            first = own.end;
            self.work.charge(term.span.range().len() as u64, LOOSE_ROW)?;
            let at = |error: Error| error.at(term.span);
            question.terms.push(match term.op() {
                Some(Op::Group(group)) => {
                    let rules = group.rules(&values[own.clone()], &mut storage).map_err(at)?;
                    let entries = &operands[own][..group.entries.len()];
                    size.add_entries(entries);
                    (Layout::of_group(entries, &rules.scoring, self.work)?, None)
                }
                Some(Op::Dice(dice)) if dice.sides.deck().is_some() => {
                    let (count, die) = dice.pool(&values[own.clone()]).map_err(at)?;
                    size.add_dice(dice, (count, die), &storage);
                    let cards = pool::cards(dice, &values[own], self.work)?;
                    (Layout::of_deal(count, cards, self.work)?, dice.sides.symbols())
                }
                Some(Op::Dice(dice)) => {
                    let (count, die) = dice.pool(&values[own.clone()]).map_err(at)?;
                    let rules = dice.rules(&values[own], (count, die), &mut storage).map_err(at)?;
                    size.add_dice(dice, (count, die), rules);
                    // One question about one term is a keep or a count, which have quicker methods and exact tails.
                    if let ([_], [(reading, _)], None) =
                        (&pool.terms[..], &pool.readings[..], dice.sides.symbols())
                        && let Some(rules) = as_rules(*reading, rules, &values)
                    {
                        size.check(tree, pool, operands, self.work)?;
                        return pool::pool(count, die, &rules, self.work)
                            .inspect(|odds| self.note_exact(id, odds));
                    }
                    (Layout::of_dice(count, die, rules, self.work)?, dice.sides.symbols())
                }
                _ => unreachable!("a pool is made of terms"),
            });
        }
        if question.terms[0].1.is_none() {
            size.check(tree, pool, operands, self.work)?;
        }
        if pool.readings.is_empty() {
            return Ok(Distribution::certain(Total::ZERO));
        }
        question.kinds = question.terms.iter().map(|term| term.0.kinds.len()).sum();
        let size =
            |layout: &Layout| layout.dice.magnitude().min(1e9) * layout.values.magnitude().min(1e9);
        let is_wide = question.terms.iter().map(|term| size(&term.0)).sum::<f64>() >= WIDE_TOTAL;
        let total = pool.readings.iter().position(|reading| reading.0 == Reading::Total);
        question.total = total.filter(|_| is_wide).map(|field| {
            let before: usize = question.carries[..field].iter().map(|carry| carry.width()).sum();
            (field, question.kinds + 2 * question.terms.len() + before)
        });
        let answers = self.answers(&mut question)?;
        let layouts = || question.terms.iter().map(|term| &term.0);
        if layouts().any(|layout| !layout.is_complete) {
            self.note_pool(id, &question.carries, &mut layouts(), &answers);
            self.has_lost_tail = true;
        }
        let mut rows = Vec::with_capacity(self.work.reserve(answers.iter().len() as u64, ROW)?);
        for (answer, chance) in answers.iter() {
            rows.push(match *answer {
                [_, _] => (field_of(answer, 0), chance),
                _ => ((self.tuples.index_of(answer, self.work)? as i64).into(), chance),
            });
        }
        let omitted = layouts().map(|layout| layout.omitted).sum();
        Ok(Distribution::new(Tally::table_of(rows, self.work)?, omitted, None, f64::INFINITY))
    }

    /// Each tuple of answers, with its chance.
    #[inline(never)]
    fn answers(&mut self, question: &mut Question<'_>) -> Result<States> {
        let (turns, first) = (self.turns(question)?, self.first_states(question)?);
        let [mut states, mut next, mut answers] = [(); 3].map(|()| Ways::default());
        let mut state = Vec::new();
        // A pool with no dice is done before the first turn.
        for (state, chance) in first.iter() {
            let (ways, index) = self.settle(question, state, chance, [&mut next, &mut answers])?;
            if question.total.is_some() {
                ways.totals(index, self.work)?.add(
                    &[(Total::ZERO, 1.0)],
                    chance,
                    Total::ZERO,
                    self.work,
                )?;
            }
        }
        for turn in turns {
            swap(&mut states, &mut next);
            next.states.clear();
            next.totals.clear();
            states.totals.iter_mut().try_for_each(|totals| totals.tidy(self.work))?;
            let mut rows: Vec<(u64, (u64, Vec<f64>))> = Vec::new();
            for (from, (before, chance)) in states.states.iter().enumerate() {
                let (dice, at) = (before[turn.kind] as u64, question.kinds + 2 * turn.term);
                let window = Window {
                    from: End::Highest,
                    skip: before[at] as u64,
                    take: before[at + 1] as u64,
                };
                let row = rows.binary_search_by_key(&dice, |row| row.0).or_else(|place| {
                    self.work.charge(rows.len() as u64, CELL)?;
                    turn.showing
                        .chances(dice, self.work)
                        .map(|row| rows.insert(place, (dice, row)))
                        .map(|()| place)
                })?;
                // Dice past the window change nothing.
                let (fewest, ref chances) = rows[row].1;
                let most = window.depth().min(fewest + chances.len() as u64 - 1);
                self.work.charge(dice, 1)?;
                for (index, placed) in (fewest.min(most)..=most).enumerate() {
                    let share =
                        if placed == most { chances[index..].iter().sum() } else { chances[index] };
                    before.clone_into(&mut state);
                    self.place(question, turn, &mut state, placed, window)?;
                    let added = question.total.map(|(_, at)| take_sum(&mut state[at..]));
                    let (ways, to) =
                        self.settle(question, &state, chance * share, [&mut next, &mut answers])?;
                    if let Some(added) = added {
                        ways.totals(to, self.work)?.add_tally(
                            &states.totals[from],
                            share,
                            added,
                            self.work,
                        )?;
                    }
                }
            }
        }
        let Some((field, _)) = question.total else { return Ok(answers.states) };
        let mut with_totals = States::default();
        for ((answer, _), totals) in answers.states.iter().zip(answers.totals) {
            answer.clone_into(&mut state);
            for &(total, chance) in totals.finish(self.work)?.iter() {
                state[2 * field..][..2].copy_from_slice(&total.to_parts());
                with_totals.add(&state, chance, self.work)?;
            }
        }
        Ok(with_totals)
    }

    fn first_states(&mut self, question: &Question<'_>) -> Result<States> {
        let carried: usize = question.carries.iter().map(|carry| carry.width()).sum();
        let depth = question.carries.iter().map(|carry| carry.depth()).max().unwrap_or(0);
        let (mut states, mut kind) = (States::default(), 0);
        states.add(
            &vec![0; question.kinds + 2 * question.terms.len() + carried],
            1.0,
            self.work,
        )?;
        for (term, (layout, symbols)) in question.terms.iter().enumerate() {
            let mut next = States::default();
            for ((before, chance), start) in states
                .iter()
                .flat_map(|state| layout.starts.iter().map(move |start| (state, start)))
            {
                let (mut state, at) = (before.to_vec(), question.kinds + 2 * term);
                let take = if symbols.is_some() {
                    start.window.take
                } else {
                    start.window.take.min(depth)
                };
                if take > 0 {
                    state[kind..]
                        .iter_mut()
                        .zip(&start.counts)
                        .for_each(|(left, &count)| *left = count as i64);
                    (state[at], state[at + 1]) = (start.window.skip as i64, take as i64);
                }
                next.add(&state, chance * start.chance, self.work)?;
            }
            (states, kind) = (next, kind + layout.kinds.len());
        }
        Ok(states)
    }

    fn turns(&mut self, question: &mut Question<'_>) -> Result<Vec<Turn>> {
        let is_in_any_order = question.carries.iter().all(|carry| carry.only_adds())
            && question.terms.iter().all(|term| term.0.keeps_all());
        let (mut turns, mut kind) = (Vec::new(), 0);
        for (term, (layout, symbols)) in question.terms.iter().enumerate() {
            for table in &layout.kinds {
                let merged = is_in_any_order
                    .then(|| self.merge_alike(table, &question.carries, *symbols))
                    .transpose()?;
                let table = merged.as_ref().unwrap_or(table);
                let values = splits(table, End::Highest, self.work)?;
                self.work.charge(values.len() as u64, 2 * LOOSE_ROW)?;
                for (index, &(value, split, further)) in values.iter().enumerate().rev() {
                    let showing = match (index, layout.is_deck) {
                        (0, _) => Showing::All,
                        (_, true) => Showing::Cards(Cards {
                            copies: table[index].1 as u64,
                            others: further as u64,
                        }),
                        (_, false) => Showing::Dice(split),
                    };
                    turns.push(Turn { term, kind, value, showing, is_last_of_value: true });
                }
                kind += 1;
            }
        }
        // Otherwise each kind is finished before the next, which takes fewer states.
        if !is_in_any_order {
            turns = sorted(turns, |a, b| b.value.cmp(&a.value));
            (1..turns.len()).for_each(|next| {
                turns[next - 1].is_last_of_value = turns[next].value != turns[next - 1].value
            });
        }
        Ok(turns)
    }

    /// Merges the values of a die that no reading can tell apart.
    fn merge_alike(
        &mut self,
        die: &Table,
        carries: &[Carry],
        symbols: Option<&Symbols>,
    ) -> Result<Table> {
        let (mut classes, mut rows) = (Tuples::default(), Vec::<(Total, Wide)>::new());
        for &(value, chance) in die.iter() {
            let mut words = vec![0; carries.iter().map(|carry| carry.width()).sum()];
            self.carry(
                carries,
                symbols,
                &mut words,
                Equal { value, count: 1, later: 0, is_last: true },
            )?;
            match rows.get_mut(classes.index_of(&words, self.work)?) {
                Some(row) => row.1.add(chance),
                None => rows.push((value, chance.into())),
            }
        }
        Ok(Table(rows.into_iter().map(|row| (row.0, row.1.value())).collect()))
    }

    /// Changes `state` as `placed` dice take this turn.
    #[inline]
    fn place(
        &mut self,
        question: &Question<'_>,
        turn: Turn,
        state: &mut [i64],
        placed: u64,
        window: Window,
    ) -> Result<()> {
        let (left, rest) = state.split_at_mut(question.kinds);
        let (windows, carried) = rest.split_at_mut(2 * question.terms.len());
        let count = window.kept_of(placed);
        left[turn.kind] -= placed as i64;
        windows[2 * turn.term] = window.skip.saturating_sub(placed) as i64;
        windows[2 * turn.term + 1] -= count as i64;
        if count == window.take {
            let first: usize =
                question.terms[..turn.term].iter().map(|term| term.0.kinds.len()).sum();
            left[first..][..question.terms[turn.term].0.kinds.len()].fill(0);
        }
        let later = still_kept(windows);
        let dice =
            Equal { value: turn.value, count, later, is_last: turn.is_last_of_value || later == 0 };
        self.carry(&question.carries, question.terms[turn.term].1, carried, dice)
    }

    /// The value of a symbol die is its side, and its readings see each symbol there.
    #[inline]
    fn carry(
        &mut self,
        carries: &[Carry],
        symbols: Option<&Symbols>,
        mut words: &mut [i64],
        dice: Equal,
    ) -> Result<()> {
        let face = symbols.map(|symbols| symbols.on(dice.value.numerator()));
        self.work.charge(words.len() as u64, 4 * (1 + face.map_or(0, <[u16]>::len) as u64))?;
        for carry in carries {
            let own;
            (own, words) = words.split_at_mut(carry.width());
            match face {
                None => carry.add(own, dice, &mut self.tuples, self.work)?,
                Some(face) => {
                    for &symbol in face {
                        carry.add(
                            own,
                            Equal { value: i64::from(symbol).into(), ..dice },
                            &mut self.tuples,
                            self.work,
                        )?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Adds a state to those of the next turn or, if no die can change them, its answers to the others. Gives
    /// the ones that it took, and its index there.
    #[inline]
    fn settle<'w>(
        &mut self,
        question: &Question<'_>,
        state: &[i64],
        chance: f64,
        [next, answers]: [&'w mut Ways; 2],
    ) -> Result<(&'w mut Ways, usize)> {
        let (windows, mut carried) = state[question.kinds..].split_at(2 * question.terms.len());
        let (later, mut answer) = (still_kept(windows), SmallVec::<[i64; 16]>::new());
        for carry in &question.carries {
            if !carry.is_settled(carried, later) {
                return next.states.add(state, chance, self.work).map(|index| (next, index));
            }
            answer.extend_from_slice(&carry.answer(carried).to_parts());
            carried = &carried[carry.width()..];
        }
        answers.states.add(&answer, chance, self.work).map(|index| (answers, index))
    }
}

/// How many dice the terms have yet to keep.
#[inline]
fn still_kept(windows: &[i64]) -> u64 {
    windows.as_chunks().0.iter().fold(0, |sum, &[_, take]| sum.saturating_add(take as u64))
}

/// Rules that would make the term's own result this reading, if any can.
fn as_rules(reading: Reading, rules: &Rules, inputs: &[Total]) -> Option<Rules> {
    let mut rules = rules.clone();
    match reading {
        Reading::Total => {}
        Reading::Answer(reader, argument) => {
            reader.add_to(&mut rules.scoring, argument.value(inputs))?
        }
        Reading::List(_) => return None,
    }
    Some(rules)
}
