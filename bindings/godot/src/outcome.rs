//! What a roll gave.

use dice_core::{Expression, Inputs, Outcome, RollResult, Term};
use godot::prelude::*;

use crate::arguments::{Given, result_index};
use crate::borrow::Uncounted;
use crate::defaults::Omitted::{False, Zero};
use crate::error::{Refusal, Refused, Result, answer, refusable, shown, whole};
use crate::lent::Lent;
use crate::pieces;
use crate::records::{DiceDie, DicePiece, DiceTerm};
use crate::saving::{Kept, Record, Saved};
use crate::source::attempt;
use crate::state::Lock;
use crate::values::{Texts, keys, strings};

/// Every result, term and die of one roll, from `DiceExpression.roll_outcome()` or `roll_into()`.
///
/// Most lines have one result. For one that has several, such as `d20; 2d6`, pass the index of the `result`.
///
/// ```gdscript
/// var outcome := DiceExpression.parse("2d20kh+5").roll_outcome(DiceFaces.of([7, 20]))
/// print(outcome) # 2d20kh (~7~, 20) + 5 = 25
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub(crate) struct DiceOutcome {
    /// What Godot saves: the notation, the variables and the draws, from which the rest is worked out again.
    /// It holds only plain values, so it can go through JSON or an RPC, and be set on a `DiceOutcome.new()`.
    #[var(get, set, usage_flags = [STORAGE])]
    record: PhantomVar<VarDictionary>,
    pub(crate) kept: Lock<Kept<Outcome>>,
}

refusable!(DiceOutcome holds Outcome, |this| this.kept.read().held);

impl Saved for Outcome {
    fn save(&self, record: &mut VarDictionary) {
        record.set("notation", self.text());
        record.set("variables", &variables(self));
        record.set("draws", &PackedInt64Array::from(self.draws()));
        record.set("thrown_again", &thrown_again(self));
        record.set("draw_limit", self.draw_limit());
    }

    fn load(record: &Record) -> Result<Self> {
        let text = record.get("notation").text("the record's `notation`")?;
        let within = |error| Refusal::within(&error, &text);
        let expression = Expression::parse(&text).map_err(within)?;
        let values = record
            .get("variables")
            .variables(expression.variables(), &keys(expression.variables()))?;
        let limit = record.get("draw_limit").integer("the record's `draw_limit`")?;
        let draws = record.get("draws").integers("the record's `draws`")?;
        let dice = record.get("thrown_again").integers("the record's `thrown_again`")?;
        let (inputs, mut outcome) =
            (Inputs::new().variables(&values).draw_limit(limit), Self::new());
        expression.replay(&draws, &dice, &inputs, &mut outcome).map_err(within)?;
        Ok(outcome)
    }
}

#[godot_api]
impl IResource for DiceOutcome {
    fn to_string(&self) -> GString {
        shown(&self.kept.read().held)
    }
}

#[godot_api]
impl DiceOutcome {
    /// How many results it has.
    #[func]
    fn get_result_count(&self) -> i64 {
        self.read(|outcome| Ok(outcome.results().len() as i64))
    }

    /// The total, rounded down. For a word, that is its index in the expression's `get_words()`.
    #[func(gd_self)]
    fn get_total(this: Uncounted<Self>, #[opt(default = Zero)] result: i64) -> i64 {
        answer(|| this.with(false, |this| total(this.kept.read().held.as_ref()?, result)))
    }

    /// The total with its fraction, such as 3.5.
    #[func]
    fn get_value(&self, #[opt(default = Zero)] result: i64) -> f64 {
        self.result(result, |result| Ok(result.total().to_f64()))
    }

    /// The exact total as text, such as `"7"` or `"7/2"`.
    #[func]
    fn get_exact(&self, #[opt(default = Zero)] result: i64) -> GString {
        self.result(result, |result| Ok((&result.total().to_string()).into()))
    }

    /// The word that the roll gave, or an empty string if it gave a number.
    #[func]
    fn get_word(&self, #[opt(default = Zero)] result: i64) -> GString {
        self.result(result, |result| Ok(result.word().unwrap_or_default().into()))
    }

    /// The last value that a `let` gave to `name`, which is given without its `@`. A whole number is an `int`,
    /// a fraction is a `float` and a word is a `String`. It is `null` for symbol dice, and if no such `let` ran.
    ///
    /// A name that the roll has only in another letter case is refused.
    #[func]
    fn get_named(&self, name: String, #[opt(default = Zero)] result: i64) -> Variant {
        self.result(result, |result| Ok(result.name(&name)?.and_then(bound).unwrap_or_default()))
    }

    /// Every name whose `get_named()` is not `null`, with that value.
    #[func]
    fn get_names(&self, #[opt(default = Zero)] result: i64) -> VarDictionary {
        self.result(result, |result| {
            let mut names = VarDictionary::new();
            for (name, value) in result.names().filter_map(|term| term.name().zip(bound(term))) {
                names.set(name, &value);
            }
            Ok(names)
        })
    }

    /// Each label that was rolled, once.
    #[func]
    fn get_labels(&self, #[opt(default = Zero)] result: i64) -> PackedStringArray {
        self.result(result, |result| Ok(strings(result.labels())))
    }

    /// How much of the total came from what has this label, rounded down. It is 0 if nothing has.
    ///
    /// A label that the roll has only in another letter case or spacing is refused.
    #[func]
    fn get_label_total(&self, label: String, #[opt(default = Zero)] result: i64) -> i64 {
        self.result(result, |result| whole(result.label_total(&label)?))
    }

    /// The terms, in the order in which they were rolled. A term follows those inside it.
    #[func]
    fn get_terms(&self, #[opt(default = Zero)] result: i64) -> Array<Gd<DiceTerm>> {
        self.result(result, |result| {
            let mut texts = Texts::default();
            Ok(result.terms().map(|term| DiceTerm::new(term, &mut texts)).collect())
        })
    }

    /// Every die of every term.
    #[func]
    fn get_dice(&self, #[opt(default = Zero)] result: i64) -> Array<Gd<DiceDie>> {
        self.result(result, |result| {
            let (mut texts, mut dice) = (Texts::default(), Array::new());
            let mut roles = result.roles();
            for (index, term) in result.terms().enumerate() {
                let played = term.dice().zip(&mut roles);
                dice.extend(played.map(|(die, role)| DiceDie::new(die, index, role, &mut texts)));
            }
            Ok(dice)
        })
    }

    /// The text of a result as typed pieces, for a log that is coloured or translated.
    /// With `in_steps`, each step of a rule has its own line, and the total is left out.
    ///
    /// Labels and words are the designer's own text, so give each piece to `RichTextLabel.add_text()`,
    /// which reads no BBCode.
    #[func]
    fn get_pieces(
        &self,
        #[opt(default = Zero)] result: i64,
        #[opt(default = False)] in_steps: bool,
    ) -> Array<Gd<DicePiece>> {
        self.result(result, |result| pieces::of(result, in_steps))
    }

    /// Every face in the order in which it was drawn. `DiceExpression.replay()` rebuilds the outcome from these.
    #[func]
    fn get_draws(&self) -> PackedInt64Array {
        self.read(|outcome| Ok(outcome.draws().into()))
    }

    /// The `index` of each die that `reroll()` threw again.
    #[func]
    fn get_thrown_again(&self) -> PackedInt64Array {
        self.read(|outcome| Ok(thrown_again(outcome)))
    }

    /// The value that each variable had, by its name without the `@`. A whole number is an `int`. A fraction is
    /// exact text such as `"5/4"`, since a `float` could replay as another roll. Any roll takes these as they are.
    #[func]
    fn get_variables(&self) -> VarDictionary {
        self.read(|outcome| Ok(variables(outcome)))
    }

    /// A new outcome, in which the dice whose `index`es are in the array are thrown again and the rule is worked
    /// out anew. Every other die keeps its faces. A card of a `deal` is refused.
    #[func]
    fn reroll(&self, dice: Given, source: Lent) -> Gd<Self> {
        let held = self.kept.read().held.clone();
        Self::new(held.and_then(|mut outcome| {
            let dice = dice.integers("the indices of the dice")?;
            attempt(&source, |source| {
                let rerolled = outcome.reroll(&dice, source);
                rerolled.map_err(|error| Refusal::within(&error, outcome.text()))
            })?;
            Ok(outcome)
        }))
    }

    #[func]
    fn get_record(&self) -> VarDictionary {
        self.kept.read().record()
    }

    #[func]
    fn set_record(&self, record: VarDictionary) {
        let loaded = Kept::load(record);
        *self.kept.write() = loaded;
    }
}

impl DiceOutcome {
    pub(crate) fn new(held: Result<Outcome>) -> Gd<Self> {
        Gd::from_object(Self { record: PhantomVar::default(), kept: Lock::new(Kept::new(held)) })
    }

    /// Rolls into the memory of the roll that it holds, and gives the first total.
    #[inline]
    pub(crate) fn refill(&self, roll: impl FnOnce(&mut Outcome) -> Result<()>) -> Result<i64> {
        let held = &mut self.kept.write().held;
        if held.is_err() {
            *held = Ok(Outcome::new());
        }
        let outcome = held.as_mut().map_err(|refusal| refusal.clone())?;
        roll(outcome)?;
        total(outcome, 0)
    }

    /// Gives what it held, because dropping an unread record can run a script.
    pub(crate) fn refuse(&self, refusal: &Refusal) -> Kept<Outcome> {
        std::mem::replace(&mut self.kept.write(), Kept::new(Err(refusal.clone())))
    }

    fn result<T: Refused>(&self, index: i64, value: impl FnOnce(RollResult<'_>) -> Result<T>) -> T {
        self.read(|outcome| value(result_at(outcome, index)?))
    }
}

#[inline]
fn result_at(outcome: &Outcome, index: i64) -> Result<RollResult<'_>> {
    let index = result_index(index, outcome.results().len())?;
    Ok(outcome.result(index).expect("the index is in range"))
}

#[inline]
fn total(outcome: &Outcome, index: i64) -> Result<i64> {
    whole(result_at(outcome, index)?.total())
}

fn thrown_again(outcome: &Outcome) -> PackedInt64Array {
    outcome.thrown_again().iter().map(|&die| die as i64).collect()
}

fn variables(outcome: &Outcome) -> VarDictionary {
    let mut variables = VarDictionary::new();
    for (name, value) in outcome.variables() {
        match value.to_integer() {
            Some(whole) => variables.set(name, whole),
            None => variables.set(name, value.to_string()),
        }
    }
    variables
}

fn bound(binding: Term<'_>) -> Option<Variant> {
    let value = binding.subtotal();
    match value.to_integer() {
        _ if !binding.is_number() => binding.word().map(|word| word.to_variant()),
        Some(whole) => Some(whole.to_variant()),
        None => Some(value.to_f64().to_variant()),
    }
}
