//! Floors over and under the ground floor. Each spans some of its blocks.

use super::blocks::{Block, Plot};
use super::dividing;
use crate::content::{JobKind, Storey};

/// The tiles, walls and all, that a floor spans at the least, and what each part of the level adds.
const LEAST_AREA: usize = 190;
const AREA_PER_PART: usize = 34;
/// The chance that a second floor is the place's usual one, in percent.
const USUAL: i32 = 70;

/// The floors besides the ground. The first is the one with the job on it.
pub fn choose(plot: &mut Plot, job: JobKind) -> Vec<Storey> {
    let other = |storey| if storey == Storey::Upper { Storey::Cellar } else { Storey::Upper };
    let usual = plot.place.second_floor;
    let first =
        job.row().storey.unwrap_or(if plot.rng.percent(USUAL) { usual } else { other(usual) });
    [first, other(first)].into_iter().take(plot.recipe.floors - 1).collect()
}

/// It reaches out from the heart, into as many ways as it can.
pub fn add(plot: &mut Plot, storey: Storey) -> Option<()> {
    let mut free = plot.blocks.clone();
    free.retain(|block| block.is_solid && (block.is_roofed || storey == Storey::Cellar));
    // No cellar lies under water.
    free.retain(|block| {
        storey == Storey::Upper
            || plot.waters.iter().all(|water| water.intersection(block.walls).area() == 0)
    });
    if free.is_empty() {
        return None;
    }
    let is_first = plot.rooms.iter().all(|room| room.storey == Storey::Ground);
    let wanted = LEAST_AREA + if is_first { AREA_PER_PART * plot.recipe.parts } else { 0 };
    let mut taken = vec![free.remove(0)];
    while taken.iter().map(|block| block.walls.area()).sum::<usize>() < wanted {
        plot.rng.shuffle(&mut free);
        let neighbours =
            |block: &Block| taken.iter().filter(|own| own.adjoins(block.walls)).count();
        let is_new_way = |block: &Block| taken.iter().all(|own| own.way != block.way);
        let is_short_way =
            |block: &Block| is_first && block.way.is_some_and(|way| way.row().is_locked);
        let merit = |block: &Block| (is_short_way(block), neighbours(block), is_new_way(block));
        let Some(next) = (0..free.len())
            .filter(|&next| neighbours(&free[next]) > 0)
            .max_by_key(|&next| merit(&free[next]))
        else {
            break;
        };
        taken.push(free.remove(next));
    }
    for &block in &taken {
        dividing::into_rooms(plot, block, storey);
    }
    (taken.len() > 1).then_some(())
}
