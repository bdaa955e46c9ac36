//! The parts that a building is put together from.

use super::RoomKind;

/// How a part is made into rooms.
#[derive(Clone, Copy)]
pub enum Division {
    /// A row of the place's rooms, with a passage if it is deep enough.
    Rooms,
    Whole(RoomKind),
    /// One of the place's rooms, with its corners cut off.
    Round,
}

pub struct PartRow {
    /// The least and the most from wall to wall, the long way and the short.
    pub length: (i32, i32),
    pub depth: (i32, i32),
    pub division: Division,
}

table! {
    pub enum Part: PartRow {
        Wing      { length: (10, 15), depth: (5, 6), division: Division::Rooms }
        Range     { length: (11, 16), depth: (8, 8), division: Division::Rooms }
        Gallery   { length: (10, 15), depth: (4, 4), division: Division::Whole(RoomKind::Gallery) }
        Tower     { length: (7, 8),   depth: (7, 8), division: Division::Round }
        Court     { length: (8, 10),  depth: (6, 8), division: Division::Whole(RoomKind::Courtyard) }
        Hall      { length: (9, 13),  depth: (6, 8), division: Division::Whole(RoomKind::Hall) }
        Works     { length: (10, 14), depth: (6, 8), division: Division::Whole(RoomKind::Works) }
        Forge     { length: (7, 9),   depth: (6, 7), division: Division::Whole(RoomKind::Forge) }
        Warehouse { length: (10, 14), depth: (6, 8), division: Division::Whole(RoomKind::Warehouse) }
        Alley     { length: (9, 13),  depth: (3, 3), division: Division::Whole(RoomKind::Alley) }
        Refectory { length: (10, 13), depth: (6, 6), division: Division::Whole(RoomKind::Refectory) }
    }
}
