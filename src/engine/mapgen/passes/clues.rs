//! Notes and talk that state facts of this very level.

use strum::VariantArray;

use super::loot;
use crate::content::{
    Abilities, Access, ClueKind, Ground, GuardKind, JobKind, PlaceRow, Thing, Tile,
};
use crate::engine::grid::Pos;
use crate::engine::level::Clue;
use crate::engine::mapgen::briefing::room_name;
use crate::engine::mapgen::draft::{Draft, STEP};
use crate::engine::mapgen::room::Room;
use crate::engine::rng::Rng;

/// `None` if a strongroom's key cannot be hidden, or told of.
pub fn plant(draft: &mut Draft, place: &PlaceRow, way: &[Pos]) -> Option<()> {
    let mut rng = draft.rng("clues");
    let mut kinds = ClueKind::VARIANTS.to_vec();
    rng.shuffle(&mut kinds);
    kinds.sort_by_key(|&kind| (kind != ClueKind::StrongroomKey, kind != ClueKind::Masker));
    let mut rooms = rooms_for_notes(draft, way, &mut rng)?.into_iter();
    let notes = draft.recipe.notes + usize::from(draft.level.has(Thing::IronDoor));
    for kind in kinds {
        let marks = marks(kind, draft, &mut rng);
        let Some(name) = marks.first().and_then(|&first| room_name(draft, first, place)) else {
            continue;
        };
        let key = (kind == ClueKind::StrongroomKey).then(|| marks[0]);
        let clue = |at, text: &str| Clue {
            at,
            text: text.replace("{}", &name),
            marks: marks[usize::from(key.is_some())..].to_vec(),
            key,
        };
        if draft.level.notes.len() < notes {
            let at = rooms.find_map(|room| {
                draft.put_on_any(loot::keeping_places(draft, room, &mut rng), Thing::Note)
            });
            draft.level.notes.extend(at.map(|at| clue(at, kind.row().note)));
        } else if let Some(talk) = kind.row().talk
            && draft.level.conversations.len() < draft.recipe.talks
        {
            // The proof finds a better speaker, once it knows who meets whom.
            let speaker =
                draft.level.guards.iter().find(|guard| guard.kind == GuardKind::Watchman)?;
            draft.level.conversations.push(clue(speaker.at, talk));
        }
    }
    (draft.level.has(Thing::IronDoor) == draft.level.notes.iter().any(|note| note.key.is_some()))
        .then_some(())
}

/// Rooms on this side of every lock, those near the first part of his way first.
fn rooms_for_notes(draft: &Draft, way: &[Pos], rng: &mut Rng) -> Option<Vec<Room>> {
    let open = draft.reach(&[draft.level.start?], u32::MAX, Abilities::THIEF - Abilities::UNLOCK);
    let near = draft.reach(&way[..way.len() / 3], u32::MAX, Abilities::THIEF);
    let mut rooms = draft.rooms.clone();
    rooms.retain(|room| {
        !matches!(room.row().access, Access::Inner | Access::Open) && room.row().wealth > 0
    });
    rooms.retain(|room| {
        room.tiles().filter(|&pos| draft.is_bare(pos)).all(|pos| open.cost(pos).is_some())
    });
    rooms.sort_by_cached_key(|room| {
        room.tiles()
            .filter_map(|pos| near.cost(pos))
            .min()
            .map(|cost| cost / STEP + rng.below(12) as u32)
    });
    Some(rooms)
}

/// The places that a kind of clue would mark here. With none, it is not so of this level.
fn marks(kind: ClueKind, draft: &Draft, rng: &mut Rng) -> Vec<Pos> {
    let level = &draft.level;
    let mut one_of = |places: Vec<Pos>| Vec::from_iter(rng.pick(&places));
    let all = |thing| level.find(thing).collect::<Vec<Pos>>();
    let is_inner = |pos| {
        draft.room_at(pos).is_some_and(|room| draft.rooms[room].row().access == Access::Inner)
    };
    let night = level.night.clone().unwrap_or_default();
    let of_kind = |kind| level.guards.iter().filter(move |guard| guard.kind == kind);
    let is_on_boards =
        |pos: &Pos| pos.sides().iter().any(|&side| draft.tile(side) == Tile::bare(Ground::Boards));
    match kind {
        ClueKind::StrongroomKey => {
            let Some(door) = level.find(Thing::IronDoor).next() else { return Vec::new() };
            let reach = draft.reach(&Vec::from_iter(level.start), u32::MAX, Abilities::THIEF);
            let is_fit = |&pos: &Pos| {
                draft.tile(pos).thing.hides()
                    && !draft.floors.same(pos, door)
                    && draft.indoors_at(pos).is_some()
            };
            let hiding_place = one_of(reach.reached().iter().copied().filter(is_fit).collect());
            hiding_place.into_iter().flat_map(|at| [at, door]).collect()
        }
        ClueKind::Masker => one_of(
            [all(Thing::Clock), all(Thing::Machine)]
                .concat()
                .into_iter()
                .filter(is_on_boards)
                .collect(),
        ),
        ClueKind::KeyHolder => {
            let holder =
                level.guards.iter().find(|guard| guard.key).and_then(|guard| guard.route.clone());
            one_of(holder.unwrap_or_default().into_iter().filter(|&stop| !is_inner(stop)).collect())
        }
        ClueKind::SpareKey => one_of(all(Thing::Key)),
        ClueKind::LookIn => {
            let is_missable = level.second_act
                && level
                    .jobs()
                    .first()
                    .is_some_and(|job| job.kind.row().cry.is_some() && job.kind != JobKind::Lift);
            let is_a_stop = |stand: &Pos| {
                of_kind(GuardKind::Watchman)
                    .any(|guard| guard.route.iter().flatten().any(|stop| stop == stand))
            };
            Vec::from_iter(draft.prize().filter(|stand| is_missable && is_a_stop(stand)))
        }
        ClueKind::Lamps => one_of(night.lamps),
        ClueKind::Doors => one_of(night.doors),
        ClueKind::Bedtime => {
            of_kind(GuardKind::Owner).filter_map(|owner| owner.timetable.get(2).copied()).collect()
        }
        ClueKind::Sleepers => of_kind(GuardKind::Sleeper).map(|sleeper| sleeper.at).collect(),
        ClueKind::Bell => all(Thing::Bell),
        ClueKind::CreakingStair => one_of(draft.floors.stairs().filter(is_on_boards).collect()),
        ClueKind::Shortcut => all(Thing::BoltedDoor),
        ClueKind::Loot => {
            let is_found = |&pos: &Pos| !is_inner(pos);
            one_of(all(Thing::Loot).into_iter().filter(is_found).collect())
        }
    }
}
