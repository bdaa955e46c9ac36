//! The thief's gaits, tools and knacks, and the difficulties.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Gait {
    Creep,
    #[default]
    Walk,
    Run,
}

/// How many blows the thief survives, and how well archers shoot.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Difficulty {
    /// The fourth blow kills.
    Apprentice,
    /// The second blow kills.
    #[default]
    Thief,
    /// The first blow kills.
    Master,
}

/// A tool that is aimed and used up. The blackjack is neither, so it is not one of these.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Tool {
    Stone,
    WaterArrow,
    BluntArrow,
    SmokeBomb,
    Rattle,
}

impl Tool {
    pub fn needs_bow(self) -> bool {
        matches!(self, Tool::WaterArrow | Tool::BluntArrow)
    }

    /// Its name in a sentence.
    pub fn label(self) -> String {
        self.to_string().replace('_', " ")
    }
}

/// How many of each tool the thief carries, in the order of [`Tool`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit([u8; 5]);

impl Kit {
    pub const EMPTY: Kit = Kit([0; 5]);

    pub fn count(self, tool: Tool) -> u8 {
        self.0[tool as usize]
    }

    pub fn set(&mut self, tool: Tool, count: u8) {
        self.0[tool as usize] = count;
    }
}

impl Default for Kit {
    /// What the thief brings when the map does not say.
    fn default() -> Kit {
        Kit([3, 2, 1, 1, 1])
    }
}

/// A lasting skill, sold by the fence. Each one adjusts the rules table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Knack {
    FeltSoles,
    DeepLungs,
    NimbleFingers,
    KeenEars,
    PaddedCoat,
}
