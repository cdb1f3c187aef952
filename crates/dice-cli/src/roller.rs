//! One source of faces and one set of variables, kept from roll to roll.

use dice_core::{DiceRng, Inputs, Outcome, SuppliedFaces};

use crate::args::RollerArgs;
use crate::console::{Console, Format};
use crate::failure::{Failure, Refusal};
use crate::request::{self, Request, Variables};

#[derive(Clone)]
pub(crate) enum Source<'a> {
    Seeded {
        seed: u64,
        rng: DiceRng,
    },
    /// No one can work out its next dice from those that it has shown.
    Unpredictable(DiceRng),
    Supplied(SuppliedFaces<'a>),
}

impl Source<'_> {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self::Seeded { seed, rng: DiceRng::from_seed(seed) }
    }
}

/// The seed that was asked for, or one from the operating system.
pub(crate) fn seed_or_random(seed: Option<u64>) -> Result<u64, Refusal> {
    Ok(seed.map_or_else(DiceRng::random_seed, Ok)?)
}

#[derive(Clone)]
pub(crate) struct Roller<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) variables: Variables,
    pub(crate) draw_limit: u32,
}

impl<'a> Roller<'a> {
    /// Dice come from a seed only if one was given or can be seen, as it can in JSON.
    pub(crate) fn start(
        args: &'a RollerArgs,
        can_show_seed: bool,
        console: &mut Console,
    ) -> Result<Self, Failure> {
        let is_seen = can_show_seed || args.show_seed || console.format == Format::Json;
        let source = match (&args.faces, args.draw.seed) {
            (Some(faces), _) => Source::Supplied(SuppliedFaces::new(&faces.0)),
            (None, None) if !is_seen => {
                Source::Unpredictable(DiceRng::from_entropy().map_err(Refusal::from)?)
            }
            (None, seed) => Source::seeded(seed_or_random(seed)?),
        };
        let variables = request::variables(&args.variables);
        let roller = Self { source, variables, draw_limit: args.draw.draw_limit };
        if let Some(seed) = roller.seed().filter(|_| args.show_seed) {
            console.note(format_args!("seed {seed}"))?;
        }
        Ok(roller)
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        match self.source {
            Source::Seeded { seed, .. } => Some(seed),
            Source::Unpredictable(_) | Source::Supplied(_) => None,
        }
    }

    /// A refused roll draws nothing, so it does not change the rolls after it.
    pub(crate) fn roll(&mut self, request: &Request) -> Result<Outcome, Refusal> {
        let inputs = Inputs::new().variables(&self.variables).draw_limit(self.draw_limit);
        let (expression, mut outcome) = (&request.expression, Outcome::new());
        match &mut self.source {
            Source::Seeded { rng, .. } | Source::Unpredictable(rng) => {
                expression.roll_into(rng, &inputs, &mut outcome)
            }
            Source::Supplied(faces) => expression.roll_into(faces, &inputs, &mut outcome),
        }
        .map_err(|error| {
            request.refusal(&error).naming_all_missing(expression.variables(), &self.variables)
        })?;
        Ok(outcome)
    }

    /// Refuses supplied faces that no roll took.
    pub(crate) fn finish(&self) -> Result<(), Refusal> {
        match &self.source {
            Source::Seeded { .. } | Source::Unpredictable(_) => Ok(()),
            Source::Supplied(faces) => Ok(faces.finish()?),
        }
    }

    /// Refuses supplied faces that do not fit `requests` exactly, before any total is shown.
    pub(crate) fn rehearse(&self, requests: impl Iterator<Item = Request>) -> Result<(), Refusal> {
        if !matches!(self.source, Source::Supplied(_)) {
            return Ok(());
        }
        let mut copy = self.clone();
        for request in requests {
            copy.roll(&request)?;
        }
        copy.finish()
    }
}
