//! The proof overlay, which is worked out in the background.

use super::Editor;
use crate::app::platform::Worker;
use crate::app::tasks::StudyMap;
use crate::app::ui::board::Shade;
use crate::engine::grid::Grid;
use crate::engine::level::Fault;
use crate::engine::solve::ghost::{Solution, Study, Verdict};

impl Editor {
    /// Only one study runs at a time. One that an edit has overtaken is thrown away.
    pub(super) fn prove(&mut self) {
        let revision = self.survey.revision;
        if let Some((about, study)) = self.proof.poll()
            && about == revision
        {
            self.show(&study);
        }
        if !self.proof.is_pending()
            && let Some(heist) = self.survey.unproven.clone()
        {
            self.proof = Worker::run(StudyMap(revision, heist));
        }
    }

    fn show(&mut self, study: &Study) {
        self.survey.unproven = None;
        self.survey.shades = shades(study);
        let impasse = study.impasse.iter().map(|stuck| Fault::impasse(stuck.at, &stuck.why));
        self.survey.faults.extend(impasse);
        self.say(match study.solution {
            Solution::Route { turns, .. } => format!("A ghost can do it in {turns} turns."),
            _ => "No ghost route was found. Press ! to see what is in the way.".into(),
        });
    }
}

fn shades(study: &Study) -> Grid<Option<Shade>> {
    let mut shades = study.verdicts.map(|verdict| match verdict {
        Some(Verdict::Unwatched) => Some(Shade::Unwatched),
        Some(Verdict::Barred) => Some(Shade::Noticed),
        None => None,
    });
    study.patrols.iter().for_each(|&(_, _, at)| shades.set(at, Some(Shade::Route)));
    study.route.iter().for_each(|&at| shades.set(at, Some(Shade::Ghost)));
    shades
}
