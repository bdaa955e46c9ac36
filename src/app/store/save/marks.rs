//! What a step's events mean to someone looking back: marks on the timeline, and messages.

use crate::engine::text::printable;
use crate::engine::world::{Alert, Event, Guard, Outcome, Progress, Tone, World};
use strum::{IntoStaticStr, VariantArray};

/// In rising order of importance. Each one's number is its bit in a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum StepMarkKind {
    /// A squad began a behaviour.
    Squad = 0,
    /// He took something, or did a job.
    Loot = 1,
    #[strum(serialize = "felled")]
    Felling = 2,
    #[strum(serialize = "noticed")]
    Detection = 3,
    Alarm = 4,
    #[strum(serialize = "hurt")]
    Wound = 5,
    Escape = 6,
    Death = 7,
    #[strum(serialize = "gave up")]
    Surrender = 8,
    #[strum(serialize = "failed")]
    Failure = 9,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepMark {
    pub step: usize,
    pub turn: u32,
    pub kind: StepMarkKind,
}

impl StepMarkKind {
    pub fn of(event: &Event) -> Option<StepMarkKind> {
        match event {
            Event::Squad { progress: Progress::Started, .. } => Some(StepMarkKind::Squad),
            Event::Took { .. } | Event::Objective { .. } => Some(StepMarkKind::Loot),
            Event::Felled { .. } => Some(StepMarkKind::Felling),
            Event::Noticed { .. } => Some(StepMarkKind::Detection),
            Event::Alarm { .. } => Some(StepMarkKind::Alarm),
            Event::Hurt { .. } => Some(StepMarkKind::Wound),
            Event::Ended { outcome: Outcome::Escaped } => Some(StepMarkKind::Escape),
            Event::Ended { outcome: Outcome::Dead } => Some(StepMarkKind::Death),
            Event::Ended { outcome: Outcome::Abandoned } => Some(StepMarkKind::Surrender),
            Event::Ended { outcome: Outcome::Failed } => Some(StepMarkKind::Failure),
            _ => None,
        }
    }

    pub(super) fn outcome(self) -> Outcome {
        match self {
            StepMarkKind::Escape => Outcome::Escaped,
            StepMarkKind::Death => Outcome::Dead,
            StepMarkKind::Surrender => Outcome::Abandoned,
            StepMarkKind::Failure => Outcome::Failed,
            _ => Outcome::Playing,
        }
    }

    /// Whether the thief is sure to have known of it.
    pub fn is_felt(self) -> bool {
        !matches!(self, StepMarkKind::Squad | StepMarkKind::Alarm)
    }

    fn bit(self) -> u32 {
        1 << self as u8
    }
}

/// The marks of a step, one bit for each kind.
pub fn of(events: &[Event]) -> u32 {
    events.iter().filter_map(StepMarkKind::of).fold(0, |bits, kind| bits | kind.bit())
}

/// Each one's place is its number in a save.
const UNREST: [Alert; 4] = [Alert::Calm, Alert::Suspicious, Alert::Searching, Alert::Hunting];

/// How roused the most roused guard is. Vermin do not count.
pub fn unrest(world: &World) -> u8 {
    let hostile = world.guards.iter().filter(|guard| guard.kind.row().notices);
    let highest = hostile.map(Guard::alert).max();
    UNREST.iter().position(|&alert| Some(alert) == highest).unwrap_or(0) as u8
}

pub fn alert_of(unrest: u8) -> Alert {
    UNREST.get(usize::from(unrest)).copied().unwrap_or(Alert::Hunting)
}

pub fn unfold(bits: u32, step: usize, turn: u32) -> impl Iterator<Item = StepMark> {
    let kinds = if bits == 0 { &[] } else { StepMarkKind::VARIANTS };
    let marked = kinds.iter().filter(move |kind| bits & kind.bit() != 0);
    marked.map(move |&kind| StepMark { step, turn, kind })
}

/// A line that the thief has read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub turn: u32,
    pub tone: Tone,
    pub text: String,
}

impl Message {
    pub(super) fn of(event: &Event, turn: u32) -> Option<Message> {
        let Event::Message { tone, text, .. } = event else { return None };
        Some(Message { turn, tone: *tone, text: printable(text) })
    }
}

pub fn messages(events: &[Event], turn: u32) -> impl Iterator<Item = Message> {
    events.iter().filter_map(move |event| Message::of(event, turn))
}
