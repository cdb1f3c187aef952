//! How a refusal reaches the programmer: Godot's log, and its debugger.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use godot::classes::Engine;
use godot::global::push_error;
use godot::prelude::*;

use crate::error::Refusal;

/// Logs the refusal of a call. In a game that is being debugged it then stops at the script's line, as Godot's
/// own script errors do, before the game can play on with a value that stands for nothing.
#[cold]
pub(crate) fn refused_call(refusal: &Refusal) {
    push_error(vslice![format!("DiceCore refused{}", refusal.for_log())]);
    let engine = Engine::singleton();
    let Some(mut debugger) = engine.get_singleton("EngineDebugger") else { return };
    if debugger.call("is_active", &[]).booleanize() {
        // A language does not tell its name, but GDScript is the first that Godot registers.
        let (gdscript, can_continue, is_error) = (engine.get_script_language(0), true, true);
        debugger.call("script_debug", vslice![gdscript, can_continue, is_error]);
    }
}

/// Tells a file's text from a script's or the Inspector's, since only a file's is logged when it is refused.
///
/// Godot has no call for a resource that has loaded. But its loaders set the text of a new resource without ever
/// reading it, and then that resource has a path.
#[derive(Default)]
pub(crate) struct Loading {
    is_over: AtomicBool,
}

impl Loading {
    pub(crate) fn text_was_read(&self) {
        self.is_over.store(true, Relaxed);
    }

    pub(crate) fn text_was_set(&self, resource: Gd<Resource>, refusal: Option<Refusal>) {
        let was_over = self.is_over.swap(true, Relaxed);
        let Some(refusal) = refusal.filter(|_| !was_over) else { return };
        let (id, cause) = (resource.instance_id(), refusal.for_log());
        // Whether it had a path to log.
        let log = move || {
            let path = Gd::<Resource>::try_from_instance_id(id).map(|resource| resource.get_path());
            let path = path.ok().filter(|path| !path.is_empty());
            path.inspect(|path| push_error(vslice![format!("{path}: DiceCore refused{cause}")]))
                .is_some()
        };
        // The main resource of a text file is given its path last. The argument keeps it alive until then.
        if !log() {
            Callable::from_sync_fn("log_refused_file", move |_| log())
                .call_deferred(vslice![resource]);
        }
    }
}
