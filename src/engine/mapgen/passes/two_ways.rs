//! The last look at a draft: it must offer a choice of ways.

use crate::content::Thing;
use crate::engine::mapgen::draft::Draft;
use crate::engine::senses::Terrain;

/// Whether the heist can be done a second way that shares no door or window with the first.
pub fn has_two_ways(draft: &Draft) -> bool {
    let Some(way) = draft.thiefs_way(|_| Some(0)) else { return false };
    let prize = draft.prize();
    let is_opening = |thing: Thing| thing.is_door() || thing == Thing::Window;
    let way_in = way.into_iter().take_while(|&pos| Some(pos) != prize);
    let used: Vec<_> = way_in.filter(|&pos| is_opening(draft.tile(pos).thing)).collect();
    draft.thiefs_way(|pos| (!used.contains(&pos)).then_some(0)).is_some()
}
