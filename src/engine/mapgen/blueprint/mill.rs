//! A mill: a race that splits the site, a machine hall with sheds on one bank, offices on the other.

use super::{Blueprint, between, cut, depth};
use crate::content::RoomKind::{self, *};
use crate::engine::grid::Dir::{East, North, South, West};
use crate::engine::grid::Rect;

const SHEDS: &[RoomKind] = &[Workshop, Store, Guardroom, Office];
const OFFICES: &[RoomKind] = &[Office, Study, Store, Bedroom, Kitchen];

pub fn draw(plan: &mut Blueprint, lot: Rect) {
    let mut works = lot;
    let far_bank = cut(&mut works, West, lot.width() * plan.rng.between(22, 28) / 100);
    cut(&mut works, West, if lot.width() > 34 { 3 } else { 2 });
    let race = cut(&mut works, West, 5);
    let hall = machine_hall(plan, works);
    offices(plan, far_bank);

    let top = plan.rng.between(hall.min.y, hall.max.y - 5);
    plan.room(between(race.min.x, race.max.x, top, top + 5), Wheelhouse);
    let (left, right, bottom) = (race.min.x + 2, race.max.x - 2, plan.bounds.max.y);
    plan.waters.push(between(left, right, 0, bottom));
    plan.waters.push(between(left - 3, right + 2, 0, (top - 4).min(lot.min.y + 2)));
    plan.yard(between(left - 1, right + 1, lot.max.y, lot.max.y), Pier);
}

/// The hall and the sheds that have grown against it. Gives the hall's walls.
fn machine_hall(plan: &mut Blueprint, mut block: Rect) -> Rect {
    let (wide, tall) = (depth(block, West), depth(block, North));
    if wide >= 17 {
        let sheds = cut(&mut block, East, (wide / 4 + plan.rng.between(0, 1)).min(8));
        let sheds = plan.trimmed(sheds, &[North, South], tall / 4);
        plan.range(sheds, West, SHEDS);
    }
    if tall >= 19 {
        let sheds = cut(&mut block, North, plan.rng.between(4, 6));
        let sheds = plan.trimmed(sheds, &[West], wide / 4);
        plan.row(sheds, West, SHEDS);
    }
    let mut apron = cut(&mut block, South, (tall / 3 + plan.rng.between(0, 1)).clamp(5, 10));
    if wide >= 17 {
        let forge = cut(&mut apron, East, 8);
        plan.rounded_room(forge, Forge, South);
        plan.yard(between(apron.min.x, apron.max.x - 1, apron.min.y + 1, apron.max.y), Yard);
    } else {
        let forge = cut(&mut apron, West, wide / 2 + plan.rng.between(0, 1));
        plan.room(forge, Forge);
        plan.room(apron, Office);
    }
    plan.room(block, Works);
    block
}

fn offices(plan: &mut Blueprint, mut bank: Rect) {
    let tall = depth(bank, North);
    if tall >= 21 {
        let granary = cut(&mut bank, South, tall / 4 + 1);
        let granary = plan.trimmed(granary, &[West], 2);
        plan.room(granary, Warehouse);
    }
    let yard = cut(&mut bank, South, tall / 4);
    plan.yard(between(yard.min.x, yard.max.x, yard.min.y + 1, yard.max.y - 1), Yard);
    plan.range(bank, East, OFFICES);
}
