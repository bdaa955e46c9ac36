//! The rough plan of a place: rooms, yards and waters as rectangles, before any tile is laid.
//!
//! It begins with the `heart` that makes the place what it is. Each way then grows out of that as an
//! arm of wings, courts, galleries and towers. Other floors go over or under the inner parts.

mod arms;
mod blocks;
mod dividing;
mod heart;
mod storeys;

use blocks::Plot;

use super::Preview;
use super::room::Room;
use crate::content::{Recipe, Storey, WayKind};
use crate::engine::grid::{Pos, Rect};
use crate::engine::rng::Rng;

/// The least and the most tiles of grounds round each part.
const MARGIN: (i32, i32) = (3, 4);

pub struct Blueprint {
    pub rooms: Vec<Room>,
    /// Always under water, apart from what is built there.
    pub waters: Vec<Rect>,
    /// Together, the grounds.
    pub land: Vec<Rect>,
    /// The outermost part of each way.
    pub ends: Vec<(WayKind, Rect)>,
    /// Each floor and the whole of its rows, the highest first.
    pub floors: Vec<(Storey, Rect)>,
    /// Where the job is to be done.
    pub goal_storey: Storey,
}

impl Blueprint {
    /// `None` if the parts would not fit together.
    pub fn draw(job: &Preview, recipe: Recipe, rng: Rng) -> Option<Blueprint> {
        let mut plot = Plot::new(job.place.row(), recipe, rng);
        heart::draw(&mut plot, job.place)?;
        let ends = arms::grow(&mut plot)?;
        arms::add_yards(&mut plot);
        let storeys = storeys::choose(&mut plot, job.kind);
        for &storey in &storeys {
            storeys::add(&mut plot, storey)?;
        }
        let goal_storey = storeys.first().copied().unwrap_or(Storey::Ground);
        Blueprint::place_on_grid(plot, ends, goal_storey)
    }

    /// Moves everything from the plot, whose floors lie on top of each other, to the level's grid.
    fn place_on_grid(
        mut plot: Plot,
        ends: Vec<(WayKind, Rect)>,
        goal_storey: Storey,
    ) -> Option<Blueprint> {
        let land: Vec<Rect> = plot
            .blocks
            .iter()
            .map(|block| block.walls.grown(plot.rng.between(MARGIN.0, MARGIN.1)))
            .collect();
        let estate = Rect::enclosing(land.iter().flat_map(|area| [area.min, area.max]))?.grown(1);
        let (mut floors, mut rooms, mut top, mut to_ground) =
            (Vec::new(), Vec::new(), 0, Pos::default());
        for storey in [Storey::Upper, Storey::Ground, Storey::Cellar] {
            let own = || plot.rooms.iter().filter(move |room| room.storey == storey);
            // A row for the wall, and one for the air outside its windows.
            let Some(lowest) =
                own().map(|room| room.area.max.y + 1 + i32::from(storey == Storey::Upper)).max()
            else {
                continue;
            };
            let shift = Pos::new(0, top) - estate.min;
            let height =
                if storey == Storey::Ground { estate.height() } else { lowest - estate.min.y + 1 };
            rooms.extend(own().map(|room| Room { area: room.area.shifted(shift), ..*room }));
            floors.push((storey, Rect::sized(Pos::new(0, top), estate.width(), height)));
            if storey == Storey::Ground {
                to_ground = shift;
            }
            top += height;
        }
        Some(Blueprint {
            rooms,
            waters: plot
                .waters
                .iter()
                .map(|water| water.intersection(estate).shifted(to_ground))
                .collect(),
            land: land.iter().map(|area| area.shifted(to_ground)).collect(),
            ends: ends.into_iter().map(|(way, end)| (way, end.shifted(to_ground))).collect(),
            floors,
            goal_storey,
        })
    }
}
