//! What should stop travel, a long wait or a key that is held down.

use super::{MarkKind, View};
use crate::engine::senses::sound::SoundKind;

impl View {
    /// A danger that an earlier view did not have.
    pub fn danger_since(&self, earlier: &View) -> Option<String> {
        if self.thief.health < earlier.thief.health {
            return Some("You are hurt.".into());
        }
        if self.noticed > earlier.noticed {
            return Some("You have been noticed.".into());
        }
        if self.threat().is_some() && earlier.threat().is_none() {
            return Some("You are under attack.".into());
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
        if self.clues().count() > earlier.clues().count() {
            return Some("You have a new clue.".into());
        }
        if self.night.map(|night| night.watch) != earlier.night.map(|night| night.watch) {
            return Some("The hour strikes.".into());
        }
        let has = |view: &View, kind: MarkKind| view.marks.iter().any(|mark| mark.kind == kind);
        let is_new = |kind| has(self, kind) && !has(earlier, kind);
        if is_new(MarkKind::Stirring) {
            return Some("Someone is coming.".into());
        }
        if is_new(MarkKind::Heard(SoundKind::Footsteps)) && self.gone_since(earlier).is_none() {
            return Some("You hear footsteps.".into());
        }
        (self.flash && !earlier.flash).then(|| "Lightning. Thunder will follow.".into())
    }

    /// What someone who is waiting is most likely waiting for.
    pub fn gone_since(&self, earlier: &View) -> Option<String> {
        let gone =
            earlier.guards.iter().find(|was| self.guards.iter().all(|guard| guard.id != was.id))?;
        Some(format!("The {} goes out of sight.", gone.kind))
    }
}
