//! An abbey: a long church in the shape of a cross, and a cloister with ranges round it.

use super::{Blueprint, SMALLEST_ROOM, between, cut, depth};
use crate::content::RoomKind::*;
use crate::engine::grid::Dir::{East, North, South, West};
use crate::engine::grid::Rect;

pub fn draw(plan: &mut Blueprint, lot: Rect) {
    let (long, tall) = (depth(lot, West), depth(lot, North));
    let arm = (tall / 10).clamp(1, 3);
    // Even, so that the nave has a middle aisle.
    let breadth = (tall * 32 / 100).clamp(6, 10) / 2 * 2;
    let mut church = between(lot.min.x, lot.max.x, lot.min.y + arm, lot.min.y + arm + breadth);
    cut(&mut church, West, plan.rng.between(0, long / 10));
    let mut chancel = cut(&mut church, East, long / 5 + plan.rng.between(0, 2));
    let mut crossing = cut(&mut church, East, (long / 7 + plan.rng.between(0, 1)).clamp(5, 8));
    let aisle_wall = church.max.y;
    if long > 34 {
        let tower = cut(&mut church, West, 5);
        plan.room(between(tower.min.x, tower.max.x, tower.min.y + 1, aisle_wall - 1), Gatehouse);
    }
    plan.room(church, Nave);
    crossing.min.y -= arm;
    crossing.max.y += if tall > 16 { arm } else { 0 };
    plan.room(crossing, Crossing);
    if breadth > 6 {
        (chancel.min.y, chancel.max.y) = (chancel.min.y + 1, chancel.max.y - 1);
    }
    plan.rounded_room(chancel, Chancel, East);
    let (left, right) = (chancel.min.x, chancel.max.x);
    let sacristy = between(left, (right - 3).max(left + 4), chancel.max.y, chancel.max.y + 4);
    plan.room(sacristy, Chapel);

    let mut precinct = between(church.min.x, crossing.min.x, aisle_wall, lot.max.y);
    let has_south_range = depth(precinct, North) >= 13;
    let spare = (depth(precinct, West) - depth(precinct, North) - 4).max(0);
    cut(&mut precinct, West, plan.rng.between(spare / 2, spare));
    plan.yard(between(lot.min.x, precinct.min.x - 3, aisle_wall + 3, lot.max.y), Orchard);
    if has_south_range {
        let mut range = cut(&mut precinct, South, (tall / 5).clamp(SMALLEST_ROOM, 6));
        let kitchen = cut(&mut range, West, 6);
        plan.room(kitchen, Kitchen);
        plan.room(range, Refectory);
    }
    let west_range = cut(&mut precinct, West, (long / 8).clamp(SMALLEST_ROOM, 6));
    plan.row(west_range, North, &[Store, Guardroom, Scriptorium]);
    plan.room(precinct, Cloister);
    let east_range = between(crossing.min.x, crossing.max.x, crossing.max.y, lot.max.y);
    let east_range = plan.trimmed(east_range, &[South], if has_south_range { 3 } else { 0 });
    plan.row(east_range, North, &[Dormitory, Scriptorium, Library]);

    let mut close = between(crossing.max.x + 3, lot.max.x, sacristy.max.y + 2, lot.max.y);
    if depth(close, North) >= 14 {
        let lodging = cut(&mut close, South, 8);
        plan.row(lodging, North, &[Study, Bedroom]);
        cut(&mut close, South, 3);
    }
    plan.yard(close, Graveyard);
}
