//! What a term's modifiers mean, once their numbers are known.

use super::face_set::FaceSet;
use super::modifier::Reroll;
use super::operators::End;
use super::scoring::Scoring;
use crate::die::Run;

/// A term's steps, in the order in which they act.
#[derive(Clone, Default)]
pub(crate) struct Rules {
    pub(crate) reroll: Option<Reroll>,
    pub(crate) reroll_faces: FaceSet,
    /// The lowest and highest face that end the reroll, unless it is once only.
    pub(crate) reroll_stops: Option<Run>,
    pub(crate) explosion: Option<Explosion>,
    pub(crate) explode_faces: FaceSet,
    /// The same for the explosion.
    pub(crate) explode_stops: Option<Run>,
    pub(crate) min: Option<i64>,
    pub(crate) max: Option<i64>,
    pub(crate) scoring: Scoring,
    /// The end that the breakdown starts with.
    pub(crate) sort: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Explosion {
    /// Each extra face is a die of its own, and not added to the die that exploded.
    pub(crate) separate: bool,
    pub(crate) once: bool,
    /// What each extra face loses: 1 when penetrating, else 0.
    pub(crate) penalty: i64,
}

impl Rules {
    #[inline]
    pub(crate) fn clamp(&self, value: i64) -> i64 {
        value.max(self.min.unwrap_or(i64::MIN)).min(self.max.unwrap_or(i64::MAX))
    }
}
