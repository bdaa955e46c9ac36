//! The maps that are built into the binary.

use super::{Level, MapErrors};

#[derive(Clone, Copy, Debug)]
pub struct Bundled {
    /// Its name in `maps/`.
    pub file: &'static str,
    pub text: &'static str,
}

macro_rules! bundle {
    ($file:literal) => {
        Bundled { file: $file, text: include_str!(concat!("../../maps/", $file)) }
    };
}

pub const TUTORIAL: Bundled = bundle!("tutorial.map");

/// Easiest first.
pub const MISSIONS: &[Bundled] = &[
    bundle!("counting-house.map"),
    bundle!("mill.map"),
    bundle!("storm.map"),
    bundle!("kennels.map"),
    bundle!("lighthouse.map"),
    bundle!("banquet.map"),
    bundle!("barracks.map"),
];

impl Bundled {
    pub fn level(self) -> Result<Level, MapErrors> {
        super::read(self.text.as_bytes(), self.file)
    }
}
