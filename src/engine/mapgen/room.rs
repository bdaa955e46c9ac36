//! Rooms and yards, and what each purpose asks for in floor, furniture and light.

use crate::content::{Ground, Thing};
use crate::engine::grid::{Dir, Pos, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The floor, without the walls.
    pub area: Rect,
    pub purpose: RoomKind,
    /// The side whose corners are cut off, as in an apse or a bow.
    pub rounded: Option<Dir>,
}

impl Room {
    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        self.area.tiles().filter(move |&pos| !self.is_cut_off(pos))
    }

    fn is_cut_off(self, pos: Pos) -> bool {
        let Some(rounded) = self.rounded else { return false };
        let to_edge = |side: Dir| match side {
            Dir::North => pos.y - self.area.min.y,
            Dir::South => self.area.max.y - pos.y,
            Dir::West => pos.x - self.area.min.x,
            _ => self.area.max.x - pos.x,
        };
        let [left, right] = [-2, 2].map(|eighths| to_edge(rounded.turned(eighths)));
        to_edge(rounded) + left.min(right) < ((left + right) / 2).min(2)
    }

    pub fn decor(self) -> Decor {
        self.purpose.decor()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomKind {
    Vault,
    Passage,
    Hall,
    Gatehouse,
    Courtyard,
    Parlour,
    Dining,
    Library,
    Bedroom,
    Study,
    Kitchen,
    Store,
    Guardroom,
    Works,
    Wheelhouse,
    Forge,
    Workshop,
    Office,
    Warehouse,
    Nave,
    Crossing,
    Chancel,
    Cloister,
    Chapel,
    Refectory,
    Dormitory,
    Scriptorium,
    Deck,
    Cabin,
    Forecourt,
    Drive,
    Parterre,
    Orchard,
    Graveyard,
    Yard,
    Alley,
    Quay,
    Pier,
    /// Part of somebody else's layout.
    Unknown,
}

/// How a room joins the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Any of these may turn out to be the vault.
    Private,
    /// Has a door to the outside.
    Trade,
    /// Opens onto every neighbour.
    Through,
    /// Opens onto every neighbour and the outside.
    Public,
    /// Has no walls.
    Open,
}

/// What stands in the middle of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Centrepiece {
    Bare,
    Strongroom,
    Colonnade,
    Pews,
    Arcade,
    Fountain,
    LongTable,
    Desk,
    Rug,
    Altar,
    Shelves,
    Beds,
    Benches,
    Cargo,
    Machines,
    Furnace,
    Race,
    Masts,
    Hedges,
    Trees,
    Tombs,
}

#[derive(Clone, Copy, Debug)]
pub struct Decor {
    pub access: Access,
    pub floor: Ground,
    pub layout: Centrepiece,
    /// The chance of each torch, in percent.
    pub light: i32,
    /// Tiles from one window to the next; 0 for none.
    pub windows: usize,
    /// How likely it is to hold loot, from 0 to 3.
    pub wealth: i32,
    /// What stands against the walls.
    pub lining: &'static [Thing],
}

impl RoomKind {
    #[rustfmt::skip]
    pub fn decor(self) -> Decor {
        use Access::{Open, Private, Public, Through, Trade};
        use Ground::{Boards, Carpet, Grass, Gravel, Stone};
        use Centrepiece as L;
        use Thing::{Bush, Crate, Seat, Table, Wardrobe};
        let (access, floor, layout, light, windows, wealth, lining): (_, _, _, _, _, _, &[Thing]) = match self {
            Self::Vault       => (Private, Stone,  L::Strongroom,  0, 0, 3, &[Wardrobe, Crate, Table]),
            Self::Passage     => (Through, Boards, L::Bare,       45, 5, 0, &[]),
            Self::Hall        => (Public,  Stone,  L::Colonnade, 100, 4, 1, &[Seat, Table]),
            Self::Gatehouse   => (Public,  Stone,  L::Bare,      100, 0, 0, &[Seat]),
            Self::Courtyard   => (Through, Gravel, L::Fountain,   60, 0, 0, &[Bush, Bush, Bush, Bush]),
            Self::Parlour     => (Private, Boards, L::Rug,        70, 3, 3, &[Seat, Table, Wardrobe]),
            Self::Dining      => (Private, Carpet, L::LongTable,  80, 4, 3, &[Wardrobe]),
            Self::Library     => (Private, Carpet, L::Shelves,    45, 5, 2, &[Seat, Table]),
            Self::Bedroom     => (Private, Carpet, L::Beds,       20, 4, 3, &[Wardrobe, Seat]),
            Self::Study       => (Private, Carpet, L::Desk,       55, 4, 3, &[Wardrobe, Seat]),
            Self::Kitchen     => (Trade,   Stone,  L::Benches,    85, 5, 1, &[Crate, Wardrobe]),
            Self::Store       => (Private, Stone,  L::Cargo,       5, 0, 1, &[Crate, Wardrobe, Crate]),
            Self::Guardroom   => (Trade,   Stone,  L::Desk,      100, 5, 2, &[Seat, Wardrobe]),
            Self::Works       => (Public,  Boards, L::Machines,   75, 4, 1, &[Crate, Table, Wardrobe]),
            Self::Wheelhouse  => (Public,  Boards, L::Race,       20, 0, 0, &[]),
            Self::Forge       => (Trade,   Stone,  L::Furnace,     0, 5, 2, &[Crate, Table, Crate]),
            Self::Workshop    => (Private, Boards, L::Benches,    50, 4, 2, &[Wardrobe, Crate]),
            Self::Office      => (Private, Boards, L::Desk,       65, 4, 3, &[Wardrobe, Table]),
            Self::Warehouse   => (Public,  Boards, L::Cargo,      40, 7, 2, &[Crate, Wardrobe, Table]),
            Self::Nave        => (Public,  Stone,  L::Pews,       60, 4, 1, &[]),
            Self::Crossing    => (Public,  Stone,  L::Colonnade,  80, 6, 1, &[Wardrobe]),
            Self::Chancel     => (Through, Carpet, L::Altar,     100, 3, 3, &[Seat, Seat]),
            Self::Cloister    => (Public,  Stone,  L::Arcade,      40, 0, 0, &[Seat]),
            Self::Chapel      => (Private, Stone,  L::Altar,      70, 4, 3, &[Wardrobe]),
            Self::Refectory   => (Trade,   Stone,  L::LongTable,  70, 4, 2, &[Wardrobe]),
            Self::Dormitory   => (Private, Boards, L::Beds,       10, 4, 1, &[Wardrobe]),
            Self::Scriptorium => (Private, Stone,  L::Benches,    60, 3, 3, &[Wardrobe]),
            Self::Deck        => (Public,  Boards, L::Masts,      70, 2, 1, &[Crate]),
            Self::Cabin       => (Private, Carpet, L::Desk,       60, 3, 3, &[Wardrobe]),
            Self::Forecourt   => (Open,    Gravel, L::Fountain,   70, 0, 0, &[Bush, Bush]),
            Self::Drive       => (Open,    Gravel, L::Bare,       50, 0, 0, &[]),
            Self::Parterre    => (Open,    Grass,  L::Hedges,     15, 0, 1, &[Seat]),
            Self::Orchard     => (Open,    Grass,  L::Trees,       0, 0, 0, &[]),
            Self::Graveyard   => (Open,    Grass,  L::Tombs,      20, 0, 1, &[]),
            Self::Yard        => (Open,    Gravel, L::Cargo,      55, 0, 1, &[]),
            Self::Alley       => (Open,    Stone,  L::Bare,       20, 0, 0, &[Crate]),
            Self::Quay        => (Open,    Stone,  L::Bare,       60, 0, 0, &[Crate, Crate, Crate, Table]),
            Self::Pier        => (Open,    Boards, L::Bare,       25, 0, 1, &[]),
            Self::Unknown     => (Open,    Stone,  L::Bare,       45, 0, 2, &[Wardrobe, Table]),
        };
        Decor { access, floor, layout, light, windows, wealth, lining }
    }
}
