//! `dice.h`. cbindgen groups a crate by kind of item, so it is run on one module at a time, which
//! keeps each topic's constants, types and functions together.

use std::fmt::Write;

use anyhow::Result;
use cbindgen::{Builder, Config, DocumentationStyle, Language, RenameRule, Style};

use super::{Module, NOTICE};

const WIDTH: usize = 100;

const OPENING: &str = concat!(
    "\n#ifndef DICE_H\n#define DICE_H\n\n#include <stddef.h>\n#include <stdint.h>\n\n",
    "// The release that this header belongs to.\n",
    concat!("#define DICE_VERSION \"", env!("CARGO_PKG_VERSION"), "\"\n"),
    concat!("#define DICE_VERSION_MAJOR ", env!("CARGO_PKG_VERSION_MAJOR"), "\n"),
    concat!("#define DICE_VERSION_MINOR ", env!("CARGO_PKG_VERSION_MINOR"), "\n"),
    concat!("#define DICE_VERSION_PATCH ", env!("CARGO_PKG_VERSION_PATCH"), "\n"),
    "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n",
);

const CLOSING: &str = "\n#ifdef __cplusplus\n}\n#endif\n\n#endif // DICE_H\n";

pub(super) fn generate(library: &Module, sections: &[Module]) -> Result<String> {
    let mut header = String::from("// SPDX-License-Identifier: MIT OR Apache-2.0\n");
    writeln!(header, "{NOTICE}")?;
    library.introduction().try_for_each(|line| writeln!(header, "//{line}"))?;
    header += "//\n// Sections:\n";
    for title in sections.iter().filter_map(|section| section.introduction().next()) {
        writeln!(header, "//  {title}")?;
    }
    header += OPENING;
    for section in sections {
        let rule = format!("// {}", "=".repeat(WIDTH - 3));
        writeln!(header, "\n{rule}")?;
        section.introduction().try_for_each(|line| writeln!(header, "//{line}"))?;
        writeln!(header, "{rule}\n\n{}", declarations(section)?)?;
    }
    Ok(header + CLOSING)
}

fn declarations(section: &Module) -> Result<String> {
    let mut config = Config {
        language: Language::C,
        style: Style::Both,
        cpp_compat: true,
        no_includes: true,
        usize_is_size_t: true,
        line_length: WIDTH,
        tab_width: 4,
        documentation_style: DocumentationStyle::C99,
        ..Config::default()
    };
    config.enumeration.rename_variants = RenameRule::QualifiedScreamingSnakeCase;
    config.defines.insert("target_pointer_width = 32".into(), "NARROW_POINTERS".into());
    config.export.include = section.types().collect();

    let mut bytes = Vec::new();
    Builder::new().with_config(config).with_src(&section.path).generate()?.write(&mut bytes);
    // The whole header is one `extern "C"` block, names every type by its typedef, and needs no
    // macro from the program.
    let text = String::from_utf8(bytes)?
        .replace("#ifdef __cplusplus\nextern \"C\" {\n#endif // __cplusplus\n\n", "")
        .replace("#ifdef __cplusplus\n}  // extern \"C\"\n#endif  // __cplusplus\n", "")
        .replace("defined(NARROW_POINTERS)", "UINTPTR_MAX == UINT32_MAX")
        // cbindgen ends a conditional field outside its condition.
        .replace("\n#endif\n    ;", ";\n#endif")
        .replace("struct Dice", "Dice")
        .replace("typedef Dice", "typedef struct Dice");
    Ok(text.trim().to_owned())
}
