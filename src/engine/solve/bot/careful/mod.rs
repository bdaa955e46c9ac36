//! The bot that plays the game as it is meant to be played.

mod estimate;
mod habits;
mod lookahead;
mod ploys;
mod pursuit;
mod tile_costs;
mod tracks;
mod tricks;

use super::Player;
use super::jobs;
use super::known_map::KnownMap;
use crate::content::{Gait, Rules, Thing, Tool};
use crate::engine::grid::search::Flood;
use crate::engine::grid::{Bits, Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::sim::{Act, Command, Verb};
use crate::engine::view::{Risk, View};
use crate::engine::world::GuardId;
use crate::engine::world::{Alert, Weapon};
use lookahead::BotMove;
use ploys::{Ploy, Standstill};
use std::sync::Arc;
use tile_costs::TileCosts;
use tracks::{Track, Tracks};
pub use tricks::Trick;

/// The most turns before the way to the goal is worked out again.
const REROUTE_TURNS: u32 = 4;
/// Turns without treading new ground before he tries a ploy, and between ploys.
const PLOY_TURNS: u32 = 14;
/// Turns without treading new ground before he grows impatient, and how fast, in hundredths a turn.
const PATIENCE: u32 = 30;
const FRETTING: u32 = 50;
/// The cost of a wasted turn while he is still patient.
const EAGERNESS: u32 = 5;
const AMBUSH_TURNS: u32 = 50;
/// The dearest detour to a bell rope that is worth making.
const ROPE_DETOUR: u32 = 300;
/// How many tiles of his way a ploy should clear.
const WAY_AHEAD: usize = 12;
/// The costs of a move that the forecast says will be noticed, or might be, or is refused.
const WILL_BE_NOTICED: u32 = 500;
const MAY_BE_NOTICED: u32 = 40;
const REFUSED: u32 = 100_000;

#[derive(Default)]
pub struct Careful {
    /// The bold bot's one habit.
    pub keeps_bow_out: bool,
    trick: Option<Trick>,
    /// Those whom he has set out to fell, once for each time.
    stalked: Vec<GuardId>,
    map: KnownMap,
    costs: TileCosts,
    tracks: Tracks,
    /// The goals, the cost from each tile to them, and the turn until which that will do.
    route: Option<(Vec<Pos>, Flood, u32)>,
    /// Where he has been since the objective last changed, and when he last added to that.
    trodden: Bits,
    advanced: u32,
    /// He has known of someone searching or hunting.
    alarmed: bool,
    objective: String,
    /// The ploy in hand, and the turn he gives it up.
    ploy: Option<(Ploy, u32)>,
    next_ploy: u32,
    tried_bell: bool,
    /// The door he opened last, until he has shut it or left it behind.
    ajar: Option<Pos>,
    smoke: Option<(Pos, u32)>,
    /// The turn and tile of the last view. The rest lasts only while they stay the same.
    moment: Option<(u32, Pos)>,
    chosen: Option<BotMove>,
    warnings: Vec<(BotMove, u32)>,
}

impl Player for Careful {
    fn choose(&mut self, view: &View) -> Option<Command> {
        let moment = Some((view.turn, view.thief.at));
        if self.moment != moment {
            self.moment = moment;
            self.observe(view);
        }
        let (_, ways, _) = self.route.as_ref()?;
        ways.cost(view.thief.at)?;
        if let Some(command) = self.sap_in_passing(view).or_else(|| self.pursue_ploy(view)) {
            return Some(command);
        }
        if view.thief.weapon.is_some() && !self.keeps_bow_out {
            return Some(Command::Sheathe);
        }
        // A pocket does not wait.
        let is_pocket =
            |&deed: &Command| matches!(view.check(deed), Ok(Act::Steal(_) | Act::Swap(_)));
        if let Some(deed) = jobs::deed(view, &self.map).filter(is_pocket) {
            return Some(deed);
        }
        loop {
            let Some(chosen) = self.chosen.take().or_else(|| self.best_move(view)) else {
                return Some(Command::Wait);
            };
            if chosen.gait != view.thief.gait {
                self.chosen = Some(chosen);
                return Some(Command::Gait(chosen.gait));
            }
            let warned = self.warnings.iter().any(|&(warned, _)| warned == chosen);
            if !warned && let Some(cost) = self.objection(view, chosen.command) {
                self.warnings.push((chosen, cost));
            } else {
                return Some(self.refine(view, chosen.command));
            }
        }
    }
}

impl Careful {
    pub fn new(view: &View, rules: Arc<Rules>) -> Careful {
        Careful {
            map: KnownMap::new(view, rules),
            costs: TileCosts::new(view),
            trodden: Bits::new(view.bounds),
            advanced: view.turn,
            ..Careful::default()
        }
    }

    fn observe(&mut self, view: &View) {
        let here = view.thief.at;
        let news = self.map.update(view);
        if news {
            self.tracks.habits.forget_approaches();
        }
        self.costs.update(view, &self.map);
        self.tracks.update(view, &self.map);
        if self.objective != view.objective.text && self.ajar.is_none() {
            (self.objective, self.trodden) = (view.objective.text.clone(), Bits::new(view.bounds));
        }
        if !self.trodden.contains(here) {
            self.trodden.insert(here);
            self.advanced = view.turn;
        }
        self.alarmed |= self.tracks.iter().any(|track| track.alert >= Alert::Searching);
        self.smoke.take_if(|(_, clears)| view.turn >= *clears);
        self.ajar.take_if(|door| door.steps(here) > 1 || self.map.tile(*door).thing.is_shut_door());
        (self.chosen, self.warnings) = (None, Vec::new());
        self.review_ploy(view);
        self.reroute(view, news);
    }

    fn is_pursued(&self) -> bool {
        self.tracks.iter().any(|track| track.lead.is_some())
    }

    fn quarry(&self) -> Option<&Track> {
        let Some((Ploy::Ambush(id), _)) = self.ploy else { return None };
        self.tracks.iter().find(|track| track.id == Some(id) && track.alert.is_at_ease())
    }

    fn reroute(&mut self, view: &View, news: bool) {
        let goals = match self.ploy {
            Some((Ploy::CutRope(bell), _)) => {
                bell.sides().into_iter().filter(|&side| self.map.tile(side).is_walkable()).collect()
            }
            _ => self.quarry().map_or_else(|| self.map.goals(view, self.ajar), ploys::behind),
        };
        let holds = |(old, ways, until): &(Vec<Pos>, Flood, u32)| {
            let open = |pos| self.map.delay(pos, view.thief.keys).is_some();
            let passable =
                || ways.cost(view.thief.at).is_some() && ways.trail(view.thief.at).all(open);
            *old == goals && view.turn < *until && (!news || passable())
        };
        if !self.route.as_ref().is_some_and(holds) {
            self.costs.mark_menace(&self.tracks, &self.map);
            let toll = |pos| self.costs.least_toll(pos, &self.map);
            let ways = self.map.ways_to(&goals, view.thief.keys, toll);
            if ways.cost(view.thief.at).is_none() && self.ploy.take().is_some() {
                return self.reroute(view, news);
            }
            self.route = Some((goals, ways, view.turn + REROUTE_TURNS));
        }
    }

    fn review_ploy(&mut self, view: &View) {
        let lost = matches!(self.ploy, Some((Ploy::Ambush(_), _))) && self.quarry().is_none();
        let pursued = self.is_pursued();
        self.ploy.take_if(|(_, until)| lost || pursued || view.turn >= *until);
        if self.ploy.is_none()
            && !pursued
            && let Some(bell) = self.handy_bell(view)
        {
            (self.ploy, self.tried_bell) =
                (Some((Ploy::CutRope(bell), view.turn + AMBUSH_TURNS)), true);
        }
        if self.ploy.is_none()
            && !pursued
            && let Some(victim) = self.next_victim(view)
        {
            self.stalked.push(victim);
            self.ploy = Some((Ploy::Ambush(victim), view.turn + AMBUSH_TURNS));
        }
        let due = view.turn >= self.next_ploy.max(self.advanced + PLOY_TURNS);
        if !due || pursued || self.ploy.is_some() {
            return;
        }
        let Some((_, ways, _)) = &self.route else { return };
        let ahead = ways.trail(view.thief.at).take(WAY_AHEAD).collect();
        let (map, costs, tracks) = (&self.map, &self.costs, &self.tracks);
        self.ploy = Standstill { view, map, costs, tracks, ahead }.ploy().map(|ploy| match ploy {
            Ploy::Ambush(_) | Ploy::CutRope(_) => (ploy, view.turn + AMBUSH_TURNS),
            Ploy::Use(..) => (ploy, view.turn + 2),
        });
        self.next_ploy = view.turn + if self.ploy.is_some() { PLOY_TURNS } else { 2 };
    }

    /// A bell in sight that he can get to cheaply, before it has had cause to ring.
    fn handy_bell(&self, view: &View) -> Option<Pos> {
        if self.tried_bell || self.alarmed || view.objective.done {
            return None;
        }
        let bell = self.map.in_view(view).find(|&pos| self.map.tile(pos).thing == Thing::Bell)?;
        let ways = self
            .map
            .ways_to(&bell.sides(), view.thief.keys, |pos| self.costs.least_toll(pos, &self.map));
        ways.cost(view.thief.at).filter(|&cost| cost <= ROPE_DETOUR).map(|_| bell)
    }

    /// The next command of the ploy in hand, if he is in place for it and would not be noticed.
    fn pursue_ploy(&mut self, view: &View) -> Option<Command> {
        let here = view.thief.at;
        let (weapon, deed) = match self.ploy?.0 {
            Ploy::Use(tool, at) => {
                (tool.row().needs_bow.then_some(Weapon::Bow), Command::Use(tool, at))
            }
            Ploy::CutRope(bell) => {
                (None, Command::Go(here.dir_to(bell).filter(|_| here.steps(bell) == 1)?))
            }
            Ploy::Ambush(_) => {
                let quarry =
                    self.quarry().filter(|quarry| ploys::behind(quarry).contains(&here))?;
                (Some(Weapon::Blackjack), Command::Go(here.dir_to(quarry.at)?))
            }
        };
        let command = match weapon {
            Some(weapon) if view.thief.weapon != Some(weapon) => Command::Draw(weapon),
            _ => deed,
        };
        let possible = view.check(command).is_ok() && view.forecast(command).risk != Risk::Noticed;
        if command == deed || !possible {
            self.ploy = None;
        }
        possible.then_some(command)
    }

    fn impatience(&self, view: &View) -> u32 {
        let overdue = (view.turn - self.advanced).saturating_sub(PATIENCE);
        EAGERNESS + overdue * FRETTING / 100
    }

    /// What the screen has against a command that his own estimates favour.
    fn objection(&self, view: &View, command: Command) -> Option<u32> {
        if view.check(command).is_err() {
            return Some(REFUSED);
        }
        // Once a hunter sees him, every move is noticed.
        if view.guards.is_empty() || tracks::is_in_a_hunters_sight(view) {
            return None;
        }
        let forecast = view.forecast(command);
        match forecast.risk {
            Risk::Noticed => Some(WILL_BE_NOTICED),
            Risk::Maybe => forecast.guard.map(|_| MAY_BE_NOTICED),
            Risk::Safe => None,
        }
    }

    /// Works or peeks in place of waiting, peeks before a door or stairs, and notes what he has done.
    fn refine(&mut self, view: &View, command: Command) -> Command {
        let here = view.thief.at;
        if command == Command::Wait
            && let Some(deed) = jobs::deed(view, &self.map)
            && self.ajar.is_none_or(|door| view.check(deed) != Ok(Act::Close(door)))
        {
            return deed;
        }
        let act = view.check(command);
        let at_leisure = !self.is_pursued() && view.thief.gait != Gait::Run;
        let safe = |command| {
            at_leisure && view.check(command).is_ok() && view.forecast(command).risk == Risk::Safe
        };

        let is_door = |&dir: &Dir| self.map.tile(here + dir).thing.is_shut_door();
        let keyhole = match (command, act) {
            (Command::Go(dir), Ok(Act::Open(door) | Act::Unlock(door))) => Some(dir)
                .filter(|&dir| !self.costs.is_seen_since(door + dir, view.turn.saturating_sub(2))),
            (Command::Go(dir), Ok(Act::Stairs(landing))) => Some(dir)
                .filter(|_| !self.costs.is_seen_since(landing, view.turn.saturating_sub(2))),
            (_, Ok(Act::Wait)) => Dir::CARDINAL.into_iter().find(is_door),
            _ => None,
        };
        if let Some(peek) =
            keyhole.map(|dir| Command::Do(Verb::Peek, dir)).filter(|&peek| safe(peek))
        {
            return peek;
        }
        match act {
            Ok(Act::Open(door) | Act::Unlock(door)) => self.ajar = Some(door),
            Ok(Act::Use(Tool::SmokeBomb, at)) => {
                self.smoke = Some((at, view.turn + 1 + self.map.rules.smoke_turns));
            }
            _ => {}
        }
        command
    }
}
