//! The rules, one system to a file. `turn` runs them in order.

pub mod breath;
pub mod clues;
pub mod combat;
pub mod ending;
pub mod evidence;
pub mod following;
pub mod guard_acts;
pub mod guard_calls;
pub mod guard_doors;
pub mod guard_moves;
pub mod guard_senses;
pub mod hindrances;
pub mod jobs;
mod knacks;
pub mod lighting;
pub mod locks;
pub mod looking;
pub mod night;
pub mod passing_time;
pub mod reinforcements;
pub mod script;
pub mod speech;
pub mod thief_acts;
pub mod thief_senses;
pub mod thinking;
pub mod tools;

use super::wording::{Cause, Notice};
use crate::engine::ai::Bark;
use crate::engine::world::{Detection, Event, GuardId, Tally, World};

/// What the systems report during one command. Nothing in it outlasts the command.
#[derive(Default)]
pub struct Log {
    /// Why the script has declared the heist lost, for the end of the turn to act on.
    pub failure: Option<String>,
    pub events: Vec<Event>,
    barks: Vec<Bark>,
}

impl Log {
    fn tell(&mut self, notice: Notice) {
        self.events.push(notice.message(None));
    }

    /// Counts the thief as noticed, and says why.
    fn detection(&mut self, guard: GuardId, cause: Cause, world: &mut World) {
        let (tally, cause) = (&mut world.tally, cause.to_string());
        tally.noticed += 1;
        if tally.detections.len() < Tally::KEPT {
            let (turn, at) = (world.turn, world.thief.at);
            tally.detections.push(Detection { turn, at, cause: cause.clone() });
        }
        self.events.push(Event::Noticed { guard, cause: cause.clone() });
        self.tell(Notice::Noticed(&cause));
    }
}
