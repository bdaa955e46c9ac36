//! What playing a ghost route shows: where it goes, and who could be overheard on the way.

use crate::engine::grid::Pos;
use crate::engine::level::Level;
use crate::engine::sim::{Command, Heist, company};

/// Someone this near the thief is likely to be overheard.
const EARSHOT: i32 = 12;

/// A heist is too dull to offer if more than this share of its route is out of doors, in percent.
const MOST_OUTDOORS: usize = 33;

pub fn percent_outdoors(way: &[Pos], level: &Level) -> usize {
    100 * way.iter().filter(|&&pos| level.tiles.at(pos).is_outdoors()).count() / way.len().max(1)
}

pub fn is_mostly_indoors(way: &[Pos], level: &Level) -> bool {
    percent_outdoors(way, level) <= MOST_OUTDOORS
}

pub struct Rehearsal {
    /// Each tile that he steps onto.
    pub tiles: Vec<Pos>,
    /// For each guard, how much he is in company, and most of all near the thief.
    sociability: Vec<u32>,
}

impl Rehearsal {
    pub fn of(mut heist: Heist, route: &[Command]) -> Rehearsal {
        let mut rehearsal =
            Rehearsal { tiles: Vec::new(), sociability: vec![0; heist.world().guards.len()] };
        for &command in route {
            let from = heist.world().thief.at;
            let _ = heist.step(command);
            let (world, here) = (heist.world(), heist.world().thief.at);
            rehearsal.tiles.extend((here != from).then_some(here));
            for (id, sociability) in rehearsal.sociability.iter_mut().enumerate() {
                if company(id, world, heist.scene()).is_some() {
                    *sociability +=
                        if heist.site().floors().steps(here, world.guards[id].at) <= EARSHOT {
                            10
                        } else {
                            1
                        };
                }
            }
        }
        rehearsal
    }

    /// Gives each conversation to another guard, and drops those that nobody would have.
    pub fn cast_speakers(&self, level: &mut Level) {
        let mut speakers: Vec<(u32, Pos)> = self
            .sociability
            .iter()
            .zip(&level.guards)
            .map(|(&score, guard)| (score, guard.at))
            .collect();
        speakers.retain(|&(score, at)| {
            score > 0
                && level
                    .guards
                    .iter()
                    .any(|guard| guard.at == at && !(guard.kind.row().rules)().is_civilian())
        });
        speakers.sort();
        level.conversations.truncate(speakers.len());
        for (talk, (_, at)) in level.conversations.iter_mut().zip(speakers.into_iter().rev()) {
            talk.at = at;
        }
    }
}
