//! What the page does for the game. `web/src/game.ts` is the other side.

use std::cell::OnceCell;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method, js_name = fileChanged)]
    pub fn file_changed(host: &Host, path: &str, size: usize, modified: f64);

    #[wasm_bindgen(method, js_name = blockChanged)]
    pub fn block_changed(host: &Host, path: &str, index: usize, bytes: Vec<u8>);

    #[wasm_bindgen(method, js_name = fileRemoved)]
    pub fn file_removed(host: &Host, path: &str);

    #[wasm_bindgen(method, js_name = startTask)]
    pub fn start_task(host: &Host, id: u32, name: &str, task: Vec<u8>);

    #[wasm_bindgen(method, js_name = cancelTask)]
    pub fn cancel_task(host: &Host, id: u32);

    #[wasm_bindgen(method)]
    pub fn crashed(host: &Host, cause: &str);
}

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Host {
  fileChanged(path: string, size: number, modified: number): void;
  blockChanged(path: string, index: number, bytes: Uint8Array): void;
  fileRemoved(path: string): void;
  startTask(id: number, name: string, task: Uint8Array): void;
  cancelTask(id: number): void;
  crashed(cause: string): void;
}";

thread_local! {
    static PAGE: OnceCell<Host> = const { OnceCell::new() };
}

pub fn install(host: Host) {
    PAGE.with(|page| _ = page.set(host));
    std::panic::set_hook(Box::new(|panic| tell(|host| host.crashed(&panic.to_string()))));
}

pub fn tell(news: impl FnOnce(&Host)) {
    PAGE.with(|page| page.get().map(news));
}
