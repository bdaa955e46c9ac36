//! `replay`: the viewer, or a save as JSON, a verdict or a recording.

use super::args::ReplayArgs;
use super::failure::{Failure, complain};
use crate::store::map_file::shown;
use crate::store::save::{Replay, verify};
use std::io::Write;

pub fn run(args: &ReplayArgs, out: &mut impl Write) -> Result<(), Failure> {
    let mut replay = Replay::open(&args.save)?;
    let name = shown(&args.save);
    if args.verify {
        let verdict = verify(&mut replay)?;
        if !verdict.holds() {
            return Err(Failure::because(format_args!("{name}: {verdict}")));
        }
        return Ok(writeln!(out, "{name}: {verdict}")?);
    }
    if let Some(loss) = replay.damage() {
        complain(format_args!("warning: {name}: {loss}"));
    }
    match &args.cast {
        Some(_) => Err(Failure::because("this command is not in this build")),
        None => replay.json_lines().try_for_each(|line| Ok(writeln!(out, "{}", line?)?)),
    }
}
