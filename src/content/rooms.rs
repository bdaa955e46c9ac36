//! Kinds of room and yard, and what each asks for in floor, furniture and light.

use super::Ground::{self, Boards, Carpet, Grass, Gravel, Stone};
use super::Thing::{self, Bush, Crate, Seat, Table, Wardrobe};
use Access::{Open, Private, Public, Through, Trade};
use Centrepiece as C;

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

pub struct RoomRow {
    pub access: Access,
    pub floor: Ground,
    pub centrepiece: Centrepiece,
    /// The chance of each torch, in percent.
    pub light: i32,
    /// Tiles from one window to the next; 0 for none.
    pub windows: usize,
    /// How likely it is to hold loot, from 0 to 3.
    pub wealth: i32,
    /// What stands against the walls.
    pub lining: &'static [Thing],
}

const fn room(
    access: Access,
    floor: Ground,
    centrepiece: Centrepiece,
    light: i32,
    windows: usize,
    wealth: i32,
    lining: &'static [Thing],
) -> RoomRow {
    RoomRow { access, floor, centrepiece, light, windows, wealth, lining }
}

table! {
    pub enum RoomKind: RoomRow {
        Vault       { ..room(Private, Stone,  C::Strongroom,   0, 0, 3, &[Wardrobe, Crate, Table]) }
        Passage     { ..room(Through, Boards, C::Bare,        45, 5, 0, &[]) }
        Hall        { ..room(Public,  Stone,  C::Colonnade,  100, 4, 1, &[Seat, Table]) }
        Gatehouse   { ..room(Public,  Stone,  C::Bare,       100, 0, 0, &[Seat]) }
        Courtyard   { ..room(Through, Gravel, C::Fountain,    60, 0, 0, &[Bush, Bush, Bush, Bush]) }
        Parlour     { ..room(Private, Boards, C::Rug,         70, 3, 3, &[Seat, Table, Wardrobe]) }
        Dining      { ..room(Private, Carpet, C::LongTable,   80, 4, 3, &[Wardrobe]) }
        Library     { ..room(Private, Carpet, C::Shelves,     45, 5, 2, &[Seat, Table]) }
        Bedroom     { ..room(Private, Carpet, C::Beds,        20, 4, 3, &[Wardrobe, Seat]) }
        Study       { ..room(Private, Carpet, C::Desk,        55, 4, 3, &[Wardrobe, Seat]) }
        Kitchen     { ..room(Trade,   Stone,  C::Benches,     85, 5, 1, &[Crate, Wardrobe]) }
        Store       { ..room(Private, Stone,  C::Cargo,        5, 0, 1, &[Crate, Wardrobe, Crate]) }
        Guardroom   { ..room(Trade,   Stone,  C::Desk,       100, 5, 2, &[Seat, Wardrobe]) }
        Works       { ..room(Public,  Boards, C::Machines,    75, 4, 1, &[Crate, Table, Wardrobe]) }
        Wheelhouse  { ..room(Public,  Boards, C::Race,        20, 0, 0, &[]) }
        Forge       { ..room(Trade,   Stone,  C::Furnace,      0, 5, 2, &[Crate, Table, Crate]) }
        Workshop    { ..room(Private, Boards, C::Benches,     50, 4, 2, &[Wardrobe, Crate]) }
        Office      { ..room(Private, Boards, C::Desk,        65, 4, 3, &[Wardrobe, Table]) }
        Warehouse   { ..room(Public,  Boards, C::Cargo,       40, 7, 2, &[Crate, Wardrobe, Table]) }
        Nave        { ..room(Public,  Stone,  C::Pews,        60, 4, 1, &[]) }
        Crossing    { ..room(Public,  Stone,  C::Colonnade,   80, 6, 1, &[Wardrobe]) }
        Chancel     { ..room(Through, Carpet, C::Altar,      100, 3, 3, &[Seat, Seat]) }
        Cloister    { ..room(Public,  Stone,  C::Arcade,      40, 0, 0, &[Seat]) }
        Chapel      { ..room(Private, Stone,  C::Altar,       70, 4, 3, &[Wardrobe]) }
        Refectory   { ..room(Trade,   Stone,  C::LongTable,   70, 4, 2, &[Wardrobe]) }
        Dormitory   { ..room(Private, Boards, C::Beds,        10, 4, 1, &[Wardrobe]) }
        Scriptorium { ..room(Private, Stone,  C::Benches,     60, 3, 3, &[Wardrobe]) }
        Deck        { ..room(Public,  Boards, C::Masts,       70, 2, 1, &[Crate]) }
        Cabin       { ..room(Private, Carpet, C::Desk,        60, 3, 3, &[Wardrobe]) }
        Forecourt   { ..room(Open,    Gravel, C::Fountain,    70, 0, 0, &[Bush, Bush]) }
        Drive       { ..room(Open,    Gravel, C::Bare,        50, 0, 0, &[]) }
        Parterre    { ..room(Open,    Grass,  C::Hedges,      15, 0, 1, &[Seat]) }
        Orchard     { ..room(Open,    Grass,  C::Trees,        0, 0, 0, &[]) }
        Graveyard   { ..room(Open,    Grass,  C::Tombs,       20, 0, 1, &[]) }
        Yard        { ..room(Open,    Gravel, C::Cargo,       55, 0, 1, &[]) }
        Alley       { ..room(Open,    Stone,  C::Bare,        20, 0, 0, &[Crate]) }
        Quay        { ..room(Open,    Stone,  C::Bare,        60, 0, 0, &[Crate, Crate, Crate, Table]) }
        Pier        { ..room(Open,    Boards, C::Bare,        25, 0, 1, &[]) }
        /// Part of somebody else's layout.
        Unknown     { ..room(Open,    Stone,  C::Bare,        45, 0, 2, &[Wardrobe, Table]) }
    }
}
