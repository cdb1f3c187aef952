//! Starts the add-on's editor scripts, so that a user has no plugin to enable.

use godot::classes::{GDScript, IEditorPlugin};
use godot::prelude::*;

const SCRIPT: &str = "res://addons/dicecore/editor/plugin.gd";

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct DiceCorePlugin;

#[godot_api]
impl IEditorPlugin for DiceCorePlugin {
    #[func(gd_self)]
    fn enter_tree(mut this: Gd<Self>) {
        match try_load::<GDScript>(SCRIPT) {
            Ok(mut script) => this.add_child(&script.instantiate(&[]).to::<Gd<Node>>()),
            Err(_) => godot_warn!("DiceCore's Inspector needs {SCRIPT}, so put the add-on there"),
        }
    }
}
