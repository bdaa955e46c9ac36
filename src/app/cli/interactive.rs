//! The commands that take over the terminal. Each does all that can fail before it does so.

use super::args::{Display, HeistArgs};
use super::{Failure, heist};
use crate::app::store::home::Home;
use crate::app::store::map_file::shown;
use crate::app::store::save::{Game, Replay, SavePlace, latest_unfinished};
use crate::app::store::settings::GlyphSet;
use crate::app::ui::editor::Editor;
use crate::app::ui::menu::TitleScreen;
use crate::app::ui::{self, App, Overrides, Screen};
use std::path::PathBuf;

pub fn overrides(display: &Display) -> Overrides {
    Overrides {
        colours: display.colours.unwrap_or_default(),
        glyphs: if display.ascii { GlyphSet::Ascii } else { GlyphSet::Auto },
        minds: display.minds,
    }
}

pub fn app(display: &Display) -> App {
    App::load(Home::find(), overrides(display))
}

pub fn show(app: App, screen: Box<dyn Screen>) -> Result<(), Failure> {
    Ok(ui::run(app, vec![screen])?)
}

pub fn menu(display: &Display) -> Result<(), Failure> {
    ui::require_terminal()?;
    let app = app(display);
    let title = TitleScreen::new(&app);
    show(app, Box::new(title))
}

pub fn play(args: &HeistArgs, display: &Display) -> Result<(), Failure> {
    let commission = heist::commission(args)?;
    ui::require_terminal()?;
    let mut app = app(display);
    let (heist, contract) = heist::prepare(&commission)?;
    let place =
        args.save.clone().map_or_else(|| SavePlace::Folder(app.home.saves()), SavePlace::File);
    let mut game = Game::create(heist, contract, None, &place)?;
    game.set_at_briefing(game.contract().series.is_some());
    let screen = ui::campaign::launch(game, &mut app);
    show(app, screen)
}

pub fn resume(save: Option<PathBuf>, display: &Display) -> Result<(), Failure> {
    let mut app = app(display);
    let folder = app.home.saves();
    let path = save.or_else(|| Some(latest_unfinished(&folder)?.path)).ok_or_else(|| {
        let advice = "`lampblack play` starts one";
        Failure::because(format!("there is no unfinished game in {}; {advice}", shown(&folder)))
    })?;
    // Resuming repairs a damaged save, and the player must be there to hear what was lost.
    if let Err(no_terminal) = ui::require_terminal() {
        Replay::open(&path)?;
        return Err(no_terminal.into());
    }
    let screen = ui::campaign::launch(Game::resume(&path)?, &mut app);
    show(app, screen)
}

pub fn edit(map: Option<PathBuf>, display: &Display) -> Result<(), Failure> {
    let app = app(display);
    let editor = Editor::open(map, &app).map_err(Failure::Report)?;
    show(app, Box::new(editor))
}
