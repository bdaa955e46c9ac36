//! Things placed for what they do: maskers, the bell, arrow racks and guards' anchors.

use crate::content::{Abilities, Access, Ground, GuardKind, RoomKind, Thing, WayKind};
use crate::engine::grid::Pos;
use crate::engine::level::{Anchor, AnchorKind};
use crate::engine::mapgen::draft::Draft;
use crate::engine::mapgen::room::Room;

/// A masker this near already covers a floor.
const MASKED_WITHIN: i32 = 7;
/// A room with so many tiles of bare boards is loud.
const LOUD_TILES: usize = 8;

/// A masker in each of the loud rooms nearest the prize that has none, on the dark way first.
pub fn place_maskers(draft: &mut Draft, prize: Pos, masker: Thing) -> Option<()> {
    let mut rng = draft.rng("maskers");
    let mut maskers: Vec<Pos> = draft.level.find(Thing::Machine).collect();
    let loud_tiles =
        |room: &Room| room.tiles().filter(|&pos| draft.tile(pos).ground == Ground::Boards).count();
    let mut rooms = draft.rooms.clone();
    rooms.retain(|room| {
        loud_tiles(room) >= LOUD_TILES && !matches!(room.row().access, Access::Inner | Access::Open)
    });
    rooms.sort_by_key(|room| {
        (room.way != Some(WayKind::Dark), draft.floors.steps(room.area.centre(), prize))
    });
    let wanted = maskers.len() / 2 + draft.recipe.maskers;
    for room in rooms {
        let is_masked = maskers.iter().any(|pos| pos.distance(room.area.centre()) <= MASKED_WITHIN);
        if maskers.len() < wanted && !is_masked {
            let spots = draft.spots_in(room, &mut rng);
            maskers.extend(draft.put_on_any(spots, masker));
        }
    }
    (wanted == 0 || !maskers.is_empty()).then_some(())
}

/// Where there are archers there is a bell, in a busy room near enough to the prize to run to.
pub fn hang_bell(draft: &mut Draft, prize: Pos) -> Option<()> {
    if draft.recipe.archers == 0 {
        return Some(());
    }
    let mut rng = draft.rng("bell");
    let mut rooms = draft.rooms.clone();
    rooms.retain(|room| {
        matches!(room.row().access, Access::Public | Access::Trade | Access::Through)
            && room.kind != RoomKind::Deck
    });
    rooms.sort_by_key(|room| (draft.floors.steps(room.area.centre(), prize) - 16).abs());
    let spots: Vec<Pos> =
        rooms.iter().take(3).flat_map(|&room| draft.spots_in(room, &mut rng)).collect();
    draft.put_on_any(spots, Thing::Bell).map(drop)
}

/// A rack and cover near each archer, and places to watch the exit from.
pub fn equip_posts(draft: &mut Draft) {
    let guards = draft.level.guards.clone();
    for archer in guards.iter().filter(|guard| guard.kind == GuardKind::Archer) {
        let mut spots = draft.spots_near(archer.at, 6);
        spots.retain(|spot| spot.steps(archer.at) >= 2);
        if draft.put_on_any(spots.iter().copied(), Thing::Rack).is_none() {
            // On a jetty or in a crowded room there is no space, so it goes further off or next door.
            let mover = Abilities::WADE | Abilities::OPEN;
            let mut further = draft.reach(&[archer.at], 14, mover).reached().to_vec();
            further.retain(|spot| spot.steps(archer.at) >= 2);
            draft.put_on_any(further, Thing::Rack);
        }
        anchor(draft, AnchorKind::Cover, &spots, None);
    }
    for exit in draft.level.exits() {
        let mut spots = draft.spots_near(exit, 5);
        spots.retain(|spot| spot.steps(exit) >= 3);
        if guards.iter().any(|guard| guard.kind == GuardKind::Stalker) {
            anchor(draft, AnchorKind::Hide, &spots, Some(exit));
        }
        if draft.recipe.squad > 0 {
            anchor(draft, AnchorKind::Lookout, &spots, Some(exit));
        }
    }
}

fn anchor(draft: &mut Draft, kind: AnchorKind, spots: &[Pos], watching: Option<Pos>) {
    if let Some(&at) = spots.iter().find(|&&pos| draft.is_free(pos)) {
        draft.keep_clear(at);
        let facing = watching.and_then(|pos| at.dir_to(pos));
        draft.level.anchors.push(Anchor { kind, at, facing });
    }
}
