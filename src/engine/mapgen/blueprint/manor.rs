//! A manor: a great hall between two wings, round a forecourt or a closed court, with gardens.

use super::{Blueprint, SMALLEST_ROOM, between, cut, depth};
use crate::content::RoomKind::{self, *};
use crate::engine::grid::Dir::{East, North, South, West};
use crate::engine::grid::Rect;

const STATE_ROOMS: &[RoomKind] = &[Dining, Library, Parlour, Study];
const FAMILY_ROOMS: &[RoomKind] = &[Bedroom, Study, Parlour, Library];
const SERVICE_ROOMS: &[RoomKind] = &[Kitchen, Store, Guardroom, Dining];

pub fn draw(plan: &mut Blueprint, lot: Rect) {
    let mut house = lot;
    if lot.width() > 42 {
        let strip = cut(&mut house, East, 8);
        cut(&mut house, East, 2);
        gardens(plan, strip);
    }
    if lot.height() > 24 {
        cut(&mut house, South, plan.rng.between(1, 4));
    }
    let wing = (depth(house, West) / 5 + plan.rng.between(0, 1)).clamp(5, 9);
    let (west, east) = (cut(&mut house, West, wing), cut(&mut house, East, wing));

    // Set back, the main block makes an H of the house, and otherwise a U.
    let tall = depth(house, North);
    let is_closed = tall >= 21 && plan.rng.percent(45);
    let setback = if is_closed || plan.rng.percent(50) { 1 } else { tall / 5 };
    cut(&mut house, North, setback);
    let main = cut(&mut house, North, (tall * plan.rng.between(38, 48) / 100).clamp(6, 12));
    let hall = main_block(plan, main, setback.min(2));

    let short = if is_closed || tall < 15 { 0 } else { depth(house, North) / 2 };
    let east = plan.trimmed(east, &[South], short);
    plan.range(west, East, FAMILY_ROOMS);
    plan.range(east, West, SERVICE_ROOMS);

    if is_closed {
        let mut front = cut(&mut house, South, SMALLEST_ROOM);
        plan.room(house, Courtyard);
        let lodge = (depth(front, West) - 4) / 2;
        for side in [West, East] {
            let block = cut(&mut front, side, lodge);
            plan.row(block, side, &[Guardroom, Store, Bedroom]);
        }
        plan.room(front, Gatehouse);
    } else {
        plan.yard(
            between(house.min.x + 2, house.max.x - 2, hall.max.y + 1, house.max.y),
            Forecourt,
        );
    }
    let middle = hall.centre().x;
    plan.yard(between(middle - 1, middle + 1, house.max.y + 1, plan.bounds.max.y - 1), Drive);
}

/// The hall with a range on each side and a bay behind. Gives the hall's walls.
fn main_block(plan: &mut Blueprint, mut main: Rect, bay: i32) -> Rect {
    let flank = (depth(main, West) - if main.width() > 24 { 10 } else { 7 }) / 2;
    if flank >= SMALLEST_ROOM {
        for side in [West, East] {
            let block = cut(&mut main, side, flank);
            plan.range(block, South, STATE_ROOMS);
        }
    }
    main.min.y -= bay;
    if depth(main, North) >= 12 {
        let salon = cut(&mut main, North, 5);
        plan.rounded_room(salon, Parlour, North);
        plan.room(main, Hall);
    } else {
        plan.rounded_room(main, Hall, North);
    }
    main
}

fn gardens(plan: &mut Blueprint, mut strip: Rect) {
    let stables = cut(&mut strip, South, 9);
    let stables = plan.trimmed(stables, &[West], 2);
    plan.row(stables, North, &[Workshop, Guardroom]);
    cut(&mut strip, South, 4);
    let parterre = plan.trimmed(strip, &[North], 7);
    plan.yard(parterre, Parterre);
}
