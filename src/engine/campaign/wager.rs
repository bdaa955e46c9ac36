//! The fence's bet against the thief. She offers only what the solver has done.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::content::{STAKE, WagerKind};
use crate::engine::level::Level;
use crate::engine::rng::Rng;
use crate::engine::sim::{Command, Heist};
use crate::engine::solve::ghost::{self, Budget, Solution};
use crate::engine::solve::last_safe::escapes_unnoticed;
use crate::engine::world::Outcome;

/// How many kinds are tried before she falls back on the one that the ghost route proves.
const TRIES: usize = 2;
const BUDGET: Budget = Budget { nodes: 120_000 };

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wager {
    pub kind: WagerKind,
    pub stake: u32,
    /// A route that wins it.
    pub proof: Vec<Command>,
    pub is_taken: bool,
}

/// A wager that was taken, and how it came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bet {
    pub kind: WagerKind,
    pub stake: u32,
    pub is_won: bool,
}

impl Bet {
    /// What it adds to his purse, or takes from it.
    pub fn crowns(self) -> i64 {
        i64::from(self.stake) * if self.is_won { self.kind.row().odds.into() } else { -1 }
    }
}

fn has_strayed(kind: WagerKind, heist: &Heist) -> bool {
    let Some(shuns) = kind.row().shuns else { return false };
    let (tiles, route) = (&heist.setup().level.tiles, &heist.world().tally.route);
    tiles.bounds().tiles().any(|at| route.contains(at) && shuns(tiles.at(at)))
}

fn deadline(level: &Level) -> u32 {
    level.night.as_ref().map_or(0, |night| night.watch)
}

fn is_won(kind: WagerKind, heist: &Heist) -> bool {
    let (row, level, world) = (kind.row(), &heist.setup().level, heist.world());
    let is_late = row.is_swift && world.turn >= deadline(level);
    world.outcome == Outcome::Escaped
        && !world.tally.hunted
        && world.tally.loot >= row.loot
        && !has_strayed(kind, heist)
        && !is_late
}

impl Wager {
    /// For a heist that is not yet begun, and has this ghost route.
    pub fn offer(heist: &Heist, level: u8, ghost: &[Command]) -> Option<Wager> {
        let tiles = &heist.setup().level.tiles;
        let mut kinds = WagerKind::VARIANTS.to_vec();
        kinds.retain(|kind| {
            kind.row().shuns.is_none_or(|shuns| tiles.iter().any(|(_, tile)| shuns(tile)))
        });
        Rng::stream(heist.setup().seed, "wager").shuffle(&mut kinds);
        let with = |kind, proof| {
            let wager = Wager { kind, stake: STAKE(level.into()), proof, is_taken: false };
            wager.is_proven(heist).then_some(wager)
        };
        let solved = |kind| match ghost::solve_for(kind, heist, BUDGET) {
            Solution::Route { commands, .. } => with(kind, commands),
            _ => None,
        };
        let mut tries = kinds.into_iter().take(TRIES).chain([WagerKind::Swift]);
        tries.find_map(|kind| with(kind, ghost.to_vec()).or_else(|| solved(kind)))
    }

    /// Plays the proof from the heist's start.
    pub fn is_proven(&self, heist: &Heist) -> bool {
        escapes_unnoticed(heist.clone(), &self.proof).is_some_and(|end| is_won(self.kind, &end))
    }

    pub fn outcome(&self, heist: &Heist) -> Option<Bet> {
        self.is_taken.then(|| Bet {
            kind: self.kind,
            stake: self.stake,
            is_won: is_won(self.kind, heist),
        })
    }

    /// Whether the command would be the first to put him on a tile that he has sworn off.
    pub fn is_lost_by(&self, command: Command, heist: &Heist) -> bool {
        if self.kind.row().shuns.is_none() {
            return false;
        }
        // Playing it covers every way of moving, the knacks' too.
        let mut after = heist.clone();
        after.step(command).is_ok()
            && has_strayed(self.kind, &after)
            && !has_strayed(self.kind, heist)
    }

    /// A deadline is given in turns, since an untimed night has no second watch.
    pub fn terms(&self, level: &Level) -> String {
        let terms = self.kind.row().terms.replace("{}", &deadline(level).to_string());
        format!("never be hunted, and {terms}")
    }
}
