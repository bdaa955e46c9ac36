//! A guard: his body, his duty and the state of each layer of his mind.

use super::{Errand, GuardId, Memory, Order};
use crate::content::{ActionKind, GoalKind, GuardKind, Rules};
use crate::engine::grid::{Dir, Fov, Pos, Rect};
use crate::engine::senses::sight::Eyes;
use crate::engine::senses::sound::Ear;
use crate::engine::world::Beliefs;
use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Guard {
    pub kind: GuardKind,
    pub at: Pos,
    pub facing: Dir,
    pub traits: Traits,
    pub gear: Gear,
    pub health: u8,
    /// He does nothing before this turn: he is down, stunned or recovering from a blow.
    pub idle_until: u32,
    /// When he last rested.
    pub rested: u32,
    pub duty: Duty,
    pub sees_thief: bool,
    pub alertness: Alertness,
    pub memory: Memory,
    #[serde(skip_serializing_if = "Beliefs::is_empty")]
    pub beliefs: Beliefs,
    pub order: Option<Order>,
    pub errand: Option<Errand>,
    pub task: Task,
    pub plan: Vec<Step>,
    pub executor: Executor,
    /// Turns in a row that a colleague has been in his way.
    pub held_up: u8,
    pub intent: Intent,
}

impl Guard {
    pub fn alert(&self) -> Alert {
        self.alertness.state
    }

    pub fn is_down(&self) -> bool {
        self.alert() == Alert::Down
    }

    /// Whether he is in a state to notice a thief.
    pub fn is_watchful(&self) -> bool {
        !self.is_down() && self.kind.row().notices
    }

    /// He has hunted for so long that he goes wherever the thief can, and lets no door be shut on him.
    pub fn is_furious(&self, now: u32, rules: &Rules) -> bool {
        self.alert() == Alert::Hunting
            && now.saturating_sub(self.alertness.since) >= rules.fury_turns
    }

    pub fn is_striking(&self) -> bool {
        self.intent.deed == Some(Deed::Strike)
    }

    pub fn eyes(&self, rules: &Rules) -> Eyes {
        let least = match self.alert() {
            Alert::Hunting => rules.hunter_visibility,
            Alert::Searching => rules.searcher_visibility,
            _ => 0,
        };
        Eyes { at: self.at, facing: self.facing, sight: self.traits.sight.into(), least }
    }

    pub fn ear(&self) -> Ear {
        Ear { at: self.at, hearing: self.traits.hearing.into() }
    }

    /// His kind, to someone who can see him.
    pub fn kind_if_in(&self, sight: &Fov) -> Option<GuardKind> {
        sight.contains(self.at).then_some(self.kind)
    }

    pub fn carries_light(&self) -> bool {
        !self.is_down() && (self.gear.lantern || self.gear.brand)
    }

    /// Where his chosen move ends.
    pub fn next(&self) -> Pos {
        self.intent.steps.last().copied().unwrap_or(self.at)
    }

    /// Drops his plan, so that he makes a new one.
    pub fn rethink(&mut self) {
        self.plan.clear();
        self.executor = Executor::default();
    }

    /// Drops his plan and his chosen move.
    pub fn halt(&mut self) {
        self.rethink();
        self.intent = Intent::stand(self.facing);
    }
}

/// What his kind and the map settled for good.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    pub name: Option<String>,
    pub sight: u8,
    pub hearing: u8,
    pub accuracy: u8,
    pub swims: bool,
    pub squad: Option<String>,
    pub boundary: Option<Rect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    pub lantern: bool,
    /// A light fetched from a torch, carried until he calms down.
    pub brand: bool,
    pub key: bool,
    pub purse: bool,
    /// The one on the string included.
    pub arrows: u8,
    pub loaded: bool,
}

/// A round of stops. A single stop is a post.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Duty {
    pub stops: Vec<Stop>,
    pub next: usize,
}

impl Duty {
    pub fn post(&self) -> Option<Stop> {
        match self.stops[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub at: Pos,
    pub pause: u16,
    pub facing: Option<Dir>,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Alert {
    Down,
    #[default]
    Calm,
    Wary,
    Suspicious,
    Searching,
    Hunting,
}

impl Alert {
    pub fn is_at_ease(self) -> bool {
        matches!(self, Alert::Calm | Alert::Wary)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Alertness {
    pub state: Alert,
    /// 0 to 100.
    pub suspicion: u8,
    /// He has had real cause for alarm, and will never be calm again.
    pub wary: bool,
    /// When the state last changed.
    pub since: u32,
    /// When the last stimulus came.
    pub stimulus: u32,
}

/// A goal made particular: where it is to be met, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Task {
    pub goal: GoalKind,
    pub at: Pos,
    /// How many steps from `at` is near enough.
    pub reach: u8,
    pub facing: Option<Dir>,
    pub pause: u16,
    /// He has the thief in sight. Gaining or losing that calls for another plan.
    pub sighted: bool,
    /// `at` is ahead of the thief, not where he was.
    pub heading_off: bool,
}

/// One action of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub action: ActionKind,
    pub at: Pos,
    pub reach: u8,
}

/// The three states that carry out every action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
pub enum Executor {
    /// `way` is the directions still to go from `from`, the next one last.
    Goto {
        from: Pos,
        #[serde(with = "serde_bytes")]
        way: Vec<u8>,
    },
    /// `until` is 0 while the plan's first action has not begun.
    Animate { until: u32 },
    /// The object is reserved for as long as this state lasts.
    UseSmartObject { at: Pos, until: u32 },
}

impl Default for Executor {
    fn default() -> Executor {
        Executor::Animate { until: 0 }
    }
}

impl Executor {
    /// The tiles he means to walk, in order.
    pub fn path(&self) -> impl Iterator<Item = Pos> + '_ {
        let (from, way) = match self {
            Executor::Goto { from, way } => (*from, way.as_slice()),
            _ => (Pos::default(), [].as_slice()),
        };
        way.iter().rev().scan(from, |pos, &dir| {
            *pos = *pos + Dir::from(dir);
            Some(*pos)
        })
    }
}

/// The move he has chosen for next turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Intent {
    /// At most two tiles.
    pub steps: Vec<Pos>,
    pub facing: Dir,
    pub deed: Option<Deed>,
}

impl Intent {
    pub fn stand(facing: Dir) -> Intent {
        Intent { steps: Vec::new(), facing, deed: None }
    }
}

/// What a guard does to the world, beyond walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Open(Pos),
    Close(Pos),
    Kick(Pos),
    /// The last of many blows, which breaks the door open and whatever blocks it.
    Break(Pos),
    /// A crate that is in his way.
    Smash(Pos),
    Relight(Pos),
    FetchLight(Pos),
    Restart(Pos),
    Check(Pos),
    Wake(GuardId),
    /// A blow, with a lunge if the thief steps back.
    Strike,
    Aim,
    Shoot,
    Reload,
    Restock(Pos),
    /// Calls out where the thief is.
    Shout(Pos),
    Ring(Pos),
    Dodge,
    Chat,
}

impl Deed {
    /// The door or crate that it moves, or tries to.
    pub fn door(self) -> Option<Pos> {
        match self {
            Deed::Open(at) | Deed::Close(at) | Deed::Kick(at) | Deed::Break(at) => Some(at),
            Deed::Smash(at) => Some(at),
            _ => None,
        }
    }
}
