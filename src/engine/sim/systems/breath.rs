//! Running spends breath, and time without it brings breath back.

use crate::content::Rules;
use crate::engine::world::Thief;

pub fn update(thief: &mut Thief, free_stride: bool, now: u32, rules: &Rules) {
    let rested = (now + 1).saturating_sub(thief.breathed) >= rules.breath_turns;
    thief.mid_stride = free_stride;
    if free_stride {
        (thief.breath, thief.breathed) = (thief.breath - 1, now + 1);
    } else if rested && thief.breath < rules.breath {
        (thief.breath, thief.breathed) = (thief.breath + 1, now + 1);
    }
}
