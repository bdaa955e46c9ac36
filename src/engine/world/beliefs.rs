//! How a guard believes the place to differ from the way it should be.

use crate::content::Thing;
use crate::engine::grid::Pos;
use crate::engine::world::Network;
use serde::{Deserialize, Serialize};

/// What he last saw at a place, or was told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub at: Pos,
    pub thing: Thing,
    /// When it was seen. Of two accounts the later wins.
    pub turn: u32,
}

impl Note {
    /// Doors swing all night, and nobody remarks on it.
    pub fn is_worth_telling(&self) -> bool {
        !matches!(self.thing, Thing::OpenDoor | Thing::ClosedDoor)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Beliefs {
    /// Sorted by place.
    notes: Vec<Note>,
    /// The smoke that he can see.
    pub smoke: Vec<Pos>,
    /// What he has learned tonight of where the thief hides.
    pub lore: Option<Box<Network>>,
}

impl Beliefs {
    pub fn is_empty(&self) -> bool {
        self.notes.is_empty() && self.smoke.is_empty() && self.lore.is_none()
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub fn about(&self, at: Pos) -> Option<Note> {
        let index = self.notes.binary_search_by_key(&at, |note| note.at).ok()?;
        Some(self.notes[index])
    }

    /// Takes a note in, unless he has a later one of that place.
    pub fn learn(&mut self, note: Note) {
        match self.notes.binary_search_by_key(&note.at, |known| known.at) {
            Ok(index) if self.notes[index].turn <= note.turn => self.notes[index] = note,
            Ok(_) => {}
            Err(index) => self.notes.insert(index, note),
        }
    }

    pub fn forget(&mut self, at: Pos) {
        self.notes.retain(|note| note.at != at);
    }
}
