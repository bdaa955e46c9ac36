//! The bot that shows what comes of ignoring the guards.

use super::Player;
use super::known_map::{KnownMap, TURN};
use crate::content::Gait;
use crate::engine::grid::Pos;
use crate::engine::sim::Command;
use crate::engine::view::View;

pub struct Reckless {
    pub map: KnownMap,
}

impl Player for Reckless {
    fn choose(&mut self, view: &View) -> Option<Command> {
        if view.thief.gait != Gait::Run {
            return Some(Command::Gait(Gait::Run));
        }
        self.map.update(view);
        let here = view.thief.at;
        // A guard is only something to go round.
        let toll = |pos: Pos| {
            if pos.steps(here) == 1 && view.guard_at(pos).is_some() {
                return 20 * TURN;
            }
            if self.map.is_known(pos) { 0 } else { TURN / 2 }
        };
        let ways = self.map.ways_to(&self.map.goals(view), view.thief.keys, toll);
        ways.cost(here)?;
        let onward = ways.trail(here).nth(1).and_then(|next| here.dir_to(next));
        Some(onward.map_or(Command::Wait, Command::Go))
    }
}
