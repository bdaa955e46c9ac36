//! `check`: faults in maps, and whether a ghost could do them.

use super::args::CheckArgs;
use super::failure::{Failure, complain};
use super::waiting::with_spinner;
use crate::app::store::map_file::{self, shown};
use crate::app::wording::counted;
use crate::engine::campaign::{Commission, PrepareError, Subject};
use crate::engine::level::{self, Fault, MapFile};
use crate::engine::mapgen;
use crate::engine::sim::{Command, Heist};
use crate::engine::solve::ghost::{self, Budget, Solution};
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

/// Checks every map, even after one has failed or the output has been closed.
pub fn run(args: &CheckArgs, out: &mut impl Write) -> Result<(), Failure> {
    let (mut passed, mut written) = (true, Ok(()));
    for path in &args.maps {
        match examine(path, args) {
            Ok(text) => written = written.and_then(|()| writeln!(out, "{text}").and(out.flush())),
            Err(failure) => {
                failure.report();
                passed = false;
            }
        }
    }
    if passed { Ok(written?) } else { Err(Failure::Reported) }
}

/// Prints the faults, and gives what to say of a map that passes.
fn examine(path: &Path, args: &CheckArgs) -> Result<String, Failure> {
    let name = shown(path);
    let file = open(path, args)?;
    let level = &file.level;
    let (subject, difficulty) = (Subject::Map(Arc::new(level.clone())), args.difficulty.difficulty);
    let (heist, _) =
        Commission { timed: args.clock.timed(), ..Commission::new(subject, args.seed, difficulty) }
            .prepare()?;
    let mut faults = file.remarks();
    faults.extend(level::check(level));
    faults.extend(heist.starts_in_sight().map(|(id, at)| Fault::starts_in_sight(level, id, at)));
    if faults.iter().any(Fault::is_error) {
        return Err(Failure::Report(file.render(&faults)));
    }
    let warnings = if faults.is_empty() {
        String::new()
    } else {
        complain(file.render(&faults));
        format!(", {}", counted(faults.len(), "warning"))
    };
    let (width, height) = (level.tiles.width(), level.tiles.height());
    let guards = counted(level.guards.len(), "guard");
    let summary = format!("{name}: ok, {width}x{height}, {guards}{warnings}");
    if !args.solve {
        return Ok(summary);
    }
    let (route, par) = solve(&heist, &name)?;
    let words: Vec<String> = route.iter().map(Command::to_string).collect();
    Ok(format!("{summary}, par {par}\nroute: {}", words.join(" ")))
}

/// A furnished layout is checked as the map it becomes, since that is where its faults are.
fn open(path: &Path, args: &CheckArgs) -> Result<MapFile, Failure> {
    let (bytes, name) = (map_file::read(path)?, shown(path));
    if !args.furnish {
        return Ok(MapFile::read(&bytes, &name)?);
    }
    let layout = MapFile::read_layout(&bytes, &name)?;
    let remarks = layout.remarks();
    if !remarks.is_empty() {
        complain(layout.render(&remarks));
    }
    let furnishing = || mapgen::furnish(layout.level, args.seed);
    let furnished = with_spinner(format!("Furnishing {name}..."), furnishing);
    let failed = |cause| PrepareError::Furnish { name: name.clone(), cause };
    let text = level::write(&furnished.map_err(failed)?);
    Ok(MapFile::read(text.as_bytes(), &format!("{name} (furnished)"))?)
}

fn solve(heist: &Heist, name: &str) -> Result<(Vec<Command>, u32), Failure> {
    let solving = || ghost::solve(heist, Budget::THOROUGH);
    let why = match with_spinner(format!("Solving {name}..."), solving) {
        Solution::Route { commands, turns } => return Ok((commands, turns)),
        Solution::NoRoute => "no route: there is no way to do it unnoticed and without tools",
        Solution::GaveUp => "gave up: no route was found, but there may be one",
    };
    Err(Failure::because(format_args!("{name}: {why}")))
}
