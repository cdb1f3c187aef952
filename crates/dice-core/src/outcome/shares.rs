//! Follows one label through a result's [ledger](super::ledger), to find its share of the total.

use core::ops::{Add, Mul, Range, Sub};

use smallvec::SmallVec;

use super::ledger::Entry;
use crate::error::{Result, refusal};
use crate::total::{Total, overflow};

/// The label's share of the total. `text` holds the labels.
pub(super) fn share(entries: &[(Range<u32>, Entry)], text: &str, label: &str) -> Result<Total> {
    let (mut values, mut names) = (Values::default(), SmallVec::<[Option<Shares>; 8]>::new());
    for (terms, entry) in entries {
        let mut take = || values.take(terms.clone());
        let shares = match *entry {
            Entry::Label(span, value) => labelled(take(), span.of(text) == label, value.into()),
            Entry::Mixed(span) => labelled(take(), span.of(text) == label, Amount::Mixed),
            Entry::LeaveOut => take().and(None),
            Entry::Negate => take().map(|shares| shares.times(Total::from(-1).into())),
            Entry::Divide(by) => {
                take().map(|shares| shares.times(Amount::from(Total::ONE).over(by)))
            }
            Entry::Multiply(middle, factors) => {
                let right = values.take(middle..terms.end);
                product(values.take(terms.start..middle), right, factors)
            }
            Entry::Round(change) => take().map(|shares| shares.rounded(change)),
            Entry::Hold(change) => take().map(|shares| shares.held(change)),
            Entry::Bind(local) => {
                names.resize(names.len().max(usize::from(local) + 1), None);
                names[usize::from(local)] = take();
                None
            }
            Entry::Use(local) => names.get(usize::from(local)).copied().flatten(),
        };
        values.put(terms.start, shares);
    }
    match values.take(0..u32::MAX).unwrap_or_default().own.net() {
        Amount::Known(total) => Ok(total),
        Amount::TooLarge => Err(overflow()),
        Amount::Mixed => Err(refusal!(
            Ambiguous,
            "a reader took its dice from a pool in which only some have this label"
        )
        .with_hint("label the reader itself, or keep from a group, as in `{d6[fire],d8[cold]}kh`")),
    }
}

/// The labelled values that nothing has used yet, each with its first term, in the order of those.
#[derive(Default)]
struct Values(SmallVec<[(u32, Shares); 8]>);

impl Values {
    /// Removes those among some terms, and gives their sum.
    fn take(&mut self, terms: Range<u32>) -> Option<Shares> {
        let places = self.place(terms.start)..self.place(terms.end);
        let sum = self.0[places.clone()].iter().map(|&(_, shares)| shares).reduce(Shares::add)?;
        self.0.drain(places);
        Some(sum)
    }

    fn put(&mut self, term: u32, shares: Option<Shares>) {
        if let Some(shares) = shares {
            self.0.insert(self.place(term), (term, shares));
        }
    }

    fn place(&self, term: u32) -> usize {
        self.0.partition_point(|&(first, _)| first < term)
    }
}

/// How much of a value has the label, and how much has any label.
#[derive(Clone, Copy, Default)]
struct Shares {
    own: Parts,
    all: Parts,
    /// The first labelled part has the label.
    is_first: bool,
}

impl Shares {
    fn add(self, other: Self) -> Self {
        Self { own: self.own.add(other.own), all: self.all.add(other.all), ..self }
    }

    fn times(self, factor: Amount) -> Self {
        Self { own: self.own.times(factor), all: self.all.times(factor), ..self }
    }

    /// What covers the whole of the old value gets the new one.
    fn rounded(self, [old, new]: [Total; 2]) -> Self {
        let follow = |parts: Parts| match parts.net() == old.into() {
            true => Parts::of(new.into()),
            false => parts,
        };
        Self { own: follow(self.own), all: follow(self.all), ..self }
    }

    /// The bound is shared among the parts of the old value that have its sign. If none has, the first takes it.
    fn held(self, [old, bound]: [Total; 2]) -> Self {
        let side = |parts: Parts| if bound < 0 { parts.loss } else { parts.gain };
        let unlabelled = Parts::of(Amount::from(old) - self.all.net());
        let (whole, bound) = (side(self.all) + side(unlabelled), Amount::from(bound));
        let share = |parts: Parts, is_first: bool| {
            Parts::of(match whole {
                Amount::Known(Total::ZERO) => {
                    if is_first {
                        bound
                    } else {
                        Amount::default()
                    }
                }
                Amount::Known(whole) => side(parts).over(whole) * bound,
                unknown => side(parts) * unknown,
            })
        };
        Self { own: share(self.own, self.is_first), all: share(self.all, true), ..self }
    }
}

fn labelled(inner: Option<Shares>, is_own: bool, value: Amount) -> Option<Shares> {
    let (inner, all) = (inner.unwrap_or_default(), Parts::of(value));
    Some(if is_own { Shares { own: all, all, is_first: true } } else { Shares { all, ..inner } })
}

/// A label on one side is multiplied by the other side. What has it on both sides counts once.
fn product(left: Option<Shares>, right: Option<Shares>, [x, y]: [Total; 2]) -> Option<Shares> {
    let is_first = left.or(right)?.is_first;
    let (left, right) = (left.unwrap_or_default(), right.unwrap_or_default());
    let parts = |a: Parts, b: Parts| a.times(y.into()).add(b.times(Amount::from(x) - a.net()));
    Some(Shares { own: parts(left.own, right.own), all: parts(left.all, right.all), is_first })
}

/// The sums of the positive and of the negative parts of a value.
#[derive(Clone, Copy, Default)]
struct Parts {
    gain: Amount,
    loss: Amount,
}

impl Parts {
    fn of(amount: Amount) -> Self {
        match amount {
            Amount::Known(total) if total < 0 => Self { gain: Amount::ZERO, loss: amount },
            _ => Self { gain: amount, loss: Amount::ZERO },
        }
    }

    fn net(self) -> Amount {
        self.gain + self.loss
    }

    fn add(self, other: Self) -> Self {
        Self { gain: self.gain + other.gain, loss: self.loss + other.loss }
    }

    fn times(self, factor: Amount) -> Self {
        let (gain, loss) = (self.gain * factor, self.loss * factor);
        match factor {
            Amount::Known(factor) if factor < 0 => Self { gain: loss, loss: gain },
            _ => Self { gain, loss },
        }
    }
}

/// A number that may be unknown. That is an error only if it reaches the label's total.
#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Known(Total),
    TooLarge,
    /// It depends on which dice a reader took.
    Mixed,
}

impl Amount {
    const ZERO: Self = Self::Known(Total::ZERO);

    #[inline]
    fn with(self, other: Self, operation: fn(Total, Total) -> Result<Total>) -> Self {
        match (self, other) {
            (Self::Known(a), Self::Known(b)) => operation(a, b).map_or(Self::TooLarge, Self::Known),
            (Self::Known(_), unknown) | (unknown, _) => unknown,
        }
    }

    fn over(self, divisor: Total) -> Self {
        self.with(divisor.into(), Total::divide)
    }
}

impl Default for Amount {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<Total> for Amount {
    fn from(total: Total) -> Self {
        Self::Known(total)
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if other == Self::ZERO { self } else { self.with(other, Total::add) }
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.with(other, Total::subtract)
    }
}

impl Mul for Amount {
    type Output = Self;

    /// Zero times anything is zero, even what is unknown.
    fn mul(self, other: Self) -> Self {
        if self == Self::ZERO || other == Self::ZERO {
            Self::ZERO
        } else {
            self.with(other, Total::multiply)
        }
    }
}
