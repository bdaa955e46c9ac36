//! Which watch of the night it is. It follows from the turn alone.

use super::Site;
use crate::content::Watch;
use strum::VariantArray;

impl Site {
    /// `None` when there is no night, or its clock is stopped.
    fn watch_turns(&self) -> Option<u32> {
        Some(self.level().night.as_ref().filter(|_| self.rules().timed)?.watch.max(1))
    }

    pub fn watch(&self, turn: u32) -> Watch {
        let passed = self.watch_turns().map_or(0, |turns| turn / turns);
        Watch::VARIANTS.get(passed as usize).copied().unwrap_or(Watch::Dawn)
    }

    pub fn start_of(&self, watch: Watch) -> Option<u32> {
        Some(self.watch_turns()?.saturating_mul(watch as u32))
    }

    /// The watch to come, and the turn on which it begins.
    pub fn next_watch(&self, turn: u32) -> Option<(Watch, u32)> {
        let next = *Watch::VARIANTS.get(self.watch(turn) as usize + 1)?;
        Some((next, self.start_of(next)?))
    }

    /// Turns since the hour was last struck.
    fn since_the_hour(&self, turn: u32) -> Option<u32> {
        let watch = Some(self.watch(turn)).filter(|&watch| watch != Watch::First)?;
        Some(turn - self.start_of(watch)?)
    }

    pub fn watch_beginning(&self, turn: u32) -> Option<Watch> {
        (self.since_the_hour(turn) == Some(0)).then(|| self.watch(turn))
    }

    pub fn is_hour_striking(&self, turn: u32) -> bool {
        self.since_the_hour(turn).is_some_and(|since| since < self.rules().peal_turns)
    }

    /// What the coming day adds to the moon.
    pub fn dawn_light(&self, turn: u32) -> i32 {
        let since = self.since_the_hour(turn).filter(|_| self.watch(turn) == Watch::Dawn);
        since.unwrap_or(0).min(self.rules().household.dawn_light) as i32
    }
}
