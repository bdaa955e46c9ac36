//! What the fence sells. Tools and knacks bring their own rows.

use super::{Knack, Tool};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Tool(Tool),
    /// The floor plan for the next job.
    Plan,
    Knack(Knack),
    /// Every clue of the next job. Only a client has it to give.
    Gossip,
}

impl Ware {
    pub fn name(self) -> String {
        match self {
            Ware::Tool(tool) => tool.label(),
            Ware::Plan => "floor plan".into(),
            Ware::Gossip => "servants' gossip".into(),
            Ware::Knack(knack) => knack.label(),
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Ware::Tool(tool) => tool.row().pitch,
            Ware::Plan => "Shows every room of the next job from the start, and the loot in it.",
            Ware::Gossip => "Puts every clue of the next job in your notebook from the start.",
            Ware::Knack(knack) => knack.row().pitch,
        }
    }

    pub fn price(self, level: u8) -> u32 {
        match self {
            Ware::Tool(tool) => tool.row().price,
            Ware::Plan | Ware::Gossip => 25 + 5 * u32::from(level),
            Ware::Knack(knack) => knack.row().price,
        }
    }

    /// The most that the thief can have.
    pub fn limit(self) -> u8 {
        if let Ware::Tool(tool) = self { tool.row().limit } else { 1 }
    }
}
