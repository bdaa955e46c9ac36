//! Safe travel, and what should stop it.

use super::{Cell, MarkKind, Risk, View};
use crate::content::{Abilities, Bump};
use crate::engine::grid::Pos;
use crate::engine::grid::search::{Moves, Search};
use crate::engine::senses::sound::SoundKind;

impl View {
    /// A way over known tiles that prefers shadow and quiet floor. It leaves out the tile he is on.
    pub fn travel(&self, to: Pos) -> Option<Vec<Pos>> {
        let rules = self.truth.rules();
        let extra = |_, pos: Pos| {
            let Cell { tile, light, .. } = self.cell(pos)?;
            let effort = match tile.thing.row().bump {
                _ if pos == to && tile.admits_thief() => 0,
                _ if !tile.admits(Abilities::WADE | Abilities::OPEN | Abilities::CLIMB) => {
                    return None;
                }
                Bump::Lift => 200,
                Bump::Open => 10,
                Bump::Climb => 25,
                _ => 0,
            };
            let danger = match self.danger(pos) {
                _ if self.guard_at(pos).is_some() => 400,
                Risk::Noticed => 200,
                Risk::Maybe => 40,
                Risk::Safe => 0,
            };
            Some((effort + danger + light / 3 + 2 * rules.floor_noise(tile.ground)) as u32)
        };
        self.cell(to)?;
        Search::new(self.bounds, Moves::FOUR, extra).path(self.thief.at, to).map(|path| path.steps)
    }

    /// What has happened since an earlier view that should stop travel or a long wait.
    pub fn news_since(&self, earlier: &View) -> Option<String> {
        if self.thief.health < earlier.thief.health || self.noticed > earlier.noticed {
            return Some("You have been noticed.".into());
        }
        for guard in self.guards.iter().filter(|guard| guard.kind.row().notices) {
            match earlier.guards.iter().find(|was| was.id == guard.id) {
                None => return Some(format!("The {} comes into view.", guard.kind)),
                Some(was) if was.alert != guard.alert => {
                    return Some(format!("The {} is now {}.", guard.kind, guard.alert));
                }
                Some(_) => {}
            }
        }
        let is_new = |kind: MarkKind| {
            self.marks.iter().any(|m| m.kind == kind)
                && earlier.marks.iter().all(|m| m.kind != kind)
        };
        let gone =
            earlier.guards.iter().find(|was| self.guards.iter().all(|guard| guard.id != was.id));
        if is_new(MarkKind::Stirring) {
            return Some("Someone is coming.".into());
        }
        if gone.is_none() && is_new(MarkKind::Heard(SoundKind::Footsteps)) {
            return Some("You hear footsteps.".into());
        }
        if self.flash && !earlier.flash {
            return Some("Lightning. Thunder will follow.".into());
        }
        // Someone who is waiting is most likely waiting for this.
        if self.thief.at == earlier.thief.at
            && let Some(guard) = gone
        {
            return Some(format!("The {} goes out of sight.", guard.kind));
        }
        None
    }
}
