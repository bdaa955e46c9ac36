//! What happened during a command.

use serde::{Deserialize, Serialize};

use super::{Alert, Behaviour, Deed, FactKind, GuardId, Outcome};
use crate::content::{ActionKind, JobKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::senses::sound::SoundKind;

/// Only those for which [`Event::is_perceived`] holds may be shown in play. Strengths are in tenths of a tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A line for the player to read. `at` is where a speaker is, or seems to be.
    Message {
        tone: Tone,
        text: String,
        at: Option<Pos>,
    },
    /// A loud sound that the thief made or heard.
    Noise {
        at: Pos,
        loudness: u8,
        sound: SoundKind,
    },
    Took {
        at: Pos,
        thing: Thing,
    },
    /// The thief put out a light.
    LightOut {
        at: Pos,
    },
    /// The thief used a lever or a fixture.
    Used {
        at: Pos,
    },
    Lightning,
    /// The thief was hit by this guard.
    Hurt {
        guard: GuardId,
        health: i32,
    },
    Felled {
        guard: GuardId,
    },
    /// The rest of a slow act was given up because of a new danger.
    Interrupted,
    Ended {
        outcome: Outcome,
    },

    Seen {
        guard: GuardId,
    },
    /// A guard walked into the thief, or found his hiding place.
    Found {
        guard: GuardId,
    },
    Heard {
        guard: GuardId,
        from: Pos,
        strength: i32,
        sound: SoundKind,
    },
    Masked {
        guard: GuardId,
        from: Pos,
        strength: i32,
        sound: SoundKind,
        by: SoundKind,
    },
    /// A new detection, as the debrief counts them.
    Noticed {
        guard: GuardId,
        cause: String,
    },
    Evidence {
        guard: GuardId,
        of: FactKind,
        at: Pos,
    },
    /// He passed grave news to a colleague.
    Told {
        guard: GuardId,
        hearer: GuardId,
        of: FactKind,
    },
    Alert {
        guard: GuardId,
        alert: Alert,
    },
    Did {
        guard: GuardId,
        deed: Deed,
    },
    Squad {
        leader: GuardId,
        behaviour: Behaviour,
        progress: Progress,
    },
    /// A step of his plan has become impossible.
    Foiled {
        guard: GuardId,
        action: ActionKind,
    },
    /// He has made a plan of four steps or more.
    Planned {
        guard: GuardId,
        plan: Vec<ActionKind>,
    },
    /// He has been sent to hold an exit.
    Posted {
        guard: GuardId,
        at: Pos,
    },
    /// A watch began. The first is 1.
    Watch {
        watch: u8,
    },
    /// The thief read or overheard a clue.
    Clue {
        text: String,
    },
    /// An objective was met.
    Objective {
        kind: JobKind,
        optional: bool,
    },
    /// A bell rang.
    Alarm {
        at: Pos,
    },
    Arrived {
        guard: GuardId,
    },
}

impl Event {
    /// Whether the thief knows of it.
    pub fn is_perceived(&self) -> bool {
        use Event::{Ended, Felled, Hurt, Interrupted, LightOut, Lightning, Message, Noise, Took};
        let sensed = matches!(self, Message { .. } | Noise { .. } | Lightning | Hurt { .. });
        let done =
            matches!(self, Took { .. } | LightOut { .. } | Felled { .. } | Event::Used { .. });
        let told =
            matches!(self, Event::Watch { .. } | Event::Clue { .. } | Event::Objective { .. });
        sensed || done || told || matches!(self, Interrupted | Ended { .. })
    }

    /// The guard who saw, found or heard the thief himself.
    pub fn noticer(&self) -> Option<GuardId> {
        match *self {
            Event::Seen { guard } | Event::Found { guard } => Some(guard),
            Event::Heard { guard, sound, .. } if sound.row().betrays_thief => Some(guard),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Danger,
    Speech,
    /// Advice from a map's script.
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Started,
    Finished,
    Failed,
}
