use super::Error;
use crate::engine::grid::Pos;
use crate::engine::view;
use std::fmt;

/// What the thief knows on one turn, and no more. Places are `[x, y]`, from 0 at the top left.
pub struct View(pub(super) view::View);

/// A tile as the thief last saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// Its name in a map's `[legend]`, such as `boards`.
    pub ground: String,
    /// Such as `closed_door`, or `nothing`.
    pub thing: String,
    /// 0 to 100.
    pub light: i32,
    /// In sight now, rather than remembered.
    pub in_view: bool,
}

/// A guard in sight. The words are those that `lampblack sim` prints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guard {
    /// The same for the whole heist.
    pub id: usize,
    /// Such as `watchman`.
    pub kind: String,
    /// Where he is.
    pub at: [i32; 2],
    /// Where his next move ends.
    pub next: [i32; 2],
    /// Such as `west`.
    pub facing: String,
    /// Such as `calm`.
    pub alert: String,
}

/// Whether a command would get the thief noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    /// Not by any guard he knows of.
    Safe,
    /// It depends on something out of his sight.
    Maybe,
    /// A guard in sight would see or hear him.
    Noticed,
}

fn place(pos: Pos) -> [i32; 2] {
    [pos.x, pos.y]
}

impl View {
    /// The map's width and height.
    pub fn size(&self) -> [i32; 2] {
        [self.0.bounds.width(), self.0.bounds.height()]
    }

    /// Where the thief is.
    pub fn thief(&self) -> [i32; 2] {
        place(self.0.thief.at)
    }

    /// The number of blows that would kill him.
    pub fn health(&self) -> i32 {
        self.0.thief.health
    }

    /// Light, gait and weapon together, 0 to 100.
    pub fn visibility(&self) -> i32 {
        self.0.thief.visibility
    }

    /// `None` for a place that he has not seen, or that is off the map.
    pub fn tile(&self, at: [i32; 2]) -> Option<Tile> {
        let view::Cell { tile, light, in_view, .. } = self.0.cell(Pos::try_from(at).ok()?)?;
        Some(Tile {
            ground: tile.ground.to_string(),
            thing: tile.thing.to_string(),
            light,
            in_view,
        })
    }

    /// The guards in sight.
    pub fn guards(&self) -> Vec<Guard> {
        let shown = |guard: &view::GuardView| Guard {
            id: guard.id,
            kind: guard.kind.to_string(),
            at: place(guard.at),
            next: place(guard.next),
            facing: guard.facing.to_string(),
            alert: guard.alert.to_string(),
        };
        self.0.guards.iter().map(shown).collect()
    }

    /// The warning that the screen would give before a command.
    pub fn risk(&self, command: &str) -> Result<Risk, Error> {
        Ok(match self.0.forecast(command.parse().map_err(Error::new)?).risk {
            view::Risk::Safe => Risk::Safe,
            view::Risk::Maybe => Risk::Maybe,
            view::Risk::Noticed => Risk::Noticed,
        })
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("thief", &self.thief()).finish_non_exhaustive()
    }
}
