//! The commands that take over the terminal. Each does all that can fail before it does so.

use super::args::{Display, HeistArgs};
use super::{Failure, heist};
use crate::app::store::home::Home;
use crate::app::store::map_file::shown;
use crate::app::store::save::{Game, Place, Replay, latest_unfinished};
use crate::app::store::settings::Glyphs;
use crate::app::ui::editor::Editor;
use crate::app::ui::menu::TitleScreen;
use crate::app::ui::{self, Context, Overrides, Screen};
use std::path::PathBuf;

pub fn overrides(display: &Display) -> Overrides {
    Overrides {
        colours: display.colours.unwrap_or_default(),
        glyphs: if display.ascii { Glyphs::Ascii } else { Glyphs::Auto },
        minds: display.minds,
    }
}

pub fn context(display: &Display) -> Context {
    Context::load(Home::find(), overrides(display))
}

pub fn show(context: Context, screen: Box<dyn Screen>) -> Result<(), Failure> {
    Ok(ui::run(context, vec![screen])?)
}

pub fn menu(display: &Display) -> Result<(), Failure> {
    ui::require_terminal()?;
    let context = context(display);
    let title = TitleScreen::new(&context);
    show(context, Box::new(title))
}

pub fn play(args: &HeistArgs, display: &Display) -> Result<(), Failure> {
    let commission = heist::commission(args)?;
    ui::require_terminal()?;
    let mut context = context(display);
    let (heist, contract) = heist::prepare(&commission)?;
    let place = args.save.clone().map_or_else(|| Place::Folder(context.home.saves()), Place::File);
    let screen = ui::campaign::launch(Game::create(heist, contract, None, &place)?, &mut context);
    show(context, screen)
}

pub fn resume(save: Option<PathBuf>, display: &Display) -> Result<(), Failure> {
    let mut context = context(display);
    let folder = context.home.saves();
    let path = save.or_else(|| Some(latest_unfinished(&folder)?.path)).ok_or_else(|| {
        let advice = "`lampblack play` starts one";
        Failure::because(format!("there is no unfinished game in {}; {advice}", shown(&folder)))
    })?;
    // Resuming repairs a damaged save, and the player must be there to hear what was lost.
    if let Err(no_terminal) = ui::require_terminal() {
        Replay::open(&path)?;
        return Err(no_terminal.into());
    }
    let screen = ui::campaign::resume(&path, &mut context)?;
    show(context, screen)
}

pub fn edit(map: Option<PathBuf>, display: &Display) -> Result<(), Failure> {
    let context = context(display);
    let editor = Editor::open(map, &context).map_err(Failure::Report)?;
    show(context, Box::new(editor))
}
