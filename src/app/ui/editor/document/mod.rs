//! The level being edited, its history, and every kind of edit. Nothing here knows of screens.

pub mod additions;
pub mod floors;
pub mod frame;
pub mod items;
pub mod paint;
pub mod script;
pub mod shapes;
pub mod terrain;
#[cfg(test)]
mod tests;

use crate::engine::level::Level;
use std::collections::VecDeque;

/// History is kept up to this many tiles in all: thousands of steps, or thirty on the largest map.
const HISTORY_TILES: usize = 32 << 20;
/// What a step is taken to weigh beyond its tiles.
const STEP_TILES: usize = 8 << 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stroke {
    #[default]
    None,
    Begun,
    /// It has its step in the history, which further edits join.
    Recorded,
}

#[derive(Debug, Default)]
pub struct Document {
    level: Level,
    past: VecDeque<Level>,
    future: Vec<Level>,
    stroke: Stroke,
    revision: u64,
}

impl Document {
    pub fn new(level: Level) -> Document {
        Document { level, ..Document::default() }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Differs after every change, an undo included.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes one step of history, unless nothing changes.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Level) -> T) -> T {
        let before = self.level.clone();
        let result = change(&mut self.level);
        if self.level == before {
            return result;
        }
        self.revision += 1;
        self.future.clear();
        if self.stroke != Stroke::Recorded {
            let room = HISTORY_TILES / (before.tiles.bounds().area() + STEP_TILES);
            self.past.drain(..(self.past.len() + 1).saturating_sub(room).min(self.past.len()));
            self.past.push_back(before);
        }
        if self.stroke == Stroke::Begun {
            self.stroke = Stroke::Recorded;
        }
        result
    }

    /// Edits from now until [`Document::end_stroke`] are undone together.
    pub fn begin_stroke(&mut self) {
        self.stroke = Stroke::Begun;
    }

    pub fn end_stroke(&mut self) {
        self.stroke = Stroke::None;
    }

    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop_back() else { return false };
        let later = self.swap(earlier);
        self.future.push(later);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(later) = self.future.pop() else { return false };
        let earlier = self.swap(later);
        self.past.push_back(earlier);
        true
    }

    fn swap(&mut self, level: Level) -> Level {
        self.end_stroke();
        self.revision += 1;
        std::mem::replace(&mut self.level, level)
    }
}
