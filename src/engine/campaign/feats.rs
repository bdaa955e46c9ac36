//! Which feats a finished heist has earned.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::Haul;
use crate::content::{Exploits, Feat, Ground, GuardKind, Watch};
use crate::engine::grid::Pos;
use crate::engine::sim::Heist;
use crate::engine::world::Rank;

/// `level` is that of a generated heist. A map could be drawn to suit, and earns none.
pub fn earned(heist: &Heist, haul: &Haul, level: u8, wins_campaign: bool) -> Vec<Feat> {
    if !haul.escaped {
        return Vec::new();
    }
    let (site, world, tiles) = (heist.site(), heist.world(), &heist.setup().level.tiles);
    let trodden: Vec<Pos> =
        tiles.bounds().tiles().filter(|&at| world.tally.route.contains(at)).collect();
    let has_hounds = world.guards.iter().any(|guard| guard.kind == GuardKind::Hound);
    let exploits = Exploits {
        job: site.jobs.first().map(|job| job.kind).unwrap_or_default(),
        level,
        is_ghost: haul.rank == Rank::Ghost,
        was_hunted: haul.hunted,
        has_all_loot: haul.loot >= haul.loot_total,
        beats_par: haul.par.is_some_and(|par| haul.turns < par),
        is_at_last_blow: world.thief.health == 1 && site.rules().health > 1,
        is_dawn: site.watch(world.turn) == Watch::Dawn,
        bell_rang: world.alarm.is_some(),
        waded_among_hounds: has_hounds
            && trodden.iter().any(|&at| tiles.at(at).ground == Ground::Water),
        tools_used: haul.tools_used,
        attacks: haul.attacks,
        purses: haul.purses,
        lights_out: world.tally.lights_out,
        extras: haul.extras,
        clues: if site.level().informed { 0 } else { world.knowledge.clues.len() },
        floors: trodden.iter().map(|&at| site.floors().index(at)).collect::<BTreeSet<_>>().len(),
        made: world.changes.values().copied().collect(),
        stood_on: trodden.iter().map(|&at| tiles.at(at).thing).collect(),
        won_wager: haul.bet.is_some_and(|bet| bet.is_won),
        is_jailbreak: haul.is_jailbreak,
        won_campaign: wins_campaign,
    };
    Feat::VARIANTS.iter().copied().filter(|feat| (feat.row().is_earned)(&exploits)).collect()
}
