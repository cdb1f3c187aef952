//! What is printed on a die.

use alloc::boxed::Box;
use core::fmt;

pub(crate) const MAX_SIDES: i64 = i32::MAX as i64;

pub(crate) const FATE: [i64; 3] = [-1, 0, 1];

/// The integers from the first to the second, both included.
pub(crate) type Run = (i64, i64);

/// A die that is about to be thrown: how many sides it has and what each shows.
///
/// It prints as notation: `d6`, `dF`, `d{1,1,2,5}`.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Die<'a> {
    sides: u32,
    listed: Option<&'a ListedFaces>,
    /// The lowest and highest face that end the reroll or explosion that it is thrown for, if others go on.
    stops: Option<&'a Run>,
}

impl PartialEq for Die<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.sides, self.listed) == (other.sides, other.listed)
    }
}

impl<'a> Die<'a> {
    #[inline]
    pub(crate) fn numbered(sides: u32) -> Self {
        Self { sides, listed: None, stops: None }
    }

    #[inline]
    pub(crate) fn stopping_at(self, stops: Option<&'a Run>) -> Self {
        Self { stops, ..self }
    }

    /// The number of sides, from 1 to `i32::MAX`.
    #[inline]
    pub fn sides(self) -> u32 {
        self.sides
    }

    /// The faces in written order, or `None` if the die is numbered from 1.
    #[inline]
    pub fn custom_faces(self) -> Option<&'a [i64]> {
        self.listed.map(|faces| &*faces.written)
    }

    /// The face on the side with this index, counted from 0.
    #[inline]
    pub fn face(self, index: u32) -> Option<i64> {
        match self.custom_faces() {
            None => (index < self.sides).then_some(i64::from(index) + 1),
            Some(faces) => faces.get(index as usize).copied(),
        }
    }

    /// The index of the first side that shows this face.
    pub fn index_of(self, face: i64) -> Option<u32> {
        match self.listed {
            None => (1..=i64::from(self.sides)).contains(&face).then(|| face as u32 - 1),
            Some(faces) => faces.within((face, face)).first().map(|side| side.1 as u32),
        }
    }

    /// The index of the highest face that lets the roll end.
    ///
    /// That is the die's highest face, unless this throw is for an `rr` or an unlimited explosion that
    /// the face would continue. So it gives `d6!` a 6 and then a 5.
    pub fn highest_index(self) -> u32 {
        self.index_of(self.stops.map_or(self.range().1, |stops| stops.1)).unwrap_or(0)
    }

    /// The index of the lowest face that lets the roll end: see [`highest_index`](Self::highest_index).
    pub fn lowest_index(self) -> u32 {
        self.index_of(self.stops.map_or(self.range().0, |stops| stops.0)).unwrap_or(0)
    }

    /// The lowest and highest face.
    #[inline]
    pub(crate) fn range(self) -> Run {
        match self.listed {
            Some(ListedFaces { sorted, .. }) => (sorted[0].0, sorted[sorted.len() - 1].0),
            None => (1, self.sides.into()),
        }
    }

    /// The lowest and highest face within ascending `runs`, if there is any.
    pub(crate) fn range_within(self, runs: impl IntoIterator<Item = Run>) -> Option<Run> {
        let found = runs.into_iter().filter_map(|(low, high)| match self.listed {
            Some(faces) => {
                let within = faces.within((low, high));
                Some((within.first()?.0, within.last()?.0))
            }
            None => Some((low.max(1), high.min(self.sides.into()))).filter(|run| run.0 <= run.1),
        });
        found.reduce(|first, last| (first.0, last.1))
    }

    pub(crate) fn to_owned_die(self) -> OwnedDie {
        OwnedDie { sides: self.sides, listed: self.listed.cloned() }
    }
}

impl fmt::Display for Die<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(faces) = self.custom_faces() else { return write!(f, "d{}", self.sides) };
        if faces == FATE {
            return f.write_str("dF");
        }
        for (index, face) in faces.iter().enumerate() {
            write!(f, "{}{face}", if index == 0 { "d{" } else { "," })?;
        }
        f.write_str("}")
    }
}

/// The faces of a die that is not numbered from 1. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListedFaces {
    written: Box<[i64]>,
    /// Each face with the index of its side.
    sorted: Box<[(i64, i64)]>,
}

impl ListedFaces {
    pub(crate) fn new(written: Box<[i64]>) -> Self {
        let mut sorted: Box<[_]> = written.iter().copied().zip(0..).collect();
        sorted.sort_unstable();
        Self { written, sorted }
    }

    #[inline]
    pub(crate) fn die(&self) -> Die<'_> {
        Die { sides: self.written.len() as u32, listed: Some(self), stops: None }
    }

    fn within(&self, (low, high): Run) -> &[(i64, i64)] {
        let from = &self.sorted[self.sorted.partition_point(|side| side.0 < low)..];
        &from[..from.partition_point(|side| side.0 <= high)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnedDie {
    sides: u32,
    listed: Option<ListedFaces>,
}

impl OwnedDie {
    pub(crate) fn die(&self) -> Die<'_> {
        Die { sides: self.sides, listed: self.listed.as_ref(), stops: None }
    }
}
