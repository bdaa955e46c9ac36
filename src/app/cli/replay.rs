//! `replay`: the viewer, or a save as JSON, a verdict or a recording.

use super::args::{Display, ReplayArgs};
use super::failure::{Failure, complain};
use super::interactive;
use crate::app::store::home::Home;
use crate::app::store::map_file::shown;
use crate::app::store::save::{Replay, verify};
use crate::app::ui::replay::{ReplayScreen, write_cast};
use crate::app::ui::{App, campaign};
use crate::engine::text::printable_json;
use std::io::Write;

pub fn run(args: &ReplayArgs, display: &Display, out: &mut impl Write) -> Result<(), Failure> {
    let mut replay = Replay::open(&args.save)?;
    let name = shown(&args.save);
    if args.verify {
        let verdict = verify(&mut replay)?;
        if !verdict.holds() {
            return Err(Failure::because(format_args!("{name}: {verdict}")));
        }
        return Ok(writeln!(out, "{name}: {verdict}")?);
    }
    if !args.json && args.cast.is_none() {
        let screen = ReplayScreen::new(replay, campaign::launch)?;
        return interactive::show(interactive::app(display), Box::new(screen));
    }
    if let Some(loss) = replay.damage() {
        complain(format_args!("warning: {name}: {loss}"));
    }
    match &args.cast {
        Some(file) => {
            let app = App::headless_with(Home::find(), interactive::overrides(display));
            write_cast(replay, file, &app).map_err(Failure::because)
        }
        None => replay
            .json_lines()
            .try_for_each(|line| Ok(writeln!(out, "{}", printable_json(&line?))?)),
    }
}
