//! The work that is done while a screen stays alive.

use crate::app::platform::Task;
use crate::app::store::save::Replay;
use crate::engine::campaign::{Commission, Contract};
use crate::engine::level::Level;
use crate::engine::mapgen::{self, Wishes};
use crate::engine::sim::{Heist, Setup};
use crate::engine::solve::ghost::{Budget, Study};
use crate::engine::solve::last_safe::{NoSafeMoment, SafeMoment};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// Enough for a map of ordinary size, and over before the debrief has been read.
const PAR_BUDGET: Budget = Budget { nodes: 200_000 };

#[derive(Serialize, Deserialize)]
pub struct Prepare(pub Commission);

impl Task for Prepare {
    type Output = Result<(Heist, Contract), String>;

    fn run(self) -> Self::Output {
        self.0.prepare().map_err(|error| error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindPar(pub Setup, pub Contract);

impl Task for FindPar {
    type Output = Contract;

    fn run(self) -> Contract {
        let FindPar(setup, mut contract) = self;
        contract.solve(&Heist::new(setup), PAR_BUDGET);
        contract
    }
}

/// In the last heist of a save with these bytes.
#[derive(Serialize, Deserialize)]
pub struct FindSafeMoment(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Task for FindSafeMoment {
    type Output = Result<SafeMoment, NoSafeMoment>;

    fn run(self) -> Self::Output {
        let replay = Replay::from_bytes(Path::new(""), self.0);
        replay.map_err(|_| NoSafeMoment::NoneFound)?.last_safe_moment()
    }
}

/// The answer comes with the revision of the map that it is about.
#[derive(Serialize, Deserialize)]
pub struct StudyMap(pub u64, pub Heist);

impl Task for StudyMap {
    type Output = (u64, Study);

    fn run(self) -> (u64, Study) {
        (self.0, Study::of(&self.1, Budget::THOROUGH))
    }
}

/// For the editor.
#[derive(Serialize, Deserialize)]
pub enum MakeMap {
    /// From a seed, at a level.
    Generate(u64, u8),
    Furnish(Box<Level>, Wishes),
}

#[derive(Serialize, Deserialize)]
pub struct MadeMap {
    pub level: Level,
    /// What furnishing did, and what it could not.
    pub account: Option<String>,
}

impl Task for MakeMap {
    type Output = Result<MadeMap, String>;

    fn run(self) -> Self::Output {
        match self {
            MakeMap::Generate(seed, level) => {
                let proven = mapgen::generate(seed, level).map_err(|error| error.to_string())?;
                Ok(MadeMap { level: proven.level, account: None })
            }
            MakeMap::Furnish(layout, wishes) => {
                let done = mapgen::furnish(&layout, wishes).map_err(|error| error.to_string())?;
                let buts: String =
                    done.warnings.iter().map(|warning| format!(" But {warning}.")).collect();
                Ok(MadeMap { level: done.level, account: Some(done.summary + &buts) })
            }
        }
    }
}

/// What a web worker answers.
#[cfg(target_family = "wasm")]
pub fn answer(name: &str, task: &[u8]) -> Option<Vec<u8>> {
    use crate::app::platform::web::worker::answer;
    let kinds = [
        answer::<Prepare>,
        answer::<FindPar>,
        answer::<FindSafeMoment>,
        answer::<StudyMap>,
        answer::<MakeMap>,
    ];
    kinds.into_iter().find_map(|answer| answer(name, task))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Difficulty;
    use crate::engine::campaign::{Campaign, Date};

    /// As a page does it: the task and its answer both go as bytes.
    fn sent<K: Task>(task: K) -> K::Output {
        let task: K = rmp_serde::from_slice(&rmp_serde::to_vec_named(&task).unwrap()).unwrap();
        rmp_serde::from_slice(&rmp_serde::to_vec_named(&task.run()).unwrap()).unwrap()
    }

    #[test]
    fn a_task_that_is_sent_away_gives_what_it_would_have_given_here() {
        let campaign = Commission::job(Campaign::new(3, Difficulty::Master));
        for commission in [Commission::daily(Date::default()), campaign] {
            let (here, contract) = commission.prepare().unwrap();
            let (there, same) = sent(Prepare(commission)).unwrap();
            assert_eq!(
                (here.setup(), here.hash(), &contract),
                (there.setup(), there.hash(), &same)
            );
            assert_eq!(here.opening_events(), there.opening_events());
            assert_eq!(sent(StudyMap(0, there)).1.route, StudyMap(0, here).run().1.route);
        }
    }
}
