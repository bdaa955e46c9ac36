//! What the watches change. Each change falls on the thief's way, so that the hour matters to him.

use super::openings::Entrance;
use crate::content::{Abilities, Thing};
use crate::engine::grid::Pos;
use crate::engine::level::Night;
use crate::engine::mapgen::draft::Draft;
use std::collections::BTreeSet;

/// Tiles between two torches that the night lights or puts out, and from any other torch.
const TORCH_SPACING: i32 = 6;
/// The torch nearest the prize burns all night.
const PRIZE_LIGHT: i32 = 5;
/// Steps along the way out between the stops of the late patrol.
const PATROL_LEG: usize = 9;
const PATROL_STOPS: usize = 3;

/// `way` is his darkest way, by the prize to the exit. The watches' length is set once par is known.
pub fn plan(draft: &mut Draft, way: &[Pos], entrances: &[Entrance]) -> Option<()> {
    let (way_in, way_out) = way.split_at(way.iter().position(|&pos| Some(pos) == draft.prize())?);
    let lamps = lamps(draft, &draft.thiefs_way(|_| Some(0))?)?;
    let patrol = late_patrol(draft, way_out);
    hang_cold_torches(draft, way_out.iter().chain(way_in.iter().rev()));
    let is_shut = |&pos: &Pos| draft.tile(pos).thing == Thing::ClosedDoor;
    let doors: BTreeSet<Pos> =
        entrances.iter().map(|entrance| entrance.door).filter(is_shut).collect();
    draft.level.night =
        Some(Night { lamps, doors: doors.into_iter().collect(), patrol, ..Night::default() });
    Some(())
}

/// The indoor torches that light most of the shortest way.
fn lamps(draft: &Draft, way: &[Pos]) -> Option<Vec<Pos>> {
    let prize = draft.prize()?;
    let mut torches: Vec<Pos> = draft.level.find(Thing::Torch).collect();
    let needed: Vec<Pos> = draft.level.find(Thing::Ledger).chain([prize]).collect();
    torches.retain(|&at| {
        draft.indoors_at(at).is_some() && needed.iter().all(|&lit| at.distance(lit) > PRIZE_LIGHT)
    });
    let lit = |torch: &Pos| {
        way.iter()
            .filter(|&&pos| {
                draft.indoors_at(pos) == draft.indoors_at(*torch)
                    && pos.distance(*torch) < TORCH_SPACING
            })
            .count()
    };
    torches.sort_by_key(|torch| std::cmp::Reverse(lit(torch)));
    torches.truncate(draft.recipe.cold_torches);
    torches.sort();
    Some(torches)
}

/// In the dark stretches of his way, where a lamplighter can get at them.
fn hang_cold_torches<'a>(draft: &mut Draft, way: impl Iterator<Item = &'a Pos>) {
    let mut torches: Vec<Pos> = draft.level.find(Thing::Torch).collect();
    let mut left = draft.recipe.cold_torches;
    for &pos in way {
        if left == 0
            || !draft.is_bare(pos)
            || torches.iter().any(|torch| torch.distance(pos) < TORCH_SPACING)
        {
            continue;
        }
        let mut spots = draft.spots_near(pos, 2);
        spots.retain(|&spot| spot != pos && draft.is_by_wall(spot));
        if let Some(torch) = draft.put_on_any(spots, Thing::DeadTorch) {
            torches.push(torch);
            left -= 1;
        }
    }
}

/// Back along the way out, as far as a man without a key can go.
fn late_patrol(draft: &mut Draft, way_out: &[Pos]) -> Vec<Pos> {
    let open = draft.reach(&draft.level.exits(), u32::MAX, Abilities::OPEN);
    let walked =
        way_out.iter().rev().copied().filter(|&pos| draft.is_bare(pos) && open.cost(pos).is_some());
    let stops: Vec<Pos> = walked.skip(2).step_by(PATROL_LEG).take(PATROL_STOPS).collect();
    stops.iter().for_each(|&stop| draft.keep_clear(stop));
    stops
}
