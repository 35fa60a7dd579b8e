//! Stands in for the `wasm-bindgen` command, so that `Cargo.lock` fixes its version too.

mod ordering;

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use lzma_rust2::{XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        bail!("usage: ninefold-bindgen MODULE.wasm FOLDER NAME");
    };
    let name = name.to_string_lossy();
    Bindgen::new()
        .input_path(module)
        .out_name(&name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let bound = Path::new(folder).join(format!("{name}_bg.wasm"));
    let module = ordering::ordered(&fs::read(&bound)?)?;
    Ok(fs::write(bound.with_extension("wasm.xz"), packed(&module)?)?)
}

/// A fifth smaller than by gzip, which is all that many hosts have, and which looks back only 32 KB.
fn packed(module: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(6);
    // Instructions have no alignment, so the bits of context go to the byte before instead.
    (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(module)?;
    Ok(writer.finish()?)
}
