//! Tables that are ready to roll, and the objects of their drops.

use std::sync::Arc;

use dice_core::Inputs;
use dice_tables::{Dropped, Drops, Table, Tables};
use godot::prelude::*;
use hashbrown::{HashMap, HashSet};

use super::records::DiceDrop;
use crate::arguments::Given;
use crate::error::{Refusal, Result};
use crate::reuse::Reused;
use crate::state::Lock;
use crate::values::keys;

/// A set of tables, with the resources that their rows hold.
pub(super) struct Set {
    pub(super) tables: Tables,
    /// By the index of a table and of its row.
    resources: HashMap<(usize, usize), Gd<Resource>>,
    scratch: Lock<Scratch>,
}

#[derive(Default)]
struct Scratch {
    drops: Drops,
    /// By table, row and amount.
    objects: Reused<(usize, usize, i64), DiceDrop, 2048>,
}

impl Set {
    pub(super) fn new(
        tables: Tables,
        resources: HashMap<(usize, usize), Gd<Resource>>,
    ) -> Arc<Self> {
        Arc::new(Self { tables, resources, scratch: Lock::default() })
    }

    /// Gives scripts the drops that `roll` makes.
    #[inline]
    pub(super) fn drops(
        &self,
        roll: impl FnOnce(&mut Drops) -> Result<()>,
    ) -> Result<Array<Gd<DiceDrop>>> {
        let Scratch { drops, objects } = &mut *self.scratch.write();
        roll(drops)?;
        let row = |drop: Dropped<'_>| (drop.row().table_index(), drop.row().index());
        let keyed = drops.iter().map(|drop| {
            let (table, row) = row(drop);
            ((!drop.is_made()).then_some((table, row, drop.amount())), drop)
        });
        Ok(objects.array(keyed, |drop| DiceDrop::new(drop, self.resources.get(&row(drop)))))
    }

    /// Each resource, by the item that names it.
    pub(super) fn resources(&self) -> HashMap<&str, &Gd<Resource>> {
        let item = |&(table, row): &(usize, usize)| {
            self.tables.tables()[table].row(row).map(|row| row.item())
        };
        self.resources.iter().filter_map(|(row, resource)| Some((item(row)?, resource))).collect()
    }
}

/// A good table of a set.
pub(super) struct Ready {
    pub(super) set: Arc<Set>,
    pub(super) table: Table,
    keys: Vec<Variant>,
}

impl Ready {
    pub(super) fn new(set: &Arc<Set>, table: &Table) -> Result<Self> {
        table.check()?;
        Ok(Self { set: set.clone(), table: table.clone(), keys: keys(table.variables()) })
    }

    /// Refuses a table in which a row's resource has the name of another. Their items then follow the order of the rows,
    /// so a saved deck would give one the copies of the other after a patch.
    pub(super) fn check_names(&self) -> Result<()> {
        let mut owners: HashMap<String, HashSet<InstanceId>> = HashMap::new();
        for resource in self.set.resources.values() {
            owners.entry(name_of(resource)).or_default().insert(resource.instance_id());
        }
        let own = self
            .table
            .rows()
            .filter_map(|row| self.set.resources.get(&(row.table_index(), row.index())));
        match own
            .map(|resource| name_of(resource))
            .find(|name| owners.get(name).is_some_and(|ids| ids.len() > 1))
        {
            Some(name) => Err(Refusal::argument(
                &format!("a deck cannot tell apart the resources that are named `{name}`"),
                "give each a `resource_name` of its own",
            )),
            None => Ok(()),
        }
    }

    /// Calls the core with a script's variables. They are read first, because that can run a script.
    #[inline]
    pub(super) fn call<T>(
        &self,
        variables: &Given,
        call: impl FnOnce(&Inputs<'_>) -> Result<T>,
    ) -> Result<T> {
        let values = variables.variables(self.table.variables(), &self.keys)?;
        call(&Inputs::new().variables(&values))
    }
}

/// Its `resource_name`, or else the name of its file, or else that of its class.
pub(super) fn name_of(resource: &Resource) -> String {
    let path = resource.get_path();
    match resource.get_name().to_string() {
        name if !name.is_empty() => name,
        _ if path.is_empty() || path.contains("::") => resource.get_class().to_string(),
        _ => crate::file::stem(&path),
    }
}
