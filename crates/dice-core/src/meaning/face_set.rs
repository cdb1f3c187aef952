use core::iter;

use smallvec::SmallVec;

use crate::die::Run;

/// The faces that a reroll or explosion matches, as runs, because a die may have 2^31 of them.
#[derive(Clone, Default)]
pub(crate) struct FaceSet {
    /// Ascending and apart, once tidied.
    runs: SmallVec<[Run; 4]>,
}

impl FaceSet {
    #[inline]
    pub(crate) fn contains(&self, face: i64) -> bool {
        let within = |&(low, high): &Run| (low <= face) & (face <= high);
        match &self.runs[..] {
            [only] => within(only),
            runs => runs.get(runs.partition_point(|run| run.1 < face)).is_some_and(within),
        }
    }

    /// The runs in the set, ascending. They may reach past the die's faces.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Run> + Clone {
        self.runs.iter().copied()
    }

    /// The runs outside the set, ascending.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = Run> + Clone {
        let starts =
            iter::once(Some(i64::MIN)).chain(self.runs().map(|(_, high)| high.checked_add(1)));
        let ends = self.runs().map(|(low, _)| low.checked_sub(1)).chain([Some(i64::MAX)]);
        starts.zip(ends).filter_map(|(start, end)| start.zip(end))
    }

    pub(super) fn clear(&mut self) {
        self.runs.clear();
    }

    pub(super) fn add(&mut self, run: Run) {
        self.runs.push(run);
    }

    /// Sorts the runs and joins those that touch.
    pub(super) fn tidy(&mut self) {
        self.runs.sort_unstable();
        self.runs.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1.saturating_add(1);
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
    }

    #[inline]
    pub(crate) fn is_on_heap(&self) -> bool {
        self.runs.spilled()
    }
}
