//! A heist played without a screen. Recording costs time and memory, so it is done only when asked for.

use super::Game;
use crate::engine::sim::{Command, Heist, Refusal};
use crate::engine::world::Event;

pub enum Headless {
    Plain(Box<Heist>),
    Saving(Box<Game>),
}

impl Headless {
    pub fn heist(&self) -> &Heist {
        match self {
            Headless::Plain(heist) => heist,
            Headless::Saving(game) => game.heist(),
        }
    }

    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match self {
            Headless::Plain(heist) => heist.step(command),
            Headless::Saving(game) => game.step(command),
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Headless::Saving(game) = self { Some(game) } else { None }
    }
}
