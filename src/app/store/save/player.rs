//! A heist played without a screen. Recording costs time and memory, so it is done only when asked for.

use super::Game;
use crate::engine::sim::{Command, Heist, Refusal};
use crate::engine::world::Event;

pub enum Player {
    Plain(Box<Heist>),
    Saving(Box<Game>),
}

impl Player {
    pub fn heist(&self) -> &Heist {
        match self {
            Player::Plain(heist) => heist,
            Player::Saving(game) => game.heist(),
        }
    }

    pub fn step(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match self {
            Player::Plain(heist) => heist.step(command),
            Player::Saving(game) => game.step(command),
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Player::Saving(game) = self { Some(game) } else { None }
    }
}
