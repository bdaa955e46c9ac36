//! A gaol: an estate whose strongroom is the thief's cell, and whose prize is his own kit.

use super::{GenerateError, Picks, Preview, Proven};
use crate::content::{JobKind, PlaceKind, Thing};
use crate::engine::grid::search::{Moves, Search};
use crate::engine::level::Level;

pub const GAOL: &str = "Blackwater Gaol";
/// The first with locks and floors, and the last with no archer.
const LEVEL: u8 = 3;
const BRIEFING: &str = "You wake in a cell, and someone has slid a key under the door. Spend it here, or pick this lock ({use}) and keep it for the next. Take back your kit, and get out. Until then you have no tools.";

pub fn jailbreak(seed: u64) -> Result<Proven, GenerateError> {
    let picks = Picks { place: Some(PlaceKind::Abbey), job: Some(JobKind::Steal) };
    Preview::new(seed, LEVEL, picks).generate_altered(lock_up)
}

fn lock_up(mut level: Level) -> Option<Level> {
    let (door, floors) = (level.find(Thing::IronDoor).next()?, level.floor_map());
    let is_open = |_, at| level.tiles.at(at).admits_thief().then_some(0);
    let house = Search::walking(&floors, Moves::FOUR, is_open).flood(&[level.start?]);
    let hoard: Vec<_> = level.find(Thing::Loot).filter(|&at| house.cost(at).is_none()).collect();
    let key_notes = level.notes.extract_if(.., |note| note.key.is_some()).map(|note| note.at);
    for at in key_notes.chain(hoard.iter().copied()) {
        level.tiles.update(at, |tile| tile.thing = Thing::Nothing);
    }
    level.tiles.update(door, |tile| tile.thing = Thing::LockedDoor);
    let [start, key, ..] = hoard[..] else { return None };
    level.tiles.update(key, |tile| tile.thing = Thing::Key);
    Some(Level {
        name: GAOL.into(),
        briefing: BRIEFING.into(),
        prize_name: "your kit".into(),
        start: Some(start),
        ..level
    })
}
