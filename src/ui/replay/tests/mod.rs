mod browsing;
mod fuzz;
mod showcases;
mod watching;

use super::ReplayScreen;
use crate::store::save::{Game, Replay};
use crate::ui::driver::Driver;
use crate::ui::play::PlayScreen;
use crate::ui::{Context, Screen, Transition};

fn launch(game: Game, _: &mut Context) -> Box<dyn Screen> {
    Box::new(PlayScreen::new(game, |_, _| Transition::Pop))
}

fn watch(replay: Replay) -> Driver {
    Driver::new(ReplayScreen::new(replay, launch).unwrap())
}
