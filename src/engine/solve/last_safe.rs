//! The latest moment of a heist that went wrong from which it could still have been done unnoticed.

use super::ghost::{self, Budget, Solution};
use crate::engine::sim::{Command, Heist};
use crate::engine::world::Outcome;
use serde::{Deserialize, Serialize};

/// For each moment that is tried. The start gets more, since it is the last hope.
const BUDGET: Budget = Budget { nodes: 60_000 };
const BUDGET_AT_START: Budget = Budget { nodes: 400_000 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SafeMoment {
    /// How many of his commands stand, and the turn that they reach.
    pub step: usize,
    pub turn: u32,
    pub route: Vec<Command>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoSafeMoment {
    #[error("the thief was never noticed, and did not lose")]
    NothingWentWrong,
    #[error("no unnoticed way was found from any earlier moment")]
    NoneFound,
}

/// `after` gives the heist after each step up to `last`, and `ghost` is a route from its start, if one
/// is known. It steps back further and further and then narrows the gap, so a later moment may be missed.
pub fn find(
    last: usize,
    mut after: impl FnMut(usize) -> Option<Heist>,
    ghost: &[Command],
) -> Result<SafeMoment, NoSafeMoment> {
    let has_gone_wrong = |heist: Heist| {
        heist.world().tally.noticed > 0
            || matches!(heist.world().outcome, Outcome::Dead | Outcome::Abandoned | Outcome::Failed)
    };
    let steps: Vec<usize> = (0..=last).collect();
    let mut too_late = steps.partition_point(|&step| !after(step).is_some_and(has_gone_wrong));
    if too_late > last {
        return Err(NoSafeMoment::NothingWentWrong);
    }
    let mut try_from = |step| from(step, after(step)?, ghost);
    let mut leap = 1;
    let mut best = loop {
        if too_late == 0 {
            return Err(NoSafeMoment::NoneFound);
        }
        let step = too_late.saturating_sub(leap);
        match try_from(step) {
            Some(moment) => break moment,
            None => (too_late, leap) = (step, 2 * leap),
        }
    };
    while best.step + 1 < too_late {
        let step = best.step.midpoint(too_late);
        match try_from(step) {
            Some(moment) => best = moment,
            None => too_late = step,
        }
    }
    Ok(best)
}

fn from(step: usize, mut heist: Heist, ghost: &[Command]) -> Option<SafeMoment> {
    let turn = heist.world().turn;
    if step == 0 && escapes_unnoticed(heist.clone(), ghost).is_some() {
        return Some(SafeMoment { step, turn, route: ghost.to_vec() });
    }
    // The solver plans for a thief with empty hands.
    let mut route = vec![Command::Sheathe, Command::Drop];
    route.retain(|&command| heist.step(command).is_ok());
    let Solution::Route { commands, .. } =
        ghost::solve(&heist, if step == 0 { BUDGET_AT_START } else { BUDGET })
    else {
        return None;
    };
    route.extend(commands);
    Some(SafeMoment { step, turn, route })
}

/// The heist at the end of a route, if that gets the thief out unnoticed.
pub fn escapes_unnoticed(mut heist: Heist, route: &[Command]) -> Option<Heist> {
    let is_played = route.iter().all(|&command| heist.step(command).is_ok());
    (is_played && heist.world().outcome == Outcome::Escaped && heist.world().tally.noticed == 0)
        .then_some(heist)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sim::testing::{self, each_word};

    /// The boards are the short way, and a watchman hears them.
    const HALL: &str = "@,,,______,&>\n,###G#####,##\n,#########,##\n,,,,,,,,,,,##";

    fn frames(map: &str, words: &str) -> Vec<Heist> {
        let mut frames = vec![testing::heist(&testing::posted(map, "south", ""))];
        for word in each_word(words) {
            let mut next = frames.last().unwrap().clone();
            testing::play(&mut next, word);
            frames.push(next);
        }
        frames
    }

    fn found(frames: &[Heist]) -> Result<SafeMoment, NoSafeMoment> {
        find(frames.len() - 1, |step| frames.get(step).cloned(), &[])
    }

    #[test]
    fn it_is_the_step_before_the_mistake_and_its_route_escapes() {
        let frames = frames(HALL, "draw e*4 wait");
        let moment = found(&frames).unwrap();
        assert_eq!((moment.step, moment.route[0]), (4, Command::Sheathe));
        assert!(escapes_unnoticed(frames[4].clone(), &moment.route).is_some());
    }

    #[test]
    fn it_says_why_there_is_none() {
        assert_eq!(found(&frames(HALL, "s s")), Err(NoSafeMoment::NothingWentWrong));
        assert_eq!(found(&frames("@,#&\n##G#", "e give_up")), Err(NoSafeMoment::NoneFound));
    }
}
