//! `replay`: the viewer, or a save as JSON, a verdict or a recording.

use super::args::{Display, ReplayArgs};
use super::failure::{Failure, complain};
use super::interactive;
use crate::app::store::home::Home;
use crate::app::store::map_file::shown;
use crate::app::store::save::{Replay, verify};
use crate::app::store::settings::SettingsFile;
use crate::app::ui::replay::{ReplayScreen, write_cast};
use crate::app::ui::{App, campaign};
use crate::engine::campaign::Occasion;
use crate::engine::text::{printable, printable_json};
use std::io::{self, IsTerminal, Write};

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
    let home = Home::find();
    replay.check_score(&home);
    if !args.json && !args.last_safe && args.cast.is_none() {
        let screen = ReplayScreen::new(replay, campaign::launch)?;
        return interactive::show(interactive::app(display), Box::new(screen));
    }
    if let Some(loss) = replay.damage() {
        complain(format_args!("warning: {name}: {loss}"));
    }
    if let Some(file) = &args.cast {
        for problem in SettingsFile(home.settings()).load().1 {
            complain(format_args!(
                "warning: {} (in {})",
                printable(&problem),
                shown(&home.settings())
            ));
        }
        let app = App::headless_with(home, interactive::overrides(display));
        return write_cast(replay, file, &app).map_err(Failure::because);
    }
    // Any other heist comes from a seed or a map that the player chose, and can give to `sim`.
    let is_dealt = matches!(replay.occasion(), Occasion::Campaign { .. } | Occasion::Daily { .. });
    if is_dealt && replay.is_secret() {
        give_up_score(&mut replay, &name, &home)?;
    }
    if args.last_safe {
        let moment = replay
            .last_safe_moment()
            .map_err(|why| Failure::because(format_args!("{name}: {why}")))?;
        let words: Vec<String> = moment.route.iter().map(ToString::to_string).collect();
        return Ok(writeln!(out, "step: {}\nroute: {}", moment.step, words.join(" "))?);
    }
    replay.json_lines().try_for_each(|line| Ok(writeln!(out, "{}", printable_json(&line?))?))
}

/// Asks first, where there is somebody to ask. A script has asked by its flag.
fn give_up_score(replay: &mut Replay, name: &str, home: &Home) -> Result<(), Failure> {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        complain(format_args!(
            "{name} is not finished, and these lines show what the thief does not know.\n\
             Print them, and give up its score? [y/N]"
        ));
        let mut answer = String::new();
        io::stdin().read_line(&mut answer).ok();
        if !["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
            return Err(Failure::because("nothing was printed, and the game is still scored"));
        }
    }
    match replay.spoil(home) {
        Ok(changed) => {
            changed.notice().into_iter().for_each(complain);
            complain(format_args!("warning: {name} is not finished, so it is no longer scored"));
        }
        Err(error) => complain(format_args!("warning: {error}")),
    }
    Ok(())
}
