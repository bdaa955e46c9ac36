//! Tools that are aimed and used up. The blackjack is neither, so it is not one of these.

use super::{Number, SoundKind};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What a tool does where it lands, besides its noise.
#[derive(Clone, Copy, PartialEq)]
pub enum ToolEffect {
    Lure,
    /// Its noise goes on for some turns.
    Rattle,
    Douse,
    Stun,
    Smoke,
    /// It is set down where a prize was.
    Replace,
    /// It is driven under a shut door.
    Jam,
    /// It fells a man who is at his ease.
    Drug,
}

impl ToolEffect {
    /// It is put in place at arm's length, and not thrown or shot.
    pub fn is_by_hand(self) -> bool {
        matches!(self, ToolEffect::Replace | ToolEffect::Jam)
    }
}

pub struct ToolRow {
    pub effect: ToolEffect,
    pub needs_bow: bool,
    pub noise: (SoundKind, Number),
    /// How many the thief brings when the map does not say, and the most that he can carry.
    pub usual: u8,
    pub limit: u8,
    pub price: u32,
    /// In the menu of tools, and at the fence's.
    pub purpose: &'static str,
    pub pitch: &'static str,
}

const SOFT_LANDING: (SoundKind, Number) = (SoundKind::Clatter, |rules| rules.missile_noise);

table! {
    /// Saves hold a kit in this order, so a new row goes last.
    pub enum Tool: ToolRow {
        Stone {
            effect: ToolEffect::Lure, needs_bow: false, usual: 3, limit: 6, price: 5,
            noise: (SoundKind::Clatter, |rules| rules.thrown_noise), purpose: "a noise where it lands",
            pitch: "Thrown, it makes a noise where it lands and draws guards off.",
        }
        WaterArrow {
            effect: ToolEffect::Douse, needs_bow: true, usual: 2, limit: 4, price: 20,
            noise: SOFT_LANDING, purpose: "puts out a light from afar",
            pitch: "Puts out a torch or a lantern from afar.",
        }
        BluntArrow {
            effect: ToolEffect::Stun, needs_bow: true, usual: 1, limit: 4, price: 25,
            noise: SOFT_LANDING, purpose: "stuns a guard for a few turns",
            pitch: "Hurts a guard and stuns him for a few turns.",
        }
        SmokeBomb {
            effect: ToolEffect::Smoke, needs_bow: false, usual: 1, limit: 6, price: 20,
            noise: SOFT_LANDING, purpose: "blocks sight and light",
            pitch: "Blocks sight and light. The surest end to a chase.",
        }
        Rattle {
            effect: ToolEffect::Rattle, needs_bow: false, usual: 1, limit: 3, price: 35,
            noise: (SoundKind::Rattle, |rules| rules.rattle_noise),
            purpose: "a lasting lure that masks your noise",
            pitch: "Clatters on and on: a lure, and a mask for your own noise.",
        }
        Replica {
            effect: ToolEffect::Replace, needs_bow: false, usual: 0, limit: 1, price: 45,
            noise: (SoundKind::Clatter, |_| 0), purpose: "stands in for the prize",
            pitch: "Left where the prize was, it keeps the theft secret for a good while.",
        }
        Wedge {
            effect: ToolEffect::Jam, needs_bow: false, usual: 0, limit: 3, price: 15,
            noise: (SoundKind::Clatter, |_| 0),
            purpose: "jams a shut door",
            pitch: "Jams a door, so that guards must batter it down or go round. You can pull it out again.",
        }
        Dart {
            effect: ToolEffect::Drug, needs_bow: true, usual: 0, limit: 2, price: 55, noise: SOFT_LANDING,
            purpose: "fells an unwary guard from afar",
            pitch: "Fells a guard from afar, helmet or no, if he is at his ease.",
        }
    }
}

const TOOLS: usize = Tool::VARIANTS.len();
/// The length of a kit in the first saves.
const FIRST_TOOLS: usize = 5;

/// How many of each tool the thief carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Kit([u8; TOOLS]);

impl Kit {
    pub const EMPTY: Kit = Kit([0; TOOLS]);

    pub fn count(self, tool: Tool) -> u8 {
        self.0[tool as usize]
    }

    pub fn set(&mut self, tool: Tool, count: u8) {
        self.0[tool as usize] = count;
    }
}

impl Default for Kit {
    fn default() -> Kit {
        Kit(std::array::from_fn(|index| Tool::VARIANTS[index].row().usual))
    }
}

impl From<Kit> for Vec<u8> {
    /// Later tools that he lacks are left off, so that adding one changes no old state's hash.
    fn from(kit: Kit) -> Vec<u8> {
        let used = kit.0.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        kit.0[..used.max(FIRST_TOOLS)].to_vec()
    }
}

impl TryFrom<Vec<u8>> for Kit {
    type Error = &'static str;

    fn try_from(counts: Vec<u8>) -> Result<Kit, Self::Error> {
        let mut kit = Kit::EMPTY;
        let stored =
            kit.0.get_mut(..counts.len()).ok_or("the kit holds a tool of a newer release")?;
        stored.copy_from_slice(&counts);
        Ok(kit)
    }
}

#[test]
fn a_kit_stored_before_a_tool_was_added_has_none_of_it() {
    let kit: Kit = serde_json::from_str("[3, 2]").unwrap();
    assert_eq!((kit.count(Tool::WaterArrow), kit.count(Tool::Rattle)), (2, 0));
    assert_eq!(serde_json::to_string(&kit).unwrap(), "[3,2,0,0,0]");
    assert!(Kit::try_from(vec![1; TOOLS + 1]).is_err());
}
