//! A level's floors, and the stairs and drops between them.

use super::fault::{Fault, Faults, quoted};
use super::{Level, validate};
use crate::content::{Ground, Thing};
use crate::engine::grid::{Dir, Floors, Pos};
use serde::{Deserialize, Serialize};

pub const MAX_FLOORS: usize = 16;
/// Tiles of stairs on all floors together. Guards weigh each when they think of another floor.
pub const MAX_STAIRS: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Floor {
    pub name: String,
    /// Its first row in the grid.
    pub top: i32,
}

impl Level {
    /// Its floors, joined by each stair that has its partner.
    pub fn floor_map(&self) -> Floors {
        let splits = self.floors.iter().skip(1).map(|floor| floor.top).collect();
        let mut floors = Floors::new(self.tiles.bounds(), splits);
        if floors.are_several() {
            for foot in self.find(Thing::StairsUp).take(MAX_STAIRS) {
                if let Some(head) = floors.above(foot)
                    && self.tiles.at(head).thing == Thing::StairsDown
                {
                    floors.join(foot, head);
                }
            }
        }
        floors
    }

    /// Where the thief lands if he steps out of a window into the air: on open ground right under him.
    pub fn drop_from(&self, window: Pos, dir: Dir, floors: &Floors) -> Option<Pos> {
        let is_air = |pos| self.tiles.at(pos).ground == Ground::Void;
        // Past the last row that was typed for a floor there is air too.
        let is_clear = floors.step(window, dir).is_none_or(is_air);
        if self.tiles.at(window).thing != Thing::Window || !is_clear {
            return None;
        }
        let landing = floors.below(window).filter(|&under| floors.same(under, under + dir))? + dir;
        let tile = self.tiles.at(landing);
        (tile.is_walkable() && tile.is_outdoors() && !tile.thing.is_stairs()).then_some(landing)
    }
}

/// Every stair must have its partner.
pub(super) fn check(level: &Level, faults: &mut Faults) {
    let floors = level.floor_map();
    let stairs = level.tiles.iter().filter(|(_, tile)| tile.thing.is_stairs());
    if let Some((at, _)) = stairs.clone().nth(MAX_STAIRS) {
        let help = format!("the limit is {MAX_STAIRS}, counting both ends of each");
        return faults.add(|| Fault::error("the map has too many stairs", help).on_tile(at));
    }
    let mut loose: Vec<Pos> =
        stairs.map(|(at, _)| at).filter(|&at| floors.landing(at) == at).collect();
    let leads_up = |at: Pos| level.tiles.at(at).thing == Thing::StairsUp;
    while !loose.is_empty() {
        let at = loose.remove(0);
        let mut fault = unmatched(at, leads_up(at), level, &floors).on_tile(at);
        // Two ends that miss each other are one mistake.
        let is_other_end =
            |&foot: &Pos| leads_up(foot) && floors.index(foot) == floors.index(at) + 1;
        if !leads_up(at)
            && let Some(below) = floors.below(at)
            && let Some(index) = loose.iter().position(is_other_end)
        {
            let foot = loose.remove(index);
            fault.help =
                format!("move the `/` at {foot} to {below}, the same column and row of its floor");
        }
        faults.add(|| fault);
    }
}

fn unmatched(at: Pos, leads_up: bool, level: &Level, floors: &Floors) -> Fault {
    let (way, side, partner) =
        if leads_up { ("up", "above", '\\') } else { ("down", "below", '/') };
    let here = floors.index(at);
    let next = if leads_up { here.checked_sub(1) } else { Some(here + 1) };
    let Some(next) = next.and_then(|next| level.floors.get(next)) else {
        let help =
            format!("draw another floor {side} this one, each under a line such as `== Cellar ==`");
        return Fault::error(
            format!("the stairs at {at} lead {way}, but no floor is {side}"),
            help,
        );
    };
    let (name, other) =
        (quoted(&next.name), if leads_up { floors.above(at) } else { floors.below(at) });
    let Some(other) = other else {
        let help = format!("give it more rows, with `{partner}` at the same column and row");
        return Fault::error(
            format!("the stairs at {at} lead {way} past the last row of {name}"),
            help,
        );
    };
    let found = validate::describe(level.tiles.at(other));
    let message = format!("the stairs at {at} lead {way} to {found} at {other}");
    let help = format!("draw `{partner}` there, at the same column and row of {name}");
    Fault { also_at: Some(other), ..Fault::error(message, help) }
}
