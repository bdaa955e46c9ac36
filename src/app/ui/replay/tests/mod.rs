mod browsing;
mod fuzz;
mod recording;
mod showcases;
mod watching;

use super::ReplayScreen;
use crate::app::store::save::{Game, Replay};
use crate::app::ui::driver::Driver;
use crate::app::ui::play::PlayScreen;
use crate::app::ui::{App, Screen};

fn launch(game: Game, _: &mut App) -> Box<dyn Screen> {
    Box::new(PlayScreen::new(game, None))
}

fn watch(replay: Replay) -> Driver {
    Driver::new(ReplayScreen::new(replay, launch).unwrap())
}
