//! `check`: faults in maps, and whether a ghost could do them.

use super::args::CheckArgs;
use super::failure::{Failure, complain};
use super::waiting::with_spinner;
use super::{heist, picture};
use crate::app::platform::files;
use crate::app::store::map_file::LoadError;
use crate::app::store::map_file::{self, shown};
use crate::app::store::series_file;
use crate::app::wording::counted;
use crate::engine::campaign::{Commission, Subject};
use crate::engine::level::Level;
use crate::engine::level::{self, Fault, MapFile};
use crate::engine::mapgen::Picks;
use crate::engine::sim::{Command, Heist};
use crate::engine::solve::ghost::Study;
use crate::engine::solve::ghost::{self, Budget, Solution};
use std::io::Write;
use std::path::Path;
use std::path::PathBuf;
use std::sync::Arc;

/// Checks every map, even after one has failed or the output has been closed.
pub fn run(args: &CheckArgs, out: &mut impl Write) -> Result<(), Failure> {
    let (mut passed, mut written) = (true, Ok(()));
    let maps: Vec<Result<PathBuf, Failure>> =
        args.maps.iter().flat_map(|path| maps_in(path)).collect();
    if let Some(picture) = &args.picture {
        // It replaces only another picture, so that a slip in the order of the words cannot cost a map.
        if !picture.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
            let name = shown(picture);
            return Err(Failure::Usage(format!(
                "the picture's name must end in .png, and {name} does not"
            )));
        } else if maps.len() > 1 {
            return Err(Failure::Usage("--picture draws one map at a time".into()));
        }
    }
    for path in maps {
        match path.and_then(|path| examine(&path, args)) {
            Ok(text) => written = written.and_then(|()| writeln!(out, "{text}").and(out.flush())),
            Err(failure) => {
                failure.report();
                passed = false;
            }
        }
    }
    if passed { Ok(written?) } else { Err(Failure::Reported) }
}

/// A series stands for each of its maps, and for any fault that it has as a whole.
fn maps_in(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !series_file::is_series(path) {
        return vec![Ok(path.into())];
    }
    let mut maps: Vec<Result<PathBuf, Failure>> = match series_file::contents(path) {
        Ok((_, maps)) => maps.into_iter().map(Ok).collect(),
        Err(error) => return vec![Err(error.into())],
    };
    if let Err(error @ LoadError::NoSeries { .. }) = series_file::load(path) {
        maps = vec![Err(error.into())];
    }
    maps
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
    let study = match &args.picture {
        Some(picture) => Some(draw(&heist, &name, picture)?),
        None => None,
    };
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
    let (solution, impasse) = match study {
        Some(study) => (study.solution, study.impasse),
        None if args.solve => with_spinner(format!("Solving {name}..."), || {
            ghost::solve_or_explain(&heist, Budget::THOROUGH)
        }),
        None => return Ok(summary),
    };
    let lack = match solution {
        Solution::Route { turns, .. } if !args.solve => {
            return Ok(format!("{summary}, par {turns}"));
        }
        Solution::Route { commands, turns } => {
            let words: Vec<String> = commands.iter().map(Command::to_string).collect();
            return Ok(format!("{summary}, par {turns}\nroute: {}", words.join(" ")));
        }
        Solution::NoRoute => "no route: there is no way to do it unnoticed and without tools",
        Solution::GaveUp => {
            "gave up: no route was found to do it unnoticed and without tools, but there may be one"
        }
    };
    let mut report = format!("{name}: {lack}");
    if let Some(impasse) = impasse {
        report += &format!("\n\n{}", file.render(&[Fault::impasse(impasse.at, &impasse.why)]));
    }
    if args.solve {
        return Err(Failure::because(report));
    }
    complain(format_args!("warning: {report}"));
    Ok(summary)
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
    let subject = Subject::Generated(args.level.to_furnish());
    let commission = Commission {
        picks: Picks { place: None, job: args.job },
        ..Commission::new(subject, args.seed, args.difficulty.difficulty)
    };
    let furnished = heist::furnish(
        &Level { name: name.clone(), ..layout.level.clone() },
        args.level.to_furnish(),
        &commission,
    )?;
    let text = level::write(&Level { name: layout.level.name, ..furnished });
    Ok(MapFile::read(text.as_bytes(), &format!("{name} (furnished)"))?)
}

fn draw(heist: &Heist, name: &str, path: &Path) -> Result<Study, Failure> {
    let study = with_spinner(format!("Solving {name}..."), || Study::of(heist, Budget::THOROUGH));
    let written = files::write_output(path, |out| picture::of(heist, &study).write_png(out));
    written
        .map_err(|cause| Failure::because(format_args!("cannot write {}: {cause}", shown(path))))?;
    Ok(study)
}
