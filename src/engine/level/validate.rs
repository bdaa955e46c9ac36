//! What must hold before a level can be played at all.

use super::fault::{Fault, Faults, quoted, suggest};
use super::keys;
use super::script::THIEF;
use super::{Level, MAX_ACTORS, MAX_WAYPOINTS, Table, ZoneKind, clues, floors, objectives, wiring};
use crate::content::{Ground, Thing, Tile, Watch};
use crate::engine::grid::Pos;
use std::collections::BTreeSet;
use strum::VariantArray;

type Check = fn(&Level, &mut Faults);

/// Each check, with the tables that it rests on.
const CHECKS: [(&[Table], Check); 8] = {
    use Table::*;
    [
        (&[Zone], guards),
        (&[Light], night),
        (&[], floors::check),
        (&[Objective, Guard], objectives::check),
        (&[Note, Conversation, Guard], clues::check),
        (&[Guard], keys::check),
        (&[Zone], zones),
        (&[Node, Guard, Zone, Light, Note, Conversation, Key], wiring::check),
    ]
};

/// The faults for which a file with this level in it would be refused.
pub fn validate(level: &Level) -> Vec<Fault> {
    let mut faults = Faults::default();
    playable(level, &mut faults);
    faults.list
}

pub(super) fn playable(level: &Level, faults: &mut Faults) {
    if level.start.is_none() && faults.can_trust(&[]) {
        let help = "draw `@` where he starts, or use --furnish to add what the layout lacks";
        faults.add(|| Fault::error("the map has no thief", help).on_tile(Pos::default()));
    }
    consistent(level, faults);
}

/// Everything but having a thief.
pub(super) fn consistent(level: &Level, faults: &mut Faults) {
    if level.guards.len() + usize::from(level.start.is_some()) > MAX_ACTORS {
        let last = level.guards.len() - 1;
        let fault = too_many_actors().in_field(Table::Guard, last, "at");
        return faults.add(|| fault.on_tile(level.guards[last].at));
    }
    if let Some(start) = level.start.filter(|&start| !level.tiles.at(start).is_walkable()) {
        let message = format!("the thief starts in {}", describe(level.tiles.at(start)));
        faults.add(|| Fault::error(message, "move him onto open floor").on_tile(start));
    }
    for (tables, check) in CHECKS {
        if faults.can_trust(tables) {
            check(level, faults);
        }
    }
}

pub(super) fn too_many_actors() -> Fault {
    let help = format!("the limit is {MAX_ACTORS}, counting the thief");
    Fault::error("the map has too many actors", help)
}

/// A tile in a sentence, after "in" or "on".
pub(super) fn describe(tile: Tile) -> String {
    match (tile.ground, tile.thing) {
        (Ground::Void, _) => "the void outside the map".into(),
        (ground, Thing::Nothing) => ground.to_string(),
        (_, thing) => format!("the {}", thing.label()),
    }
}

fn guards(level: &Level, faults: &mut Faults) {
    let mut taken: BTreeSet<Pos> = level.start.into_iter().collect();
    let mut names = BTreeSet::from([THIEF]);
    for (index, guard) in level.guards.iter().enumerate() {
        let mut blame = |key: &str, message: String, help: String| {
            faults.add(|| {
                Fault::error(message, help).in_field(Table::Guard, index, key).on_tile(guard.at)
            });
        };
        let (kind, tile) = (guard.kind, level.tiles.at(guard.at));
        let elsewhere = || "put him on free floor; positions are [x, y], counted from 0".into();
        if !tile.is_walkable() {
            blame("at", format!("the {kind} stands in {}", describe(tile)), elsewhere());
        } else if !taken.insert(guard.at) {
            blame("at", format!("the {kind} shares a tile with someone else"), elsewhere());
        }
        if guard.timetable.len() > Watch::VARIANTS.len() {
            blame(
                "timetable",
                "the timetable has more places than the night has watches".into(),
                "give at most four, one for each watch".into(),
            );
        }
        if guard.asleep && !(kind.row().rules)().person {
            blame("asleep", format!("a {kind} never sleeps"), "remove `asleep`".into());
        } else if guard.asleep && guard.route.iter().flatten().any(|&stop| stop != guard.at) {
            let help = "remove one of the two, or send him to a bed with a `timetable`";
            blame("asleep", "he cannot both sleep and walk a `route`".into(), help.into());
        }
        if let Some(name) = &guard.name
            && !names.insert(name)
        {
            blame("name", format!("the name {} is taken", quoted(name)), "choose another".into());
        }
        if let Some(name) = guard.boundary.as_deref().filter(|name| level.zone(name).is_none()) {
            let message = format!("there is no zone {}", quoted(name));
            blame("boundary", message, suggest_zone(level, name));
        }
    }
}

fn night(level: &Level, faults: &mut Faults) {
    let Some(night) = &level.night else { return };
    let mut blame = |key: &str, at: Pos, wanted: &str| {
        let message = format!("{at} is {}, not {wanted}", describe(level.tiles.at(at)));
        let help = "positions are [x, y], counted from 0";
        faults.add(|| Fault::error(message, help).in_field(Table::Night, 0, key).on_tile(at));
    };
    let lights: BTreeSet<Pos> = level.lights.iter().map(|light| light.at).collect();
    for &at in night
        .lamps
        .iter()
        .filter(|&at| level.tiles.at(*at).thing != Thing::Torch && !lights.contains(at))
    {
        blame("lamps", at, "a torch or a light");
    }
    for &at in night.doors.iter().filter(|&&at| level.tiles.at(at).thing != Thing::ClosedDoor) {
        blame("doors", at, "a shut door with no lock");
    }
}

pub(super) fn suggest_zone(level: &Level, name: &str) -> String {
    suggest(name, level.zones.iter().map(|zone| zone.name.as_str()).filter(|name| !name.is_empty()))
}

fn zones(level: &Level, faults: &mut Faults) {
    if level.waypoint_count() > MAX_WAYPOINTS {
        let last = level.zones.iter().rposition(|zone| zone.kind == ZoneKind::Navigation);
        let help = format!("the limit is {MAX_WAYPOINTS} in all zones, counting their entries");
        let fault = Fault::error("the map has too many waypoints", help);
        faults.add(|| fault.in_field(Table::Zone, last.unwrap_or(0), "waypoints"));
    }
    let mut names = BTreeSet::new();
    for (index, zone) in level.zones.iter().enumerate() {
        let blame = |key, message: String, help: &str| {
            Fault::error(message, help).in_field(Table::Zone, index, key)
        };
        if !zone.name.is_empty() && !names.insert(&zone.name) {
            let message = format!("a second zone is named {}", quoted(&zone.name));
            faults.add(|| blame("name", message, "choose another name"));
        }
        for (key, points) in [("waypoints", &zone.waypoints), ("entries", &zone.entries)] {
            if zone.kind != ZoneKind::Navigation && !points.is_empty() {
                let message = format!("only a navigation zone has {key}");
                faults.add(|| blame(key, message, "add kind = \"navigation\", or remove them"));
            } else if let Some(&stray) = points.iter().find(|&&point| !zone.area.contains(point)) {
                let message = format!("{stray} is outside the zone");
                faults.add(|| blame(key, message, "move it in, or widen the zone").on_tile(stray));
            }
        }
    }
}
