//! The order in which linked tables depend on each other. A chain may be of any length, so nothing here recurses.

use alloc::vec;
use alloc::vec::Vec;

/// Gives `each` every group of tables that `roots` lead to, after all the groups that it leads to.
///
/// A group is either the tables that all lead to each other, which is a *circle*, or one table that is in no circle.
pub(crate) fn for_each_group<E>(
    links: &[Vec<u32>],
    roots: impl Iterator<Item = u32>,
    mut each: impl FnMut(&[u32], bool) -> Result<(), E>,
) -> Result<(), E> {
    // This is Gabow's algorithm. A table's mark is its place in `open`.
    const NEW: usize = usize::MAX;
    const DONE: usize = usize::MAX - 1;
    let mut marks = vec![NEW; links.len()];
    let (mut open, mut starts, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for root in roots {
        let mut next = Some(root);
        loop {
            if let Some(table) = next {
                match marks[table as usize] {
                    NEW => {
                        marks[table as usize] = open.len();
                        starts.push(open.len());
                        open.push(table);
                        path.push((table, links[table as usize].iter().copied()));
                    }
                    DONE => {}
                    mark => while starts.pop_if(|start| *start > mark).is_some() {},
                }
            }
            let Some((table, onward)) = path.last_mut() else { break };
            let table = *table;
            next = onward.next();
            if next.is_some() {
                continue;
            }
            path.pop();
            if let Some(start) = starts.pop_if(|start| *start == marks[table as usize]) {
                let group = &mut open[start..];
                group.reverse();
                each(group, group.len() > 1 || links[table as usize].contains(&table))?;
                open.drain(start..).for_each(|table| marks[table as usize] = DONE);
            }
        }
    }
    Ok(())
}
