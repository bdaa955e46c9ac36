//! What can be said of a job without laying it out.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{LEVELS, PlaceKind};
use crate::content::{JobKind, Recipe};
use crate::engine::level::Objective;
use crate::engine::rng::Rng;

/// The chance that a second job is not optional, in percent, at the last level. Before that it always is.
const JOINED: i32 = 60;

/// What is fixed that the seed would otherwise choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks {
    pub place: Option<PlaceKind>,
    pub job: Option<JobKind>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub seed: u64,
    pub level: u8,
    pub name: String,
    pub place: PlaceKind,
    pub kind: JobKind,
    /// What the job is about.
    pub prize_name: String,
    pub second: Option<Objective>,
    pub floors: usize,
    /// Those on duty at dusk.
    pub guards: usize,
}

pub fn preview(seed: u64, level: u8) -> Preview {
    Preview::new(seed, level, Picks::default())
}

impl Preview {
    pub fn new(seed: u64, level: u8, picks: Picks) -> Preview {
        let (mut rng, recipe) = (Rng::keyed(seed, "job", &[level.into()]), Recipe::of(level));
        let place = picks.place.or(rng.pick(PlaceKind::VARIANTS)).unwrap_or(PlaceKind::Manor);
        let offered: Vec<JobKind> =
            JobKind::VARIANTS.iter().copied().filter(|kind| kind.row().level <= level).collect();
        let kind = picks.job.or(rng.pick(&offered)).unwrap_or_default();
        let name = [place.row().owners, place.row().titles]
            .map(|words| rng.pick(words).unwrap_or(""))
            .join(" ");
        let prize_name = subject(kind, place, &mut rng);
        // The others need a room of their own.
        let mut lesser = vec![JobKind::Steal, JobKind::Lift, JobKind::Plant, JobKind::Copy];
        lesser.retain(|&other| other != kind);
        let second = rng.pick(&lesser).filter(|_| rng.percent(recipe.second_job)).map(|kind| {
            let optional = level < LEVELS || !rng.percent(JOINED);
            Objective { kind, at: None, what: Some(subject(kind, place, &mut rng)), optional }
        });
        Preview {
            seed,
            level,
            name,
            place,
            kind,
            prize_name,
            second,
            floors: recipe.floors,
            guards: recipe.guards(),
        }
    }

    /// Such as "take the black pearl".
    pub fn brief(&self) -> String {
        self.kind.row().brief.replace("{}", &self.prize_name)
    }
}

fn subject(kind: JobKind, place: PlaceKind, rng: &mut Rng) -> String {
    let subjects =
        if kind.row().subjects.is_empty() { place.row().prizes } else { kind.row().subjects };
    rng.pick(subjects).unwrap_or(kind.row().unnamed).into()
}
