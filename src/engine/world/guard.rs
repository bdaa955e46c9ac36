//! A guard: his body, his duty and the state of each layer of his mind.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Errand, Memory, Order};
use crate::content::{ActionKind, GuardKind, Rules};
use crate::engine::grid::{Dir, Floors, Fov, Pos, Rect};
use crate::engine::senses::sight::Eyes;
use crate::engine::senses::sound::Ear;
use crate::engine::world::{Beliefs, Deed, Duty, Executor, Intent, Obstacle, Step, Task};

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
    /// What is holding him up until then, if it is something that the thief has put in his way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hindrance: Option<Hindrance>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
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

    pub fn is_asleep(&self) -> bool {
        self.intent.deed == Some(Deed::Snore)
    }

    pub fn means_to(&self, action: ActionKind) -> bool {
        self.plan.iter().any(|step| step.action == action)
    }

    pub fn hinder(&mut self, hindrance: Hindrance, until: u32) {
        (self.hindrance, self.idle_until) = (Some(hindrance), until.max(self.idle_until));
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
        Eyes {
            at: self.at,
            facing: self.facing,
            sight: self.traits.sight.into(),
            least,
            shut: self.is_asleep(),
        }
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

    /// The tiles that his chosen move needs free. On a flight of stairs, that is both its ends.
    pub fn treads<'a>(&'a self, floors: &'a Floors) -> impl Iterator<Item = Pos> + 'a {
        let flight = self.intent.steps.first().filter(|&&step| !floors.same(self.at, step));
        flight
            .map(|&landing| floors.landing(landing))
            .into_iter()
            .chain(self.intent.steps.iter().copied())
    }

    /// Whether a thief who comes at him, going this way, can get a hand or a blackjack to him.
    pub fn is_open_to(&self, dir: Dir) -> bool {
        // In eighths of a circle: 0 is in front of him, 2 beside and 4 behind.
        let bearing = self.facing.eighths_to(dir.opposite());
        match self.alert() {
            _ if self.is_asleep() => true,
            Alert::Calm => bearing >= 2,
            Alert::Hunting => false,
            _ => bearing >= 3,
        }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    Latch,
    Window,
    Smoke,
}
