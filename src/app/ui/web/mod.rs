//! Runs the screens in a page. All but the exports is tested natively.

mod arrival;
#[cfg(target_family = "wasm")]
mod exports;
mod link;
mod session;
#[cfg(test)]
mod tests;
