//! What each kind of place is known for, and the rest is built round.

use super::blocks::{Plot, beside, centred, cut, depth};
use crate::content::{Part, RoomKind};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::mapgen::PlaceKind;
use crate::engine::mapgen::room::Shape;

/// Further than any estate reaches.
const FAR: i32 = 100;

pub fn draw(plot: &mut Plot, place: PlaceKind) -> Option<()> {
    match place {
        PlaceKind::Manor => manor(plot),
        PlaceKind::Mill => mill(plot),
        PlaceKind::Abbey => abbey(plot),
        PlaceKind::Docks => docks(plot),
    }
    (!plot.blocks.is_empty()).then_some(())
}

fn add(plot: &mut Plot, walls: Rect, kind: RoomKind) -> Rect {
    plot.add_whole(walls, kind, Shape::Square, None)
}

/// The first block, with a long side that faces `front`.
fn found(plot: &mut Plot, part: Part, kind: RoomKind, front: Dir) -> Rect {
    let (length, depth) = plot.measure(part);
    add(plot, beside(Rect::default(), front, 0, length, depth), kind)
}

/// A great hall with its forecourt.
fn manor(plot: &mut Plot) {
    let front = plot.any_side();
    let hall = found(plot, Part::Hall, RoomKind::Hall, front);
    add(plot, centred(hall, front, depth(hall, front.turned(2)), 6), RoomKind::Forecourt);
}

/// A machine hall on the bank of a race, and the wheelhouse that bridges it.
fn mill(plot: &mut Plot) {
    let bank = plot.any_side();
    let works = found(plot, Part::Works, RoomKind::Works, bank);
    let offset = plot.rng.between(0, depth(works, bank.turned(2)) - 4);
    add(plot, beside(works, bank, offset, 4, 4), RoomKind::Wheelhouse);
    plot.waters.push(centred(works, bank, 2 * FAR, 4).grown(-1));
}

/// A church in the shape of a cross, with a cloister on one side of its nave.
fn abbey(plot: &mut Plot) {
    let is_large = plot.recipe.floors > 1;
    // A small estate is too shallow for a church that runs north and south.
    let altar = if plot.recipe.height >= 26 {
        plot.any_side()
    } else {
        plot.rng.pick(&[Dir::East, Dir::West]).unwrap_or(Dir::East)
    };
    let crossing = add(plot, Rect::sized(Pos::default(), 7, 7), RoomKind::Crossing);
    let length = plot.rng.between(8, if is_large { 13 } else { 9 });
    let nave = add(plot, centred(crossing, altar.opposite(), 6, length), RoomKind::Nave);
    let apse = plot.rng.between(4, 6);
    plot.add_whole(
        centred(crossing, altar, 6, apse),
        RoomKind::Chancel,
        Shape::Rounded(altar),
        None,
    );
    for side in [altar.turned(2), altar.turned(6)] {
        let reach = if is_large { plot.rng.between(3, 5) } else { 3 };
        add(plot, centred(crossing, side, 6, reach), RoomKind::Transept);
    }
    if is_large {
        let side = altar.turned(plot.rng.pick(&[2, 6]).unwrap_or(2));
        add(plot, centred(nave, side, length, 8), RoomKind::Cloister);
    }
    // The church is as large as several parts.
    plot.recipe.parts = plot.recipe.ways.max(plot.recipe.parts - 1);
}

/// A warehouse on a quay, with a ship moored alongside and a pier.
fn docks(plot: &mut Plot) {
    let sea = if plot.recipe.height >= 26 {
        plot.any_side()
    } else {
        plot.rng.pick(&[Dir::North, Dir::South]).unwrap_or(Dir::South)
    };
    let warehouse = found(plot, Part::Warehouse, RoomKind::Warehouse, sea);
    let length = plot.rng.between(20, 26);
    let offset = -plot.rng.between(2, length - depth(warehouse, sea.turned(2)) - 2);
    let quay = add(plot, beside(warehouse, sea, offset, length, 4), RoomKind::Quay);
    let hull = plot.rng.between(11, 14);
    let (berth, pier) = if plot.rng.percent(50) { (1, length - 4) } else { (length - hull - 1, 1) };
    let bow = sea.turned(plot.rng.pick(&[2, 6]).unwrap_or(2));
    let mut deck = beside(quay, sea, berth, hull, 4);
    let cabin = cut(&mut deck, bow.opposite(), 4);
    let first_afloat = plot.blocks.len();
    add(plot, cabin, RoomKind::Cabin);
    plot.add_whole(deck, RoomKind::Deck, Shape::Rounded(bow), None);
    add(plot, beside(quay, sea, pier, 3, 6).shifted(sea.opposite().offset()), RoomKind::Pier);
    for block in &mut plot.blocks[first_afloat..] {
        (block.is_solid, block.is_roofed) = (false, false);
    }
    plot.waters.push(centred(quay, sea, 2 * FAR, FAR));
}
