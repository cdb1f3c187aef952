//! Links the parts of each construct, as [`Flow`] describes them.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::sorts::Value;
use crate::notation::ast::{Role, Rule};
use crate::program::{Binding, Choice, Chooser, Control, Flow, Op, Operation, Program};

#[derive(Default)]
pub(super) struct Jumps {
    /// The constructs that have begun and not ended, from the outermost.
    open: Vec<Construct>,
}

/// Every position is an index in the block.
#[derive(Default)]
struct Construct {
    home: u16,
    /// How many places its keys take, after its own.
    keys: u16,
    /// Where the part that is being lowered begins.
    part: u16,
    /// The control that does not yet know where it jumps to.
    waiting: Option<u16>,
    /// Where each branch begins and ends.
    branches: Vec<(u16, u16)>,
    /// The condition of a loop, or the local that counts the passes of a `repeat`.
    again: u16,
}

impl Jumps {
    /// The control that follows `earlier`, whose operands begin at `place`.
    pub(super) fn link(
        &mut self,
        rule: &Rule,
        value: &Value,
        place: u16,
        earlier: &mut [Operation],
        program: &mut Program,
    ) -> Control {
        match rule {
            Rule::Test { is_first: true }
            | Rule::Bind { is_first: true, .. }
            | Rule::Subject { .. }
            | Rule::Gate(_)
            | Rule::Times => self.open.push(Construct { home: place, ..Construct::default() }),
            Rule::Pass(_) => _ = self.open.pop(),
            _ => {}
        }
        let here = earlier.len() as u16;
        let open = self.open.last_mut().expect("a part is inside its construct");
        let part = core::mem::replace(&mut open.part, here + 1);
        let mut aim = |control: Option<u16>, to: u16| {
            if let Some(Op::Control(control)) = control.map(|at| &mut earlier[usize::from(at)].op) {
                control.to = to;
            }
        };
        let (mut home, mut to) = (open.home, 0);
        let flow = match rule {
            Rule::Bind { name, role, .. } => {
                let (local, sort, is_state) = (name.local, value.sort, *role != Role::Plain);
                Flow::Bind(Box::new(Binding { name: name.text.clone(), local, sort, is_state }))
            }
            Rule::Test { .. } => Flow::Test,
            Rule::While => {
                open.again = part;
                Flow::While
            }
            Rule::Gate(decider) => Flow::Gate(*decider),
            Rule::Times => {
                open.again = program.add_locals(1);
                Flow::Times(open.again)
            }
            Rule::Subject { .. } | Rule::Key => {
                aim(open.waiting, part);
                (home, open.keys) = (place, place - open.home);
                Flow::Key((*rule == Rule::Subject { is_empty: false }).then_some(value.sort))
            }
            Rule::Branch => {
                // The control that waits in a table is a key, which a later part aims again.
                aim(open.waiting.filter(|&test| test + 1 == part), here + 1);
                open.branches.push((part, here));
                Flow::Branch(value.sort)
            }
            Rule::Choice(choice) => {
                aim(open.waiting, here);
                let subject = if choice.is_weighted { Chooser::Weights } else { value.chooser };
                let rows = open.branches.iter().map(|branch| branch.0).collect();
                Flow::Choose(Box::new(Choice { subject, keys: choice.keys[..].into(), rows }))
            }
            Rule::Pass(_) | Rule::Repeat | Rule::Logic(_) => {
                aim(open.waiting, here + 1);
                to = if *rule == Rule::Repeat { part } else { open.again };
                match rule {
                    Rule::Pass(_) => Flow::Pass,
                    Rule::Repeat => Flow::Repeat(open.again),
                    _ => Flow::Logic,
                }
            }
            Rule::If(_) => Flow::If,
            _ => Flow::Let,
        };
        match flow {
            Flow::Test | Flow::While | Flow::Gate(_) | Flow::Times(_) | Flow::Key(_) => {
                open.waiting = Some(here)
            }
            Flow::If | Flow::Choose(_) | Flow::Let | Flow::Logic | Flow::Repeat(_) => {
                open.branches.iter().for_each(|branch| aim(Some(branch.1), here + 1));
                self.open.pop();
            }
            Flow::Bind(_) | Flow::Branch(_) | Flow::Pass => {}
        }
        Control { flow, home, to }
    }

    /// The height of the stack after `control`, which was linked last.
    pub(super) fn height_after(&self, control: &Control) -> u16 {
        let keys = self.open.last().filter(|_| matches!(control.flow, Flow::Branch(_)));
        control.home + 1 + keys.map_or(0, |open| open.keys)
    }
}
