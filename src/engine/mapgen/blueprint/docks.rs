//! Docks: warehouses and alleys behind a quay, and ships moored at piers.

use super::{Blueprint, between, cut, depth};
use crate::content::RoomKind::*;
use crate::engine::grid::Dir::{East, North, South, West};
use crate::engine::grid::Rect;

pub fn draw(plan: &mut Blueprint, lot: Rect) {
    let bounds = plan.bounds;
    let shore =
        bounds.max.y - (bounds.height() * 3 / 10).max(if bounds.height() > 20 { 7 } else { 6 });
    let quay_top = shore - if bounds.height() < 26 { 1 } else { 2 };
    plan.waters.push(between(0, bounds.max.x, shore + 1, bounds.max.y));
    plan.yard(between(lot.min.x, lot.max.x, quay_top, shore), Quay);

    let mut town = between(lot.min.x, lot.max.x, 3, quay_top - 1);
    let tall = depth(town, North);
    if tall >= 17 {
        let back = cut(&mut town, North, tall * 2 / 5 - 1);
        let street = cut(&mut town, North, 3);
        plan.yard(between(lot.min.x, lot.max.x, street.min.y + 1, street.max.y - 1), Drive);
        street_front(plan, back, false);
    }
    street_front(plan, town, true);
    moorings(plan, between(lot.min.x, lot.max.x, shore + 1, bounds.max.y));
}

/// Buildings side by side with alleys between. On the quay, one of them is the customs house.
fn street_front(plan: &mut Blueprint, mut row: Rect, is_on_quay: bool) {
    let count = (row.width() / 14).max(2);
    let special = plan.rng.between(1, count);
    for left in (1..=count).rev() {
        let share = (depth(row, West) + 3) / left - 3;
        let extra = if is_on_quay && left == special { 3 } else { plan.rng.between(-2, 0) };
        let mut block = cut(&mut row, West, share + if left > 1 { extra } else { 0 });
        let alley = cut(&mut row, West, 3);
        if left > 1 {
            plan.yard(between(alley.min.x + 1, alley.max.x - 1, row.min.y, row.max.y), Alley);
        }
        match (left == special, is_on_quay) {
            (true, true) => plan.range(block, South, &[Office, Study, Store, Guardroom]),
            (true, false) => plan.yard(block, Yard),
            (false, true) => {
                block = plan.trimmed(block, &[North], depth(block, North) / 4);
                let side = if depth(block, North) >= 10 { North } else { East };
                if depth(block, side) >= 10 {
                    let back_rooms = cut(&mut block, side, 4);
                    plan.row(back_rooms, side.turned(2), &[Office, Store, Workshop]);
                }
                plan.room(block, Warehouse);
            }
            (false, false) => plan.row(block, West, &[Kitchen, Workshop, Dormitory, Warehouse]),
        }
    }
}

/// Each berth has a pier at the ship's stern and a gangplank to her deck.
fn moorings(plan: &mut Blueprint, mut harbour: Rect) {
    let count = (harbour.width() / 20).max(1);
    let (shore, deep) = (harbour.min.y, harbour.height());
    for left in (1..=count).rev() {
        let share = depth(harbour, West) / left;
        let berth = cut(&mut harbour, West, share);
        let length = (share - 5).min(plan.rng.between(15, 20));
        let stern = berth.min.x + 2 + plan.rng.between(0, share - length - 4);
        let beam = if deep >= 9 && plan.rng.percent(70) { 6 } else { 4 };
        let top = shore + plan.rng.between(1, (deep - beam - 3).clamp(1, 4));
        let mut hull = between(stern, stern + length, top, top + beam);
        let cabin = cut(&mut hull, West, 4 + length / 18);
        plan.room(cabin, Cabin);
        plan.rounded_room(hull, Deck, East);
        plan.yard(between(stern - 2, stern - 1, shore, harbour.max.y - 1), Pier);
        let plank = hull.min.x + plan.rng.between(2, depth(hull, West) - 4);
        plan.yard(between(plank, plank, shore, top - 1), Pier);
    }
}
