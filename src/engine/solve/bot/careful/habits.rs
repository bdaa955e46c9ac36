//! How a guard is likely to move: to his lead, as he did here last time, or more or less straight on.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::tracks::Track;
use crate::content::{Abilities, GuardKind};
use crate::engine::grid::search::{Flood, Moves, Passing, Search};
use crate::engine::grid::{Dir, Pos};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::solve::bot::known_map::{KnownMap, TURN};
use crate::engine::view::GuardView;
use crate::engine::world::{Alert, GuardId};
use rustc_hash::FxHashMap;

/// Chances each turn, in percent: that he does as he did before, that he stops, and that he stays stopped.
const REPEATS: i32 = 95;
const STOPS: i32 = 8;
const STAYS: i32 = 65;
/// The odds of each heading, by how many eighths of a circle he must turn.
const HEADINGS: [usize; 5] = [16, 6, 3, 1, 1];
/// How much likelier a door is than other ground, or a tile that patrols are known to tread.
const BEATEN: usize = 4;
/// The longest way round that a pursuer is expected to take, in turns.
const DETOUR: u32 = 16;
const DOORS: Abilities = Abilities::OPEN.union(Abilities::UNLOCK);

/// One possibility for where a guard is.
#[derive(Clone, Copy)]
pub struct Whereabouts {
    pub at: Pos,
    pub facing: Dir,
    /// Turns since he last moved.
    stood: u32,
    /// The door he has just opened.
    pub opened: Option<Pos>,
}

impl Whereabouts {
    pub fn new(at: Pos, facing: Dir, stood: u32) -> Whereabouts {
        Whereabouts { at, facing, stood, opened: None }
    }

    pub fn is_marching(self) -> bool {
        self.stood == 0
    }

    fn moved(self, at: Pos, facing: Dir) -> Whereabouts {
        Whereabouts::new(at, facing, if at == self.at { self.stood + 1 } else { 0 })
    }

    /// A step, or the turn it takes to open a door in the way.
    fn toward(self, at: Pos, facing: Dir, map: &KnownMap) -> Whereabouts {
        if at != self.at && self.opened != Some(at) && map.tile(at).thing.is_shut_door() {
            let facing = self.at.dir_to(at).unwrap_or(facing);
            return Whereabouts { opened: Some(at), ..self.moved(self.at, facing) };
        }
        self.moved(at, facing)
    }
}

#[derive(Default)]
pub struct Habits {
    /// From a guard's tile and facing to his next, and how long he stood first.
    onward: BTreeMap<(GuardId, Pos, Dir), Whereabouts>,
    trodden: BTreeSet<Pos>,
    /// The ways to a lead, for people and for animals.
    approaches: RefCell<FxHashMap<(Pos, bool), Flood>>,
}

impl Habits {
    pub fn learn(&mut self, guard: &GuardView, stood: u32) {
        if guard.alert.is_at_ease() && (guard.next, guard.next_facing) != (guard.at, guard.facing) {
            let next = Whereabouts::new(guard.next, guard.next_facing, stood);
            self.onward.insert((guard.id, guard.at, guard.facing), next);
            self.trodden.extend([guard.at, guard.next]);
        }
    }

    /// Call this when the map has changed.
    pub fn forget_approaches(&mut self) {
        self.approaches.get_mut().clear();
    }

    /// A guess one turn on. It is `ahead` turns from the last view.
    pub fn next(
        &self,
        track: &Track,
        guess: Whereabouts,
        ahead: u32,
        map: &KnownMap,
        rng: &mut Rng,
    ) -> Whereabouts {
        let stay = guess.moved(guess.at, guess.facing);
        let step = |to: Pos| guess.toward(to, guess.at.dir_to(to).unwrap_or(guess.facing), map);
        if ahead == 0 {
            if let Some(door) = track.opening {
                return step(door);
            }
            if let Some(guard) = &track.in_sight {
                return guess.moved(guard.next, guard.next_facing);
            }
        }
        if let Some(door) = guess.opened {
            return step(door);
        }
        if let Some(lead) = track.lead {
            return step(self.step_toward(track.kind, guess.at, lead, map));
        }
        if track.is_sentry() {
            return stay;
        }
        let habit = track.id.and_then(|id| self.onward.get(&(id, guess.at, guess.facing)));
        if let Some(habit) = habit
            && track.alert.is_at_ease()
            && rng.percent(REPEATS)
        {
            let lingers = guess.stood < habit.stood;
            return if lingers { stay } else { guess.toward(habit.at, habit.facing, map) };
        }
        if guess.is_marching() && !map.tile(guess.at).thing.is_door() && rng.percent(STOPS) {
            return guess.moved(guess.at, rng.pick(&Dir::CARDINAL).unwrap_or_default());
        }
        if !guess.is_marching() && rng.percent(STAYS) {
            let looks_round = track.alert >= Alert::Suspicious;
            return guess.moved(guess.at, guess.facing.turned(2 * i32::from(looks_round)));
        }
        step(self.wander(track.kind, guess, map, rng))
    }

    fn wander(&self, kind: GuardKind, guess: Whereabouts, map: &KnownMap, rng: &mut Rng) -> Pos {
        let kind = map.rules.kind(kind);
        let odds = Dir::ALL.map(|dir| {
            let to = guess.at + dir;
            if dir.is_diagonal() && !kind.diagonal {
                return 0;
            }
            let tile = map.tile(to);
            let open = tile.admits(if kind.person { DOORS } else { Abilities::WALK });
            let turn = if guess.is_marching() { guess.facing.eighths_to(dir) } else { 1 };
            let beaten =
                if self.trodden.contains(&to) || tile.thing.is_door() { BEATEN } else { 1 };
            usize::from(open) * HEADINGS[turn as usize] * beaten
        });
        let mut draw = rng.below(odds.iter().sum::<usize>().max(1));
        for (dir, odds) in Dir::ALL.into_iter().zip(odds) {
            if draw < odds {
                return guess.at + dir;
            }
            draw -= odds;
        }
        guess.at
    }

    /// The next tile on a guard's way to a place, or his own if he has none. It may be a shut door.
    pub fn step_toward(&self, kind: GuardKind, from: Pos, to: Pos, map: &KnownMap) -> Pos {
        let person = map.rules.kind(kind).person;
        let mover = if person { DOORS | Abilities::CRAWL | Abilities::CLIMB } else { DOORS };
        let extra = |_, pos: Pos| match map.tile(pos).thing.row().needs {
            _ if !map.tile(pos).admits(mover) => None,
            Abilities::WALK => Some(0),
            Abilities::CRAWL => Some(2 * TURN),
            Abilities::CLIMB => Some(8 * TURN),
            _ => Some(TURN),
        };
        let moves = if person { Moves::FOUR } else { Moves::EIGHT };
        let flood = || {
            Search::on(map.floors(), Passing::StairsBackwards, moves, extra)
                .max_cost(DETOUR * TURN)
                .flood(&[to])
        };
        let mut approaches = self.approaches.borrow_mut();
        approaches.entry((to, person)).or_insert_with(flood).trail(from).nth(1).unwrap_or(from)
    }
}
