//! From flags to a heist: a map, a furnished layout or a generated place.

use super::failure::complain;
use crate::app::store::series_file;
use crate::engine::campaign::SeriesRun;
use crate::engine::level::Level;
use std::io::Write;
use std::sync::Arc;

use super::Failure;
use super::args::HeistArgs;
use super::waiting::with_spinner;
use crate::app::platform::clock;
use crate::app::store::map_file;
use crate::engine::campaign::{Commission, Contract, Subject};
use crate::engine::level;
use crate::engine::mapgen::{Picks, Preview};
use crate::engine::sim::Heist;

const CASING: &str = "Casing the place...";

/// Reads the map, if there is one. Generating is left until it is known to be wanted.
pub fn commission(args: &HeistArgs) -> Result<Commission, Failure> {
    let seed = args.seed.or(args.map.as_ref().map(|_| 0)).unwrap_or_else(clock::fresh_seed);
    let generated = Commission::new(
        Subject::Generated(args.level.to_generate()),
        seed,
        args.difficulty.difficulty,
    );
    let commission =
        Commission { timed: args.clock.timed(), picks: args.picks.picks(), ..generated };
    let Some(map) = &args.map else { return Ok(commission) };
    let subject = if args.furnish {
        let layout = map_file::load_layout(map)?;
        Subject::Map(Arc::new(furnish(&layout, args.level.to_furnish(), &commission)?))
    } else if commission.picks.job.is_some() {
        return Err(Failure::Usage(
            "a map has its own job, so --job cannot be used with one unless --furnish is".into(),
        ));
    } else if series_file::is_series(map) {
        let run = SeriesRun::new(series_file::load(map)?);
        Subject::of_series(run).ok_or_else(|| Failure::because("the series has no maps"))?
    } else {
        Subject::Map(Arc::new(map_file::load(map)?))
    };
    Ok(Commission { subject, ..commission })
}

/// Says on standard error what it did, and what it could not.
pub fn furnish(layout: &Level, level: u8, commission: &Commission) -> Result<Level, Failure> {
    let name = &layout.name;
    let furnished =
        with_spinner(format!("Furnishing {name}..."), || commission.furnish(layout, level))?;
    complain(format_args!("note: {name}: {}", furnished.summary));
    furnished
        .warnings
        .iter()
        .for_each(|warning| complain(format_args!("warning: {name}: {warning}")));
    Ok(furnished.level)
}

pub fn prepare(commission: &Commission) -> Result<(Heist, Contract), Failure> {
    Ok(with_spinner(CASING.into(), || commission.prepare())?)
}

pub fn print_generated(
    seed: Option<u64>,
    level: u8,
    picks: Picks,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let seed = seed.unwrap_or_else(clock::fresh_seed);
    let proven = with_spinner(CASING.into(), || Preview::new(seed, level, picks).generate())?;
    writeln!(out, "; Level {level}, par {}. Play it with --seed {seed}", proven.par)?;
    Ok(write!(out, "{}", level::write(&proven.level))?)
}
