//! What the thief is told of a generated job.

use super::Preview;
use super::draft::Draft;
use super::passes::openings::Entrance;
use crate::content::{PlaceRow, RoomKind, Storey};
use crate::engine::grid::Pos;
use crate::engine::text::capitalised;
use std::collections::BTreeSet;

/// Such as "the library upstairs". A door is named by the room that it leads into.
pub fn room_name(draft: &Draft, pos: Pos, place: &PlaceRow) -> Option<String> {
    let room = draft.rooms
        [std::iter::once(pos).chain(pos.sides()).find_map(|pos| draft.indoors_at(pos))?];
    let name = if room.kind == RoomKind::Vault { place.vault.into() } else { room.kind.label() };
    Some(match room.storey {
        Storey::Upper => format!("the {name} upstairs"),
        Storey::Ground => format!("the {name}"),
        Storey::Cellar => format!("the {name} below"),
    })
}

pub fn write(draft: &Draft, job: &Preview, entrances: &[Entrance]) -> Option<String> {
    let (row, room) = (job.kind.row(), room_name(draft, draft.prize()?, job.place.row())?);
    let mut sentences =
        vec![row.order.replace("{}", &job.prize_name).replace("{room}", &room) + "."];
    if let Some(second) = &job.second {
        let brief = second.kind.row().brief.replace("{}", second.what.as_deref()?);
        sentences.push(if second.optional {
            format!("If you can, {brief}.")
        } else {
            format!("Also {brief}.")
        });
    }
    // One lesson at a time: the level's own, unless the job has one.
    sentences.push(if row.catch.is_empty() { draft.recipe.idea } else { row.catch }.into());
    if draft.recipe.maskers > 0 {
        let mut named = BTreeSet::new();
        for entrance in entrances {
            let side = side(entrance, entrances);
            let door = if named.insert(side.clone()) {
                capitalised(&side)
            } else {
                format!("Another {side}")
            };
            sentences.push(format!("{door} door: {}.", entrance.way.row().price));
        }
    }
    Some(sentences.join(" "))
}

/// Where a door lies from the middle of them all.
fn side(entrance: &Entrance, entrances: &[Entrance]) -> String {
    let sum = entrances.iter().fold(Pos::default(), |sum, other| sum + other.door);
    let count = entrances.len() as i32;
    let dir = Pos::new(sum.x / count, sum.y / count).dir_to(entrance.door);
    dir.unwrap_or_default().to_string().replace("the", "th-e").replace("thw", "th-w")
}
