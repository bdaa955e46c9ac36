//! The browser's clocks.

use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_loading() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

pub fn now() -> Duration {
    Duration::from_millis(milliseconds_since_1970() as u64)
}

pub fn uptime() -> Duration {
    Duration::from_millis(milliseconds_since_loading() as u64)
}

pub fn random_number() -> u64 {
    let half = || (random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}
