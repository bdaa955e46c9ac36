//! The bot that shows what comes of ignoring the guards.

use super::Player;
use super::jobs;
use super::known_map::{KnownMap, TURN};
use crate::content::Gait;
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::sim::Command;
use crate::engine::view::View;

pub struct Reckless {
    pub map: KnownMap,
    /// The door that he is going through.
    pub ajar: Option<Pos>,
}

impl Player for Reckless {
    fn choose(&mut self, view: &View) -> Option<Command> {
        if view.thief.gait != Gait::Run {
            return Some(Command::Gait(Gait::Run));
        }
        self.map.update(view);
        let here = view.thief.at;
        self.ajar.take_if(|door| door.steps(here) > 1);
        if self.ajar.is_none()
            && let Some(deed) = jobs::deed(view, &self.map)
        {
            return Some(deed);
        }
        // A guard is only something to go round.
        let toll = |pos: Pos| {
            if pos.steps(here) == 1 && view.guard_at(pos).is_some() {
                return 20 * TURN;
            }
            if self.map.is_known(pos) { 0 } else { TURN / 2 }
        };
        let ways = self.map.ways_to(&self.map.goals(view, self.ajar), view.thief.keys, toll);
        ways.cost(here)?;
        let onward = ways.trail(here).nth(1).and_then(|next| view.floors().dir_of_step(here, next));
        let Some(dir) = onward else {
            self.ajar = None;
            return Some(jobs::deed(view, &self.map).unwrap_or(Command::Wait));
        };
        if self.map.tile(here + dir).thing.is_shut_door() {
            self.ajar = Some(here + dir);
        }
        Some(Command::Go(dir))
    }
}
