//! Meta files for the assets that are not committed. An `asset` is a path inside the package.

use crate::dist::platform::{ANDROID, IOS, Plugin};

const DESKTOPS: [&str; 4] =
    ["Standalone: Linux64", "Standalone: OSXUniversal", "Standalone: Win", "Standalone: Win64"];

pub(super) fn folder(asset: &str) -> String {
    meta(asset, "folderAsset: yes\nDefaultImporter", "")
}

pub(super) fn text(asset: &str) -> String {
    meta(asset, "TextScriptImporter", "")
}

pub(super) fn plugin(asset: &str, plugin: &Plugin) -> String {
    let (cpu, system) =
        (format!("CPU: {}", plugin.cpu), plugin.editor.map(|os| format!("OS: {os}")));
    let settings: &[&str] = match plugin.target {
        ANDROID => &[&cpu, "Is16KbAligned: true"],
        IOS => &["AddToEmbeddedBinaries: false", &cpu],
        _ if plugin.cpu.is_empty() => &[],
        _ => &[&cpu],
    };
    let mut editor = vec!["DefaultValueInitialized: true"];
    editor.extend(system.iter().flat_map(|system| [&cpu, system].map(String::as_str)));

    // Where two plugins would be copied to one place, Unity drops the one that can be overridden.
    let (constraints, is_overridable) =
        if plugin.needs_unity_6 { ("\n  - UNITY_6000_0_OR_NEWER", 1) } else { (" []", 0) };
    let mut fields = format!(
        "  serializedVersion: 2
  iconMap: {{}}
  executionOrder: {{}}
  defineConstraints:{constraints}
  isPreloaded: 0
  isOverridable: {is_overridable}
  isExplicitlyReferenced: 0
  validateReferences: 1
  platformData:
",
    );
    fields += &item("Any: ", false, &[]);
    fields += &item("Editor: Editor", plugin.editor.is_some(), &editor);
    fields += &item(plugin.target, true, settings);
    for other in DESKTOPS.into_iter().filter(|&desktop| desktop != plugin.target) {
        fields += &item(other, false, &["CPU: None"]);
    }
    meta(asset, "PluginImporter", &fields)
}

fn item(target: &str, is_enabled: bool, settings: &[&str]) -> String {
    let enabled = u8::from(is_enabled);
    let settings = match settings {
        [] => " {}".to_owned(),
        _ => settings.iter().map(|setting| format!("\n        {setting}")).collect(),
    };
    format!(
        "  - first:
      {target}
    second:
      enabled: {enabled}
      settings:{settings}
"
    )
}

fn meta(asset: &str, importer: &str, fields: &str) -> String {
    let guid = fnv1a(&format!("com.dicecore.dice/{asset}"));
    format!(
        "fileFormatVersion: 2\nguid: {guid:032x}\n{importer}:\n  externalObjects: {{}}\n{fields}  \
         userData: \n  assetBundleName: \n  assetBundleVariant: \n"
    )
}

/// A GUID must never change, so it is a fixed hash of the asset's path.
fn fnv1a(text: &str) -> u128 {
    const BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    text.bytes().fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_guid_is_permanent() {
        assert_eq!(super::fnv1a("a"), 0xd228_cb69_6f1a_8caf_7891_2b70_4e4a_8964);
        assert!(
            super::folder("Runtime/Plugins").contains("guid: 72810b7c8f257475adbc6c1a99b0f2dd\n")
        );
    }
}
