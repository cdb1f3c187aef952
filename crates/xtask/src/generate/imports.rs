//! The P/Invoke declarations, by csbindgen.

use anyhow::{Result, anyhow};
use csbindgen::Builder;

use super::Module;
use crate::files;

/// Where Unity links the plugin into the player instead of loading it.
const LINKED_STATICALLY: &str = "(UNITY_IOS || UNITY_WEBGL || DICECORE_STATIC) && !UNITY_EDITOR";

pub(super) fn generate(sections: &[Module]) -> Result<String> {
    let file = files::scratch("generate")?.join("NativeMethods.g.cs");
    sections
        .iter()
        .fold(Builder::new(), |builder, section| builder.input_extern_file(&section.path))
        .always_included_types(sections.iter().flat_map(Module::types))
        .csharp_namespace("DiceCore.Native")
        .csharp_class_name("NativeMethods")
        .csharp_class_accessibility("internal")
        .csharp_dll_name("dice_ffi")
        .csharp_dll_name_if(LINKED_STATICALLY, "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("DICE_"))
        .generate_csharp_file(&file)
        .map_err(|error| anyhow!("csbindgen failed: {error}"))?;
    files::read(&file)
}
