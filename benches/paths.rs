//! Path search on Moving AI maps, against their known lengths and the `pathfinding` crate.
//!
//! `cargo bench --features unstable-internals --bench paths -- FOLDER [EVERY]`
//! runs every `EVERY`th scenario of each `.map` in the folder that has a `.map.scen` beside it.

use lampblack::internals::grid::search::{Moves, Search};
use lampblack::internals::grid::{Dir, Grid, Pos};
use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

const STRAIGHT: u32 = 1_000_000;
const DIAGONAL: u32 = 1_414_214;
const MOVES: Moves = Moves { straight: STRAIGHT, diagonal: Some(DIAGONAL) };

/// No step leads from one kind to another.
#[derive(Clone, Copy, Default, PartialEq)]
enum Terrain {
    #[default]
    Blocked,
    Land,
    Water,
}

struct Scenario {
    from: Pos,
    to: Pos,
    length: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1).filter(|arg| !arg.starts_with("--"));
    let Some(folder) = args.next() else {
        println!("paths: skipped; give a folder of Moving AI maps and scenarios");
        return Ok(());
    };
    let every: usize = args.next().map_or(Ok(1), |text| text.parse())?;
    let mut files: Vec<_> = std::fs::read_dir(folder)?.flatten().map(|file| file.path()).collect();
    files.sort();
    let scenario_files = files.iter().filter(|path| path.extension() == Some("scen".as_ref()));
    scenario_files.into_iter().try_for_each(|path| compare(path, every.max(1)))
}

fn compare(path: &Path, every: usize) -> Result<(), Box<dyn Error>> {
    let map = std::fs::read_to_string(path.with_extension(""))?;
    let rows: Vec<&[u8]> = map.lines().skip(4).map(str::as_bytes).collect();
    let terrain = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, |pos| {
        match rows[pos.y as usize].get(pos.x as usize) {
            Some(b'.' | b'G' | b'S') => Terrain::Land,
            Some(b'W') => Terrain::Water,
            _ => Terrain::Blocked,
        }
    });
    let can_step = |from: Pos, to: Pos| {
        let here = terrain.at(from);
        let is_alike = |pos| terrain.at(pos) == here;
        here != Terrain::Blocked
            && is_alike(to)
            && is_alike(Pos::new(from.x, to.y))
            && is_alike(Pos::new(to.x, from.y))
    };
    let text = std::fs::read_to_string(path)?;
    let scenarios: Vec<Scenario> = text.lines().filter_map(scenario).step_by(every).collect();
    let (mut ours, mut theirs, mut optimal) = (Duration::ZERO, Duration::ZERO, 0);
    for &Scenario { from, to, length } in &scenarios {
        let start = Instant::now();
        let search =
            Search::new(terrain.bounds(), MOVES, |from, to| can_step(from, to).then_some(0));
        let cost = search.path(from, to).map(|path| path.cost);
        ours += start.elapsed();

        let start = Instant::now();
        let steps = |&pos: &Pos| {
            let legal = Dir::ALL.into_iter().filter(move |&dir| can_step(pos, pos + dir));
            legal.map(move |dir| (pos + dir, if dir.is_diagonal() { DIAGONAL } else { STRAIGHT }))
        };
        let estimate = |&pos: &Pos| MOVES.estimate(pos, to);
        let found = pathfinding::prelude::astar(&from, steps, estimate, |&pos| pos == to);
        theirs += start.elapsed();

        let right = |cost: u32| (f64::from(cost) / f64::from(STRAIGHT) - length).abs() <= 0.01;
        optimal += usize::from(cost.is_some_and(right) && cost == found.map(|found| found.1));
    }
    let count = scenarios.len() as u32;
    println!(
        "{}: {optimal} of {count} optimal; {:.2?} a search against {:.2?}, {:.2} times as fast",
        path.file_name().unwrap_or_default().display(),
        ours / count.max(1),
        theirs / count.max(1),
        theirs.as_secs_f64() / ours.as_secs_f64(),
    );
    Ok(())
}

fn scenario(line: &str) -> Option<Scenario> {
    let fields: Vec<&str> = line.split_whitespace().skip(4).collect();
    let [from_x, from_y, to_x, to_y, length] = fields[..] else { return None };
    Some(Scenario {
        from: Pos::new(from_x.parse().ok()?, from_y.parse().ok()?),
        to: Pos::new(to_x.parse().ok()?, to_y.parse().ok()?),
        length: length.parse().ok()?,
    })
}
