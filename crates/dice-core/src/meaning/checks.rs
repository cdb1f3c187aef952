//! Refuses modifiers that can never apply or never stop, and runs the checks that they carry.

use super::face_set::FaceSet;
use super::modifier::{Action, Amount, Check, Modifier, Reroll};
use super::operators::Comparison;
use super::resolve::Modifiers;
use super::rules::Rules;
use super::scoring::Test;
use crate::die::Die;
use crate::error::{Result, refusal};

/// The least and most that a die can be worth. The ends of `i128` stand for no bound.
type Worth = (i128, i128);

pub(super) fn some_face_meets(test: Test, die: Die<'_>) -> Result<()> {
    match (die.range_within(test.runs()), test.comparison) {
        (Some(_), _) => Ok(()),
        (None, Comparison::Equal) => {
            Err(refusal!(InvalidModifier, "a {die} has no face {}", test.threshold))
        }
        (None, _) => Err(refusal!(InvalidModifier, "no face of a {die} meets this condition")),
    }
}

/// The checks that need every modifier to have been read. Before a roll, a check runs only if
/// the numbers that it depends on are literal.
pub(super) fn whole_term(
    rules: &mut Rules,
    Modifiers { written: modifiers, has_literal_sides, .. }: &Modifiers,
    count: Option<u64>,
    die: Option<Die<'_>>,
    has_operands: bool,
) -> Result<()> {
    if let (Some(min), Some(max)) = (rules.min, rules.max)
        && min > max
    {
        return Err(refusal!(InvalidModifier, "the `min`, {min}, is above the `max`, {max}"));
    }
    let Some(die) = die else { return Ok(()) };
    find_stops(rules, die)?;
    let waits_for = |step: fn(&Action) -> bool| {
        !has_operands && modifiers.iter().any(|one| step(&one.action) && !one.action.is_literal())
    };
    if waits_for(|action| matches!(action, Action::Explode(..))) {
        return Ok(());
    }
    for Modifier { action, check, span, .. } in modifiers {
        let checked = match (*check, count) {
            (Some(Check::ClampIsInReach), _) => clamp_is_in_reach(action, worth(rules, die)),
            (Some(Check::CountTellsDiceApart), Some(count))
                if *has_literal_sides
                    && !waits_for(|action| matches!(action, Action::Min(_) | Action::Max(_))) =>
            {
                count_tells_dice_apart(rules, count, worth(rules, die))
            }
            _ => Ok(()),
        };
        checked.map_err(|error| error.at(*span))?;
    }
    Ok(())
}

/// Refuses an unlimited reroll or explosion that no face ends.
fn find_stops(rules: &mut Rules, die: Die<'_>) -> Result<()> {
    let stops = |is_unlimited: bool, faces: &FaceSet, fate: &str| {
        let endless =
            || refusal!(InvalidModifier, "this never stops: every face of a {die} {fate}");
        is_unlimited.then(|| die.range_within(faces.gaps()).ok_or_else(endless)).transpose()
    };
    let (rerolls, explodes) = (
        rules.reroll == Some(Reroll::UntilClear),
        rules.explosion.is_some_and(|explosion| !explosion.once),
    );
    rules.reroll_stops = stops(rerolls, &rules.reroll_faces, "is rerolled")?;
    rules.explode_stops = stops(explodes, &rules.explode_faces, "explodes")?;
    Ok(())
}

/// What one die can be worth after explosions, ignoring rerolls and clamps.
fn worth(rules: &Rules, die: Die<'_>) -> Worth {
    let widen = |(low, high): (i64, i64)| (i128::from(low), i128::from(high));
    let (lowest, highest) = widen(die.range());
    let exploding = die.range_within(rules.explode_faces.runs()).map(widen);
    let (Some(explosion), Some(exploding)) = (rules.explosion, exploding) else {
        return (lowest, highest);
    };
    let penalty = i128::from(explosion.penalty);
    if explosion.separate {
        return (lowest - penalty, highest);
    }
    let resting = die.range_within(rules.explode_faces.gaps()).map(widen);
    let last = resting.filter(|_| !explosion.once).unwrap_or((lowest, highest));
    let endless = |step_gains: bool| step_gains && !explosion.once;
    let least =
        if endless(exploding.0 < penalty) { i128::MIN } else { exploding.0 + last.0 - penalty };
    let most =
        if endless(exploding.1 > penalty) { i128::MAX } else { exploding.1 + last.1 - penalty };
    resting.map_or((least, most), |resting| (least.min(resting.0), most.max(resting.1)))
}

fn clamp_is_in_reach(action: &Action, (_, most): Worth) -> Result<()> {
    let (name, bound) = match *action {
        Action::Min(Amount::Literal(min)) if i128::from(min) > most => ("min", min),
        Action::Max(Amount::Literal(max)) if i128::from(max) >= most => ("max", max),
        _ => return Ok(()),
    };
    Err(refusal!(
        Ambiguous,
        "`{name}{bound}` acts on each die, and a die here is worth at most {most}"
    ))
}

fn count_tells_dice_apart(rules: &Rules, count: u64, (least, most): Worth) -> Result<()> {
    let Some(test) = rules.scoring.success else { return Ok(()) };
    if count == 1 && !rules.explosion.is_some_and(|explosion| explosion.separate) {
        return Ok(());
    }
    let [least, most] = [least, most].map(|worth| {
        worth
            .max(rules.min.map_or(i128::MIN, i128::from))
            .min(rules.max.map_or(i128::MAX, i128::from))
    });
    let samples = [least, i128::from(test.threshold).max(least).min(most), most];
    let verdict = match samples.map(|worth| test.passes(worth)) {
        [false, false, false] => "pass",
        [true, true, true] => "fail",
        _ => return Ok(()),
    };
    let (symbol, threshold) = (test.comparison.symbol(), test.threshold);
    Err(refusal!(Ambiguous, "this counts dice, but no die can {verdict} `{symbol}{threshold}`"))
}
