//! `dice-wasm-glue BINARY FOLDER` writes the engine into `FOLDER`, as JavaScript modules and as a `.wasm` file.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [binary, folder] = &arguments[..] else { bail!("usage: dice-wasm-glue BINARY FOLDER") };
    Bindgen::new()
        .input_path(binary)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    // As text in a module, the binary needs no fetch, no `await` and no bundler setting.
    let module = folder.join("glue_bg.wasm");
    let text = BASE64_STANDARD.encode(fs::read(&module)?);
    fs::write(folder.join("binary.js"), format!("export default \"{text}\";\n"))?;
    fs::write(
        folder.join("binary.d.ts"),
        "declare const base64: string;\nexport default base64;\n",
    )?;
    // The file is for the web roller. The package leaves it out.
    fs::rename(module, folder.join("dicecore.wasm"))?;
    Ok(fs::remove_file(folder.join("glue_bg.wasm.d.ts"))?)
}
