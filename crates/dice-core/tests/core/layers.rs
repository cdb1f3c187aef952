//! The modules of the engine import one way, as `docs/architecture.md` draws them.

use std::path::Path;

use crate::cases::repository_path;

/// A module may import only from those after it. Modules between the same bars are independent.
const ORDER: &str = "serde_text extend | list | expression | dice_roll | notes compose \
    outcome simulation | compiled | roll odds syntax | meaning | source | rng inputs | total | error | die span kinds kept sorting";

fn rank(module: &str) -> Option<usize> {
    ORDER.split('|').position(|row| row.split_whitespace().any(|name| name == module))
}

fn code_under(path: &Path) -> String {
    let Ok(folder) = std::fs::read_dir(path) else { return std::fs::read_to_string(path).unwrap() };
    folder.map(|entry| code_under(&entry.unwrap().path())).collect()
}

#[test]
fn a_module_imports_only_from_those_below_it() {
    for entry in std::fs::read_dir(repository_path("crates/dice-core/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" {
            continue;
        }
        let own = rank(module).unwrap_or_else(|| panic!("{module} has no place in the order"));
        let code = code_under(&path);
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        for import in lines.flat_map(|line| line.split("crate::").skip(1)) {
            let name =
                import.split(|next: char| !next.is_alphanumeric() && next != '_').next().unwrap();
            assert!(name == module || rank(name) > Some(own), "{module} imports crate::{import}");
        }
    }
}
