//! Where the thief must go next, and what he might do first when the way there is watched.

use super::{Budget, Spent};
use crate::content::{Bump, Gait, Ground, Thing};
use crate::engine::grid::search::{Flood, Moves, Search};
use crate::engine::grid::{Bits, Dir, Pos};
use crate::engine::level::Level;
use crate::engine::senses::Terrain;
use crate::engine::sim::Heist;
use crate::engine::sim::undisturbed::Moment;
use std::rc::Rc;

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
    /// Something to be used from there.
    pub using: Option<Dir>,
    /// The cost from each tile if no guard left his post.
    pub distance: Rc<Flood>,
}

pub fn left_to_take(heist: &Heist) -> Vec<Pos> {
    let mut left = heist.setup().level.objectives();
    left.retain(|pos| !heist.world().changes.contains_key(pos));
    left
}

/// Makes goals, and keeps the last few since a plan is often made again.
pub struct Goals {
    posts: Moment,
    recent: Vec<Goal>,
    chores_tried: Vec<(Pos, Dir)>,
}

impl Goals {
    pub fn new(heist: &Heist) -> Goals {
        Goals { posts: heist.watch_from_posts(), recent: Vec::new(), chores_tried: Vec::new() }
    }

    /// The next two of what is left to take, nearest first, and the way out.
    pub fn next(&mut self, heist: &Heist, budget: &mut Budget) -> Result<Vec<Goal>, Spent> {
        let (level, world) = (&heist.setup().level, heist.world());
        let mut left = left_to_take(heist);
        left.extend(world.script.destination);
        budget.spend_on_flood(left.len() + level.tiles.bounds().area() / 16)?;
        let mut at = world.thief.at;
        let nearest_first = std::iter::from_fn(|| {
            let nearest = (0..left.len()).min_by_key(|&index| left[index].steps(at))?;
            at = left.swap_remove(nearest);
            Some(vec![at])
        });
        let places = nearest_first.chain([level.exits()]).take(2);
        let goals =
            places.map(|tiles| self.goal(level, tiles, budget)).collect::<Result<Vec<_>, _>>()?;
        self.recent.clone_from(&goals);
        Ok(goals)
    }

    fn goal(&self, level: &Level, tiles: Vec<Pos>, budget: &mut Budget) -> Result<Goal, Spent> {
        if let Some(goal) = self.recent.iter().find(|goal| goal.tiles == tiles) {
            return Ok(goal.clone());
        }
        let toll = |_, pos| {
            let tile = level.tiles.at(pos);
            let delay = match tile.thing.row().bump {
                Bump::Push => 10 * TURN,
                _ if !tile.admits_thief() => return None,
                Bump::Unlock => 5 * TURN,
                Bump::Open => 2 * TURN,
                _ => 0,
            };
            let watched = u32::from(self.posts.sees(pos, Some(Gait::Creep), true)) * WATCHED_TOLL;
            Some(delay + watched + u32::from(tile.ground == Ground::Boards) * BOARDS_TOLL)
        };
        let distance = Search::new(level.tiles.bounds(), Moves::FOUR, toll).flood(&tiles);
        budget.spend_on_flood(distance.reached().len())?;
        Ok(Goal { tiles, using: None, distance: Rc::new(distance) })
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
                Thing::Torch | Thing::IdleMachine => is_near,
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
            Thing::Key => self.goal(level, vec![from + dir], budget)?,
            _ => Goal { using: Some(dir), ..self.goal(level, vec![from], budget)? },
        }))
    }
}
