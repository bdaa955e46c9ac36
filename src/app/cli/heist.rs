//! From flags to a heist: a map, a furnished layout or a generated place.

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
    let subject = match &args.map {
        Some(map) if args.furnish => Subject::Layout(Arc::new(map_file::load_layout(map)?)),
        Some(map) => Subject::Map(Arc::new(map_file::load(map)?)),
        None => Subject::Generated(args.level.level),
    };
    Ok(Commission {
        subject,
        seed,
        difficulty: args.difficulty.difficulty,
        timed: args.clock.timed(),
        picks: args.picks.picks(),
        knacks: Vec::new(),
    })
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
