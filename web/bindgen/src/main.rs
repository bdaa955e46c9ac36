//! Writes the script and types that join a WebAssembly file to a page: `bindgen FILE.wasm FOLDER`.
//! It stands in for `wasm-bindgen-cli`, which would have to be installed and takes far longer to build.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder]: [String; 3] =
        std::env::args().collect::<Vec<_>>().try_into().map_err(|_| "give a file and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
