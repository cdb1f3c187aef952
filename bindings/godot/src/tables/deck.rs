//! The resource that holds a deck.

use std::sync::Arc;

use dice_core::Inputs;
use dice_tables::Deck;
use godot::classes::Engine;
use godot::prelude::*;

use super::joining::Joined;
use super::records::DiceDrop;
use super::rolling::Ready;
use super::table::DiceTable;
use crate::arguments::Given;
use crate::borrow::value;
use crate::defaults::Omitted::NoVariables;
use crate::error::{Refusal, Result, answer, validity};
use crate::lent::Lent;
use crate::report::{Checked, Loading};
use crate::rng::DiceRng;
use crate::source::attempt;
use crate::state::Lock;

/// The `state` of a deck that is still to be filled. It is not empty, because a state that was lost must be refused.
const FULL: &str = "full";

/// A shuffle bag: a table whose weights are copies, of which each draw takes one. An empty deck refills itself.
///
/// Its `state` is saved with a scene or a resource, and `duplicate()` gives a snapshot. To give each instance of a
/// scene its own deck, make it local to the scene.
///
/// ```gdscript
/// var bag := DiceDeck.of(DiceTable.of([{"item": "hit", "weight": 3}, {"item": "miss", "weight": 1}]))
/// print(bag.draw(DiceRng.new())[0].item, bag.get_left()) # one item, and 3
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub(crate) struct DiceDeck {
    /// Each of its rows needs a whole weight with no variable. Another table in its place gives a full deck.
    #[export]
    #[var(get, set)]
    table: PhantomVar<Option<Gd<DiceTable>>>,
    /// The copies that are left, as a line of text that every language and later release restores, even after a patch has
    /// changed the rows. Damaged text is kept, and makes the deck not valid. It is `"full"` in a scene that has drawn none.
    #[var(get, set, usage_flags = [STORAGE])]
    state: PhantomVar<GString>,
    contents: Lock<Contents>,
    loading: Loading,
    base: Base<Resource>,
}

validity!(DiceDeck);

#[derive(Default)]
struct Contents {
    table: Option<Gd<DiceTable>>,
    copies: Copies,
}

#[derive(Default)]
enum Copies {
    #[default]
    Full,
    Saved(GString),
    /// With its table as that was then.
    InUse(Deck, Arc<Joined>),
}

impl Copies {
    fn of(state: GString) -> Self {
        if state == FULL { Self::Full } else { Self::Saved(state) }
    }

    /// A deck for a table as it is now, unless one is in use.
    fn renewed(&self, joined: &Arc<Joined>) -> Result<Option<Deck>> {
        let ready = joined.ready.as_ref()?;
        let deck = match self {
            Self::InUse(_, then) if Arc::ptr_eq(then, joined) => return Ok(None),
            Self::InUse(deck, _) => Deck::restore(&ready.table, &deck.to_string())?,
            Self::Saved(state) => Deck::restore(&ready.table, &state.to_string())?,
            Self::Full => Deck::new(&ready.table)?,
        };
        ready.check_names().map(|()| Some(deck))
    }

    fn deck(&mut self, joined: &Arc<Joined>) -> Result<&mut Deck> {
        if let Some(deck) = self.renewed(joined)? {
            *self = Self::InUse(deck, joined.clone());
        }
        let Self::InUse(deck, _) = self else { unreachable!("it was put in use") };
        Ok(deck)
    }
}

#[godot_api]
impl DiceDeck {
    /// A full deck. If the table is bad or can be no deck, it is not valid.
    #[func]
    fn of(table: Option<Gd<DiceTable>>) -> Gd<Self> {
        Self::from_state(table, FULL.into())
    }

    /// Restores a saved `state`. If that is damaged, or is another table's, the deck is not valid.
    #[func]
    fn from_state(table: Option<Gd<DiceTable>>, state: GString) -> Gd<Self> {
        let contents = Lock::new(Contents { table, copies: Copies::of(state) });
        let (table, state, loading) = Default::default();
        Gd::from_init_fn(|base| Self { table, state, contents, loading, base })
    }

    /// Rolls the table with the copies that are left as its weights, and takes one. A draw that is refused takes none.
    #[func]
    fn draw(&self, rng: Lent<DiceRng>) -> Array<Gd<DiceDrop>> {
        answer(|| self.take(&self.joined()?, rng.upcast(), &Inputs::new()))
    }

    /// Draws with any source and with `variables`, which are those of `DiceExpression.roll_with()`.
    #[func]
    fn draw_with(
        &self,
        source: Lent,
        #[opt(default = NoVariables)] variables: Given,
    ) -> Array<Gd<DiceDrop>> {
        answer(|| {
            let joined = self.joined()?;
            joined.ready.as_ref()?.call(&variables, |inputs| self.take(&joined, source, inputs))
        })
    }

    /// How many copies are left in all.
    #[func]
    fn get_left(&self) -> i64 {
        answer(|| self.with(|deck| Ok(deck.left().into())))
    }

    /// How many copies are left of each row, in the order of the table's `get_items()`.
    #[func]
    fn get_copies_left(&self) -> PackedInt64Array {
        answer(|| self.with(|deck| Ok(deck.copies_left().iter().copied().map(i64::from).collect())))
    }

    /// Sets how many copies are left of the row with this index. They may be more than the table has, until the next refill.
    #[func]
    fn set_copies_left(&self, row: Given, copies: Given) {
        answer(|| {
            self.with(|deck| {
                Ok(deck.set_copies_left(row.integer("`row`")?, copies.integer("`copies`")?)?)
            })
        });
    }

    /// Gives each row the copies that the table has.
    #[func]
    fn refill(&self) {
        self.put(Copies::Full);
    }

    /// For each row, the chance that it comes at least once in the next `draws`. They may pass a refill.
    #[func]
    fn chances_within(&self, draws: Given) -> PackedFloat64Array {
        answer(|| self.with(|deck| Ok(deck.chances_within(draws.integer("`draws`")?).collect())))
    }

    #[func]
    fn get_table(&self) -> Option<Gd<DiceTable>> {
        self.loading.text_was_read();
        self.contents.read().table.clone()
    }

    #[func]
    fn set_table(&self, table: Option<Gd<DiceTable>>) {
        let old = std::mem::replace(&mut self.contents.write().table, table.clone());
        if old.is_some() && old != table {
            self.put(Copies::Full);
        }
        self.loading.part_was_set(&self.to_gd());
        self.to_gd().emit_changed();
    }

    #[func]
    fn get_state(&self) -> GString {
        // A designer's deck stays full whatever becomes of its table.
        let is_full = matches!(self.contents.read().copies, Copies::Full);
        if is_full && (Engine::singleton().is_editor_hint() || self.with(|_| Ok(())).is_err()) {
            return FULL.into();
        }
        match &self.contents.read().copies {
            Copies::Full => FULL.into(),
            Copies::Saved(state) => state.clone(),
            Copies::InUse(deck, _) => GString::from(&deck.to_string()),
        }
    }

    #[func]
    fn set_state(&self, state: GString) {
        self.put(Copies::of(state));
        self.loading.part_was_set(&self.to_gd());
        self.to_gd().emit_changed();
    }
}

impl DiceDeck {
    fn joined(&self) -> Result<Arc<Joined>> {
        let table = self.contents.read().table.clone();
        Ok(value(&table.ok_or_else(|| Refusal::argument("this deck has no `table`", ""))?).joined())
    }

    fn with<T>(&self, call: impl FnOnce(&mut Deck) -> Result<T>) -> Result<T> {
        let joined = self.joined()?;
        call(self.contents.write().copies.deck(&joined)?)
    }

    fn take(
        &self,
        joined: &Arc<Joined>,
        source: Lent,
        inputs: &Inputs<'_>,
    ) -> Result<Array<Gd<DiceDrop>>> {
        let (Ready { set, .. }, copies) =
            (joined.ready.as_ref()?, &mut self.contents.write().copies);
        let deck = copies.deck(joined)?;
        set.drops(|drops| attempt(&source, |source| Ok(deck.draw_into(source, inputs, drops)?)))
    }

    fn put(&self, copies: Copies) {
        // The old ones may hold the last reference to a script's resource, so they outlive the lock.
        let _old = std::mem::replace(&mut self.contents.write().copies, copies);
    }

    /// It leaves the deck as it is, so that the editor does not change what it looks at.
    fn refusal(&self) -> Option<Refusal> {
        self.joined().and_then(|joined| self.contents.read().copies.renewed(&joined)).err()
    }
}

impl Checked for DiceDeck {
    fn refusal_at_load(&self) -> Option<Refusal> {
        self.refusal()
    }
}
