//! Starts the add-on's editor scripts, so that a user has no plugin to enable.

use godot::classes::{EditorPlugin, GDScript, IEditorPlugin};
use godot::prelude::*;

const SCRIPT: &str = "res://addons/dicecore/editor/plugin.gd";

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct DiceCorePlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for DiceCorePlugin {
    fn enter_tree(&mut self) {
        match try_load::<GDScript>(SCRIPT) {
            Ok(mut script) => self.base_mut().add_child(&script.instantiate(&[]).to::<Gd<Node>>()),
            Err(_) => godot_warn!("DiceCore's Inspector needs {SCRIPT}, so put the add-on there"),
        }
    }
}
