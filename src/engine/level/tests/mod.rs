//! The map format, tested through `read`, `write` and `check`.

mod design;
mod errors;
mod floors;
mod guide;
mod hostile;
mod meaning;
mod round_trip;
mod tolerance;

use super::Level;

const BARE: &str = include_str!("../../../../maps/bare.map");
const HOUSE: &str = include_str!("../../../../maps/counting-house.map");
/// Has three floors, a key, levers and clues.
const TOWER: &str = include_str!("../../../../maps/salt/tide-tower.map");
/// Uses every table and key. It is frozen: format 1 must read it the same way for ever.
const FORMAT_1: &str = include_str!("format-1.map");

#[track_caller]
fn load(text: impl AsRef<[u8]>) -> Level {
    super::read(text.as_ref(), "test.map").unwrap_or_else(|errors| panic!("{errors}"))
}

#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> String {
    super::read(text.as_ref(), "test.map").expect_err("it should be refused").to_string()
}
