//! Tells a key that is held down from one that is pressed, which terminals do not.

use crate::app::ui::Key;
use std::time::Duration;

/// A keyboard waits up to about this long before the first repeat, and far less between later ones.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
const LATER_REPEAT: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct HeldKey {
    last: Option<(Key, Duration)>,
    /// The last key came soon enough after itself to be a repeat.
    pub may_repeat: bool,
    stopped: bool,
}

impl HeldKey {
    /// Notes a key, and tells whether it is a repeat that a new danger has stopped.
    pub fn is_stopped(&mut self, key: Key, now: Duration) -> bool {
        let gap = match self.last.replace((key, now)) {
            Some((last, at)) if last == key => now.saturating_sub(at),
            _ => Duration::MAX,
        };
        let released_after = if self.may_repeat { LATER_REPEAT } else { FIRST_REPEAT };
        self.may_repeat = gap < FIRST_REPEAT;
        self.stopped &= self.may_repeat;
        self.stopped && gap < released_after
    }

    pub fn stop(&mut self) {
        self.stopped = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The times, in milliseconds, at which a key plays when its first press meets a danger.
    fn played(times: &[u64]) -> Vec<u64> {
        let mut held = HeldKey::default();
        let mut plays = |&time: &u64| {
            let plays = !held.is_stopped(Key::Right, Duration::from_millis(time));
            if time == 0 {
                held.stop();
            }
            plays
        };
        times.iter().copied().filter(|time| plays(time)).collect()
    }

    #[test]
    fn repeats_stop_until_the_key_is_released() {
        assert_eq!(played(&[0, 500, 530, 560, 590]), [0]);
        assert_eq!(played(&[0, 660, 700, 740, 1100]), [0, 1100]);
        assert_eq!(played(&[0, 900, 1400, 1430]), [0, 900, 1400, 1430]);
    }

    #[test]
    fn someone_who_taps_loses_at_most_one_tap() {
        assert_eq!(played(&[0, 250, 500, 750]), [0, 500, 750]);
    }
}
