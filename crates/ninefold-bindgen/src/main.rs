//! Stands in for the `wasm-bindgen` command, so that `Cargo.lock` fixes its version too.

mod order;
mod shrink;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        bail!("usage: ninefold-bindgen MODULE.wasm FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    let engine = Path::new(folder).join("engine_bg.wasm");
    Ok(fs::write(&engine, shrink::shrunk(&fs::read(&engine)?)?)?)
}
