//! Flow-graph scripts as data: the kinds of node, their typed ports, and the wires between them.

use crate::engine::grid::Pos;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptNode {
    pub name: String,
    pub kind: NodeKind,
    /// Constants for inputs, by port name. A wire into the port replaces the constant.
    pub values: BTreeMap<String, Value>,
    /// In the order of the node's outputs, then as written.
    pub wires: Vec<Wire>,
}

/// From one of a node's outputs to an input of the node named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wire {
    pub output: String,
    pub node: String,
    pub input: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Boolean(bool),
    Number(i32),
    Position(Pos),
    Text(String),
    /// A guard's name, or [`THIEF`].
    Entity(String),
    Path(Vec<Pos>),
}

/// The entity name that means the player.
pub const THIEF: &str = "thief";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum PortType {
    Boolean,
    Number,
    Position,
    Text,
    Entity,
    /// A list of positions. It can only be a constant.
    Path,
    /// As an input, a trigger that any value fires.
    Any,
}

impl PortType {
    /// Whether an output of this type may be wired to an input of that one.
    pub fn feeds(self, input: PortType) -> bool {
        input == PortType::Any || input == self
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Port {
    pub name: &'static str,
    pub holds: PortType,
    /// An input that needs a constant or a wire.
    pub required: bool,
}

#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum NodeKind {
    Start,
    Timer,
    ThiefEnters,
    LootTaken,
    Alarm,
    LightOut,
    Any,
    All,
    Once,
    Delay,
    Counter,
    Branch,
    GoTo,
    FollowPath,
    Follow,
    Say,
    Hint,
    Noise,
    SwitchLight,
    Door,
    Spawn,
    SetObjective,
}

/// Ports as `name: Type`, with `[!]` after those that are required.
macro_rules! ports {
    (@required !) => { true };
    (@required) => { false };
    ($($name:ident: $holds:ident $([$mark:tt])?),*) => {
        &[$(Port { name: stringify!($name), holds: PortType::$holds, required: ports!(@required $($mark)?) }),*]
    };
}

impl NodeKind {
    /// A source fires by itself; every other node needs a wire into a trigger.
    pub fn is_source(self) -> bool {
        use NodeKind::{Alarm, LightOut, LootTaken, Start, ThiefEnters, Timer};
        matches!(self, Start | Timer | ThiefEnters | LootTaken | Alarm | LightOut)
    }

    /// A wire that names no input goes to the first.
    pub fn inputs(self) -> &'static [Port] {
        match self {
            Self::Start | Self::Alarm => ports!(),
            Self::Timer => ports!(turns: Number[!], repeat: Boolean),
            Self::ThiefEnters => ports!(zone: Text[!]),
            Self::LootTaken | Self::LightOut => ports!(at: Position),
            Self::Any | Self::Once => ports!(fire: Any),
            Self::All => ports!(a: Any, b: Any, c: Any, d: Any),
            Self::Delay => ports!(fire: Any, turns: Number[!]),
            Self::Counter => ports!(fire: Any, reset: Any, target: Number[!]),
            Self::Branch => ports!(fire: Any, condition: Boolean[!]),
            Self::GoTo => ports!(fire: Any, who: Entity[!], to: Position[!]),
            Self::FollowPath => ports!(fire: Any, who: Entity[!], path: Path[!], loops: Number),
            Self::Follow => ports!(fire: Any, who: Entity[!], leader: Entity[!], turns: Number),
            Self::Say => ports!(fire: Any, who: Entity[!], text: Text[!]),
            Self::Hint => ports!(fire: Any, text: Text[!]),
            Self::Noise => {
                ports!(fire: Any, at: Position[!], loudness: Number, suspicious: Boolean)
            }
            Self::SwitchLight => ports!(fire: Any, at: Position[!], on: Boolean),
            Self::Door => ports!(fire: Any, at: Position[!], open: Boolean, locked: Boolean),
            Self::Spawn => ports!(fire: Any, at: Position[!], kind: Text, called: Text),
            Self::SetObjective => ports!(fire: Any, text: Text[!], at: Position),
        }
    }

    /// Outputs fire in this order, values before the signal that would use them.
    pub fn outputs(self) -> &'static [Port] {
        match self {
            Self::Start | Self::Any | Self::All | Self::Once | Self::Delay => ports!(then: Boolean),
            Self::Timer => ports!(turn: Number, then: Boolean),
            Self::ThiefEnters => ports!(place: Position, unnoticed: Boolean, then: Boolean),
            Self::LootTaken => ports!(place: Position, count: Number, then: Boolean),
            Self::Alarm => ports!(guard: Entity, place: Position, then: Boolean),
            Self::LightOut => ports!(place: Position, then: Boolean),
            Self::Counter => ports!(count: Number, then: Boolean),
            Self::Branch => ports!(yes: Boolean, no: Boolean),
            Self::Spawn => ports!(guard: Entity, succeeded: Boolean, failed: Boolean),
            _ => ports!(succeeded: Boolean, failed: Boolean),
        }
    }

    /// One line for the editor and the guide.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Start => "Fires once, before the first turn.",
            Self::Timer => "Fires after `turns` turns, and again each time if `repeat` is true.",
            Self::ThiefEnters => "Fires each time the thief steps into the zone.",
            Self::LootTaken => "Fires when loot or the prize is taken, at `at` or anywhere.",
            Self::Alarm => "Fires when a guard starts hunting while no other is, or a bell rings.",
            Self::LightOut => "Fires when the thief puts out a light, at `at` or anywhere.",
            Self::Any => "Fires whenever any wire into it does.",
            Self::All => "Fires when every wired input has fired, then starts again.",
            Self::Once => "Lets only the first signal through.",
            Self::Delay => "Passes a signal on after `turns` turns.",
            Self::Counter => "Counts signals, and fires `then` on reaching `target`.",
            Self::Branch => "Fires `yes` or `no`, by `condition`.",
            Self::GoTo => "Sends a guard to a place.",
            Self::FollowPath => {
                "Walks a guard along a path `loops` times (1 by default; 0 is for ever)."
            }
            Self::Follow => {
                "Has a guard follow another, or the thief while he sees him, for `turns` (20)."
            }
            Self::Say => "Has a guard say a line, which the thief reads if he hears it.",
            Self::Hint => "Shows the player a line of advice.",
            Self::Noise => "Makes a sound, of loudness 10 and suspicious unless told otherwise.",
            Self::SwitchLight => {
                "Switches the torch or light at a place; without `on`, toggles it."
            }
            Self::Door => "Opens a door, locks it, or with neither set, shuts and unlocks it.",
            Self::Spawn => "Adds a guard of `kind`, whom other nodes know by the name in `called`.",
            Self::SetObjective => {
                "Rewords the objective; with `at`, the thief must go there before leaving."
            }
        }
    }
}
