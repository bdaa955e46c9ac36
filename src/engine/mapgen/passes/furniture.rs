//! Furniture from each room's templates, and the hiding places that a room is left without.

use crate::content::{Ground, Thing};
use crate::engine::grid::Pos;
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::templates::{Piece, TEMPLATES};

/// A room gets one piece of its lining for so many tiles of floor.
const FLOOR_PER_PIECE: usize = 9;
/// Its lining is repeated once for so many tiles of its side.
const WALL_PER_SET: usize = 7;
/// Few machines run by night, which leaves quiet corners.
const MACHINE_SPACING: i32 = 11;

pub fn arrange(draft: &mut Draft) {
    let (mut rng, mut running) = (draft.rng("furniture"), Vec::<Pos>::new());
    for room in draft.rooms.clone() {
        let suits = TEMPLATES
            .iter()
            .filter(|template| template.kinds.contains(&room.kind) && template.fits(room.area));
        // A larger template is likelier, so that a large room is seldom bare.
        let Some(template) = suits.max_by_key(|template| rng.below(100 * (template.size() + 10)))
        else {
            continue;
        };
        for (pos, piece) in template.lay(room.area, &mut rng) {
            match piece {
                _ if draft.room_at(pos).is_none_or(|own| draft.rooms[own].area != room.area) => {}
                Piece::Floor => {}
                Piece::Ground(ground) => pave(draft, pos, ground),
                Piece::KeepingPlace => draft.keeping_places.push(pos),
                Piece::PlaceOfHonour => draft.places_of_honour.push(pos),
                Piece::Thing(Thing::Machine)
                    if running.iter().any(|other| other.distance(pos) <= MACHINE_SPACING) =>
                {
                    draft.put(pos, Thing::IdleMachine);
                }
                Piece::Thing(Thing::Machine) => {
                    running.extend(draft.put_on_any([pos], Thing::Machine))
                }
                Piece::Thing(thing) => _ = draft.put(pos, thing),
            }
        }
    }
}

fn pave(draft: &mut Draft, pos: Pos, ground: Ground) {
    let spoils_price = ground == Ground::Carpet
        && draft.tile(pos).ground == Ground::Boards
        && draft.way_at(pos).is_some();
    let cuts_way = ground == Ground::Water && !(draft.is_free(pos) && draft.can_be_passed(pos));
    if draft.is_bare(pos) && !spoils_price && !cuts_way {
        draft.set_ground(pos, ground);
    }
}

pub fn line_walls(draft: &mut Draft) {
    let mut rng = draft.rng("lining");
    for room in draft.rooms.clone() {
        let mut spots = draft.spots_in(room, &mut rng).into_iter();
        let (mut lining, floor) = (room.row().lining.to_vec(), room.area.area());
        lining.retain(|&thing| room.tiles().all(|pos| draft.tile(pos).thing != thing));
        let pieces =
            (floor / FLOOR_PER_PIECE).min(lining.len() * (1 + floor.isqrt() / WALL_PER_SET));
        for &thing in lining.iter().cycle().take(pieces) {
            draft.put_on_any(spots.by_ref(), thing);
        }
    }
}
