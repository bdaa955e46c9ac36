//! Kinds of room and yard, and what each asks for in floor and light. Their furniture is in `rooms.txt`.

use super::Ground::{self, Boards, Carpet, Grass, Gravel, Stone, Water};
use super::Thing::{self, Bush, Crate, Table, Wardrobe};
use Access::{Inner, Open, Private, Public, Through, Trade};

pub const ROOM_TEMPLATES: &str = include_str!("rooms.txt");

/// How a room joins the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It has only the doors that it is given, and no window.
    Inner,
    /// Any of these may be made into an inner room.
    Private,
    /// The household comes and goes through it.
    Trade,
    /// Opens onto every neighbour.
    Through,
    /// The same, and it is a busy place.
    Public,
    /// Has no walls.
    Open,
}

pub struct RoomRow {
    pub access: Access,
    pub floor: Ground,
    /// The chance of each torch, in percent.
    pub light: i32,
    /// Tiles from one window to the next; 0 for none.
    pub windows: usize,
    /// How likely it is to hold loot, from 0 to 3.
    pub wealth: i32,
    /// What is put against the walls, of those that its template lacks.
    pub lining: &'static [Thing],
    /// It has no ceiling.
    pub is_roofless: bool,
}

const fn room(
    access: Access,
    floor: Ground,
    light: i32,
    windows: usize,
    wealth: i32,
    lining: &'static [Thing],
) -> RoomRow {
    RoomRow { access, floor, light, windows, wealth, lining, is_roofless: matches!(access, Open) }
}

table! {
    pub enum RoomKind: RoomRow {
        Vault        { ..room(Inner,   Stone,    0, 0, 3, &[Wardrobe, Table]) }
        Closet       { ..room(Inner,   Carpet,   0, 0, 3, &[Wardrobe]) }
        Cabinet      { ..room(Inner,   Carpet,   0, 0, 2, &[Wardrobe]) }
        CountingRoom { ..room(Inner,   Stone,    0, 0, 3, &[Wardrobe, Table]) }
        PumpRoom     { ..room(Inner,   Boards,   0, 0, 0, &[Wardrobe]) }
        Gaol         { ..room(Inner,   Stone,    0, 0, 0, &[Table]) }
        Strongroom   { ..room(Inner,   Stone,    0, 0, 0, &[]) }
        Passage      { ..room(Through, Boards,  45, 5, 0, &[Table]) }
        Gallery      { ..room(Through, Boards,  60, 3, 2, &[Table, Table]) }
        Hall         { ..room(Public,  Stone,  100, 5, 1, &[Table]) }
        Courtyard    { is_roofless: true, ..room(Through, Gravel, 60, 0, 0, &[Bush, Bush]) }
        Parlour      { ..room(Private, Boards,  70, 4, 3, &[Table]) }
        DiningRoom   { ..room(Private, Carpet,  80, 4, 3, &[Table]) }
        Library      { ..room(Private, Carpet,  45, 5, 2, &[Table]) }
        Bedroom      { ..room(Private, Carpet,  20, 4, 3, &[Table]) }
        Study        { ..room(Private, Carpet,  55, 4, 3, &[Table]) }
        MusicRoom    { ..room(Private, Boards,  55, 4, 2, &[Table]) }
        Kitchen      { ..room(Trade,   Stone,   85, 5, 1, &[Table]) }
        Store        { ..room(Private, Stone,    5, 0, 1, &[Table, Crate]) }
        WineCellar   { ..room(Private, Stone,   20, 0, 2, &[Table]) }
        Guardroom    { ..room(Trade,   Stone,  100, 5, 2, &[Table, Table]) }
        Works        { ..room(Public,  Boards,  75, 5, 1, &[Table, Wardrobe]) }
        Wheelhouse   { ..room(Through, Boards,  20, 0, 0, &[]) }
        Forge        { ..room(Trade,   Stone,    0, 5, 2, &[Table]) }
        Workshop     { ..room(Private, Boards,  50, 4, 2, &[Table, Table]) }
        Office       { ..room(Private, Boards,  65, 4, 3, &[Table]) }
        Loft         { ..room(Private, Boards,  15, 5, 1, &[Table, Table]) }
        Warehouse    { ..room(Public,  Boards,  40, 7, 2, &[Wardrobe, Table]) }
        Alley        { is_roofless: true, ..room(Through, Stone, 20, 0, 0, &[]) }
        Nave         { ..room(Public,  Stone,   60, 5, 1, &[]) }
        Crossing     { ..room(Public,  Stone,   80, 6, 1, &[Table, Table]) }
        Transept     { ..room(Through, Stone,   40, 0, 2, &[Table]) }
        Chancel      { ..room(Through, Carpet, 100, 3, 3, &[]) }
        Cloister     { is_roofless: true, ..room(Public, Stone, 40, 0, 0, &[]) }
        Chapel       { ..room(Private, Stone,   70, 4, 3, &[Table]) }
        Refectory    { ..room(Trade,   Stone,   70, 4, 2, &[Wardrobe]) }
        Dormitory    { ..room(Private, Boards,  10, 4, 1, &[Table, Table]) }
        Scriptorium  { ..room(Private, Stone,   60, 3, 3, &[Table]) }
        Ossuary      { ..room(Private, Stone,   25, 0, 2, &[Table]) }
        Deck         { is_roofless: true, ..room(Public, Boards, 70, 3, 1, &[]) }
        Cabin        { ..room(Trade,   Carpet,  60, 3, 3, &[Wardrobe]) }
        Forecourt    { ..room(Open,    Gravel,  70, 0, 0, &[]) }
        Parterre     { ..room(Open,    Grass,   15, 0, 0, &[]) }
        Orchard      { ..room(Open,    Grass,    0, 0, 0, &[]) }
        Graveyard    { ..room(Open,    Grass,   20, 0, 0, &[]) }
        Yard         { ..room(Open,    Gravel,  55, 0, 0, &[]) }
        Pond         { ..room(Open,    Water,    0, 0, 0, &[]) }
        Quay         { ..room(Open,    Stone,   60, 0, 0, &[Crate, Table]) }
        Pier         { ..room(Open,    Boards,  25, 0, 0, &[]) }
        /// Part of somebody else's layout.
        Unknown      { ..room(Open,    Stone,   45, 0, 2, &[Wardrobe, Table]) }
    }
}
