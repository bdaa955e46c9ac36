//! Where the thief must go next, and what he might do first when the way there is watched.

use super::openers;
use std::rc::Rc;

use super::{Budget, Spent};
use crate::content::WagerKind;
use crate::content::{Bump, Gait, Ground, JobKind, Thing};
use crate::engine::grid::search::{Flood, Moves, Passing, Search};
use crate::engine::grid::{Bits, Dir, Pos};
use crate::engine::senses::Terrain;
use crate::engine::sim::Heist;
use crate::engine::sim::undisturbed::Moment;
use crate::engine::world::GuardId;

/// The cost of a turn.
pub const TURN: u32 = Moves::FOUR.straight;
/// What a tile is reckoned to cost that a guard watches from his post.
const WATCHED_TOLL: u32 = 15 * TURN;
/// Boards must be crept over about half the time.
const BOARDS_TOLL: u32 = TURN / 2;
/// A torch, machine or crate further than this from where he is stuck is not what stops him.
const CHORE_REACH: i32 = 10;

#[derive(Clone)]
pub struct Goal {
    /// Any one will do.
    pub tiles: Vec<Pos>,
    pub end: GoalEnd,
    /// The cost from each tile if no guard left his post.
    pub distance: Rc<Flood>,
}

impl Goal {
    pub fn is_cut_off(&self, heist: &Heist) -> bool {
        self.distance.cost(heist.world().thief.at).is_none()
    }
}

/// What he must do there.
#[derive(Clone, Copy, PartialEq)]
pub enum GoalEnd {
    Arrive,
    /// Use the thing on this tile, in at least so much light.
    Use(Pos, i32),
    /// Lay a hand on a person, wherever he has got to by then.
    Touch(GuardId),
}

/// Something to do: the tiles that it can be done from, and what it is.
pub type Aim = (Vec<Pos>, GoalEnd);

pub fn beside(at: Pos, light: i32, heist: &Heist) -> Aim {
    let is_firm = |&side: &Pos| {
        heist.site().floors().same(at, side) && heist.scene().tile(side).admits_thief()
    };
    (at.sides().into_iter().filter(is_firm).collect(), GoalEnd::Use(at, light))
}

pub fn within_reach_of(id: GuardId, heist: &Heist) -> Aim {
    let person = &heist.world().guards[id];
    let stops = person.duty.stops.iter().map(|stop| stop.at);
    (if person.kind.row().captive { vec![person.at] } else { stops.collect() }, GoalEnd::Touch(id))
}

/// All that he must still do before he leaves.
pub fn left_to_do(heist: &Heist) -> Vec<Aim> {
    let (site, world) = (heist.site(), heist.world());
    let beside = |at: Pos, light| beside(at, light, heist);
    let mut left = Vec::new();
    for number in site.jobs_left(world) {
        let job = &site.jobs[number];
        match (job.kind, job.person) {
            _ if site.is_deed_done(number, world) => {
                left.extend(world.knowledge.signs.iter().map(|&at| beside(at, 0)))
            }
            (_, Some(id)) => left.push(within_reach_of(id, heist)),
            (JobKind::Steal, _) => {
                let untaken = job.places.iter().filter(|at| !world.changes.contains_key(at));
                left.extend(untaken.map(|&at| (vec![at], GoalEnd::Arrive)));
            }
            (JobKind::Copy, _) => {
                left.extend(job.places.iter().map(|&at| beside(at, heist.rules().reading_light)))
            }
            _ => left.extend(job.places.iter().map(|&at| beside(at, 0))),
        }
    }
    left
}

/// Makes goals, and keeps the last few since a plan is often made again.
pub struct Goals {
    wager: Option<WagerKind>,
    posts: Moment,
    recent: Vec<Goal>,
    /// The iron and bolted doors that stood open when those were made.
    opened: Vec<Pos>,
    /// The tiles of the key or lever that he is going for, and of those that he has given up on.
    opener: Option<Vec<Pos>>,
    given_up: Vec<Vec<Pos>>,
    chores_tried: Vec<(Pos, Dir)>,
}

impl Goals {
    pub fn new(heist: &Heist, wager: Option<WagerKind>) -> Goals {
        Goals {
            wager,
            posts: heist.watch_from_posts(),
            recent: Vec::new(),
            opened: Vec::new(),
            opener: None,
            given_up: Vec::new(),
            chores_tried: Vec::new(),
        }
    }

    /// The next two of what is left to do, nearest first, and the way out. A prisoner comes last.
    pub fn next(&mut self, heist: &Heist, budget: &mut Budget) -> Result<Vec<Goal>, Spent> {
        let (level, world) = (&heist.setup().level, heist.world());
        let opened: Vec<Pos> = world
            .changes
            .keys()
            .copied()
            .filter(|&at| level.tiles.at(at).thing.is_fast_door())
            .collect();
        if opened != self.opened {
            (self.opened, self.recent) = (opened, Vec::new());
        }
        let mut left = left_to_do(heist);
        left.extend(world.script.destination.map(|at| (vec![at], GoalEnd::Arrive)));
        if self.wager.is_some_and(|wager| world.tally.loot < wager.row().loot) {
            let mut loot: Vec<Pos> =
                level.find(Thing::Loot).filter(|&at| heist.thing(at) == Thing::Loot).collect();
            loot.sort_by_key(|&at| heist.site().floors().steps(world.thief.at, at));
            left.push((loot, GoalEnd::Arrive));
        }
        budget.spend_on_flood(left.len() + level.tiles.bounds().area() / 16)?;
        let mut at = world.thief.at;
        let nearest_first = std::iter::from_fn(|| {
            let rank = |(tiles, end): &Aim| {
                let is_prisoner =
                    matches!(*end, GoalEnd::Touch(id) if world.guards[id].kind.row().captive);
                (is_prisoner, tiles.first().map(|&tile| heist.site().floors().steps(at, tile)))
            };
            let next = left.swap_remove((0..left.len()).min_by_key(|&index| rank(&left[index]))?);
            at = next.0.first().copied().unwrap_or(at);
            Some(next)
        });
        let places = nearest_first.chain([(level.exits(), GoalEnd::Arrive)]).take(2);
        let goals = places
            .map(|(tiles, end)| self.goal(heist, tiles, end, budget))
            .collect::<Result<Vec<_>, _>>()?;
        self.recent.clone_from(&goals);
        self.opener = None;
        if self.wager.is_none() && goals.iter().any(|goal| goal.is_cut_off(heist)) {
            return self.open_a_way(heist, goals, budget);
        }
        Ok(goals)
    }

    /// Tells whether he was going for a key or a lever, for which there may be another.
    pub fn give_up_opener(&mut self) -> bool {
        let Some(tiles) = self.opener.take() else { return false };
        self.given_up.push(tiles);
        true
    }

    /// The nearest thing that may open a door. With none left, the first goal may itself be what does.
    fn open_a_way(
        &mut self,
        heist: &Heist,
        mut goals: Vec<Goal>,
        budget: &mut Budget,
    ) -> Result<Vec<Goal>, Spent> {
        for (tiles, end) in openers::nearest_first(heist) {
            if self.given_up.contains(&tiles) {
                continue;
            }
            let opener = self.goal(heist, tiles.clone(), end, budget)?;
            if !opener.is_cut_off(heist) {
                self.opener = Some(tiles);
                return Ok(vec![opener]);
            }
        }
        goals.truncate(1);
        Ok(goals)
    }

    fn goal(
        &self,
        heist: &Heist,
        tiles: Vec<Pos>,
        end: GoalEnd,
        budget: &mut Budget,
    ) -> Result<Goal, Spent> {
        if let Some(goal) = self.recent.iter().find(|goal| goal.tiles == tiles) {
            return Ok(Goal { end, ..goal.clone() });
        }
        let toll = |_, pos| {
            let drawn = heist.setup().level.tiles.at(pos);
            let tile = if drawn.thing.is_fast_door() { heist.scene().tile(pos) } else { drawn };
            let delay = match tile.thing.row().bump {
                _ if self
                    .wager
                    .and_then(|wager| wager.row().shuns)
                    .is_some_and(|shuns| shuns(tile)) =>
                {
                    return None;
                }
                Bump::Push => 10 * TURN,
                _ if !tile.admits_thief() => return None,
                Bump::Unlock => 5 * TURN,
                Bump::Open => 2 * TURN,
                _ => 0,
            };
            let watched = u32::from(self.posts.sees(pos, Some(Gait::Creep), true)) * WATCHED_TOLL;
            Some(delay + watched + u32::from(tile.ground == Ground::Boards) * BOARDS_TOLL)
        };
        let distance =
            Search::on(heist.site().floors(), Passing::StairsBackwards, Moves::FOUR, toll)
                .flood(&tiles);
        budget.spend_on_flood(distance.reached().len())?;
        Ok(Goal { tiles, end, distance: Rc::new(distance) })
    }

    /// Something not yet tried that may clear the way past `stuck_at`, on the ground he has `reached`.
    pub fn chore(
        &mut self,
        heist: &Heist,
        reached: &Bits,
        stuck_at: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Goal>, Spent> {
        let (scene, level) = (heist.scene(), &heist.setup().level);
        let needs_key = heist.world().thief.keys == 0 && level.has(Thing::LockedDoor);
        let may_help = |&(from, dir): &(Pos, Dir)| {
            let is_near = (from + dir).distance(stuck_at) <= CHORE_REACH;
            match scene.tile(from + dir).thing {
                // With a tinderbox he has come either to read or to leave things as they were.
                Thing::Torch => is_near && !heist.site().has_tinderbox(),
                Thing::DeadTorch => is_near && heist.site().has_tinderbox(),
                Thing::IdleMachine => is_near,
                thing if thing.row().bump == Bump::Push => {
                    from == stuck_at && scene.tile(from + dir + dir).is_walkable()
                }
                Thing::Key => needs_key && reached.contains(from + dir),
                _ => false,
            }
        };
        let stands = scene.bounds().tiles().filter(|&pos| reached.contains(pos));
        let chores = stands.flat_map(|pos| Dir::CARDINAL.map(|dir| (pos, dir))).filter(may_help);
        let is_new = |&(from, dir): &(Pos, Dir)| {
            self.chores_tried.iter().all(|&(at, way)| at + way != from + dir)
        };
        let Some((from, dir)) = chores.filter(is_new).min_by_key(|&(from, _)| from.steps(stuck_at))
        else {
            return Ok(None);
        };
        self.chores_tried.push((from, dir));
        Ok(Some(match scene.tile(from + dir).thing {
            Thing::Key => self.goal(heist, vec![from + dir], GoalEnd::Arrive, budget)?,
            _ => self.goal(heist, vec![from], GoalEnd::Use(from + dir, 0), budget)?,
        }))
    }
}
