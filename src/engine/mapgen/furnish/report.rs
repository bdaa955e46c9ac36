//! What furnishing did to a layout, and what it could not do, in words.

use super::{Furnished, Merit, Wishes, watch};
use crate::content::{JobKind, Thing};
use crate::engine::level::Level;

/// What is counted, as one and as several.
const THINGS: [(Thing, &str, &str); 5] = [
    (Thing::StairsUp, "a flight of stairs", "flights of stairs"),
    (Thing::Prize, "a prize", "prizes"),
    (Thing::Exit, "an exit", "exits"),
    (Thing::Torch, "a torch", "torches"),
    (Thing::Loot, "a piece of loot", "pieces of loot"),
];

pub fn write(layout: &Level, level: Level, merit: Merit, wishes: Wishes) -> Furnished {
    let mut summary = match &additions(layout, &level)[..] {
        [] => "It lacks nothing.".into(),
        [only] => format!("Added {only}."),
        [most @ .., last] => format!("Added {} and {last}.", most.join(", ")),
    };
    let jobs = level.targets();
    let asked_for_others = layout.targets().iter().any(|target| !jobs.contains(target));
    if asked_for_others
        && wishes.job.unwrap_or_default() == JobKind::Steal
        && let Some(prize) = jobs.first()
    {
        summary += &format!(
            " Some of what was drawn is out of reach, so the job is the prize at {prize}."
        );
    }
    let mut warnings = Vec::new();
    if let Some(job) = wishes.job
        && level.jobs().iter().all(|own| own.kind != job)
    {
        warnings.push(format!("it names its own objectives, so `{job}` was not added"));
    }
    if !level.guards.iter().any(watch::keeps_watch) {
        warnings.push(
            "it has no guard, since there is no room for one out of sight of the start".into(),
        );
    }
    match merit {
        Merit::StartsInSight => {
            warnings.push("a guard sees the start within the first turns".into())
        }
        Merit::Unproven => {
            warnings.push("no ghost route is known; try another seed or a lower level".into())
        }
        Merit::Faulty => warnings.push("it still has faults, which `check --furnish` lists".into()),
        Merit::Unguarded | Merit::Fair => {}
    }
    Furnished { level, summary, warnings }
}

fn additions(layout: &Level, level: &Level) -> Vec<String> {
    let mut added = Vec::new();
    let mut count =
        |measure: &dyn Fn(&Level) -> usize, one: &str, several: &str| match measure(level)
            .saturating_sub(measure(layout))
        {
            0 => {}
            1 => added.push(one.into()),
            count => added.push(format!("{count} {several}")),
        };
    count(&|level| level.start.iter().count(), "a thief", "");
    if let Some(job) = level.objectives.first().filter(|job| job.kind != JobKind::Steal) {
        count(&|level| level.objectives.len(), &format!("a `{}` job", job.kind), "");
    }
    for (thing, one, several) in THINGS {
        count(&|level| level.find(thing).count(), one, several);
    }
    count(
        &|level| level.tiles.iter().filter(|(_, tile)| tile.thing.hides()).count(),
        "a hiding place",
        "hiding places",
    );
    count(
        &|level| level.guards.iter().filter(|guard| watch::keeps_watch(guard)).count(),
        "a guard",
        "guards",
    );
    count(
        &|level| level.guards.iter().filter(|guard| !watch::keeps_watch(guard)).count(),
        "one other person",
        "other people",
    );
    count(&|level| level.night.iter().count(), "a night of four watches", "");
    added
}
