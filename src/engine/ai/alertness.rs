//! The first layer: a state machine driven by suspicion, which stimuli raise and time lowers.

use crate::content::Rules;
use crate::engine::world::{Alert, Alertness};

/// The suspicion at which a state begins.
fn threshold(state: Alert, rules: &Rules) -> i32 {
    match state {
        Alert::Hunting => 100,
        Alert::Searching => rules.searching_at,
        Alert::Suspicious => rules.suspicious_at,
        _ => 0,
    }
}

pub fn enter(alertness: &mut Alertness, state: Alert, now: u32) {
    alertness.wary |= matches!(state, Alert::Searching | Alert::Hunting | Alert::Down);
    let state = if state == Alert::Calm && alertness.wary { Alert::Wary } else { state };
    if state != alertness.state {
        (alertness.state, alertness.since) = (state, now);
    }
}

/// Adds suspicion, which takes him no further than `ceiling`.
pub fn raise(alertness: &mut Alertness, by: i32, ceiling: Alert, now: u32, rules: &Rules) {
    let suspicion = (i32::from(alertness.suspicion) + by).min(100);
    let states = [Alert::Hunting, Alert::Searching, Alert::Suspicious].into_iter();
    let reached =
        states.filter(|&state| state <= ceiling).find(|&s| suspicion >= threshold(s, rules));
    enter(alertness, reached.unwrap_or(Alert::Calm).max(alertness.state), now);
    alertness.suspicion = suspicion as u8;
    alertness.stimulus = now;
}

/// One turn's cooling. While he still has a `lead` to follow, he stays as he is unless hunting.
pub fn cool(alertness: &mut Alertness, lead: bool, now: u32, rules: &Rules) {
    let quiet = now.saturating_sub(alertness.stimulus);
    if quiet == 0 {
        return;
    }
    match alertness.state {
        Alert::Hunting if quiet >= rules.hunt_turns => {
            enter(alertness, Alert::Searching, now);
            alertness.stimulus = now;
        }
        Alert::Searching if !lead && quiet >= rules.search_turns => {
            stand_down(alertness, now, rules)
        }
        Alert::Suspicious if !lead && quiet >= rules.tactics.doubt_turns => {
            stand_down(alertness, now, rules)
        }
        _ => {}
    }
    let least = threshold(alertness.state, rules) as u8;
    alertness.suspicion = alertness.suspicion.saturating_sub(1).max(least);
}

/// After a long walk to the trouble, he still searches for a while.
pub fn arrive(alertness: &mut Alertness, now: u32, rules: &Rules) {
    let earliest = now.saturating_sub(rules.tactics.walk_to_search_turns);
    alertness.stimulus = alertness.stimulus.max(earliest);
}

pub fn stand_down(alertness: &mut Alertness, now: u32, rules: &Rules) {
    enter(alertness, Alert::Calm, now);
    alertness.suspicion = alertness.suspicion.min(rules.suspicious_at as u8 - 1);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stimuli_add_up_and_time_brings_him_back_wary() {
        let rules = Rules::default();
        let mut alertness = Alertness::default();
        let mut states = Vec::new();
        for now in 1..=60 {
            if now <= 5 {
                raise(&mut alertness, 22, Alert::Hunting, now, &rules);
            }
            cool(&mut alertness, false, now, &rules);
            states.push(alertness.state);
        }
        states.dedup();
        use Alert::*;
        assert_eq!(states, [Suspicious, Searching, Hunting, Searching, Wary]);
    }

    #[test]
    fn one_small_noise_leaves_him_calm_afterwards() {
        let rules = Rules::default();
        let mut alertness = Alertness::default();
        raise(&mut alertness, 100, Alert::Suspicious, 1, &rules);
        assert_eq!(alertness.state, Alert::Suspicious);
        cool(&mut alertness, true, 20, &rules);
        assert_eq!(alertness.state, Alert::Suspicious);
        cool(&mut alertness, false, 21, &rules);
        assert_eq!(alertness.state, Alert::Calm);
    }
}
