//! Holds a level and rules from a save to the limits that a map file is held to.

use crate::grid::Pos;
use crate::level::{Level, MAX_ACTORS, MAX_LIGHT_RADIUS, MAX_LOUDNESS, MAX_SENSE};
use crate::sim::Setup;

/// The name of something that no game could have had, if there is one.
pub fn out_of_range(setup: &Setup) -> Option<String> {
    let senses = setup.rules.kinds.iter().flat_map(|kind| [kind.sight, kind.hearing]);
    let rule = setup.rules.out_of_range().or((!keen_enough(senses)).then_some("kinds"));
    let rule = rule.map(|name| format!("the rule `{name}`"));
    rule.or_else(|| in_level(&setup.level).map(|name| format!("the map's {name}")))
}

fn keen_enough(mut senses: impl Iterator<Item = u8>) -> bool {
    senses.all(|sense| i32::from(sense) <= MAX_SENSE)
}

fn in_level(level: &Level) -> Option<&'static str> {
    let inside = |pos: &Pos| level.tiles.contains(*pos);
    let senses = level.guards.iter().flat_map(|guard| [guard.sight, guard.hearing]).flatten();
    let mut waypoints = level.guards.iter().flat_map(|guard| &guard.route).flatten();
    let mut lanes = level.zones.iter().flat_map(|zone| zone.waypoints.iter().chain(&zone.entries));
    let lights = level.lights.iter().all(|light| {
        inside(&light.at) && light.brightness <= 100 && i32::from(light.radius) <= MAX_LIGHT_RADIUS
    });
    let sounds = level.sounds.iter().all(|sound| {
        inside(&sound.at) && sound.every > 0 && i32::from(sound.loudness) <= MAX_LOUDNESS
    });
    let checks = [
        ("start", level.start.as_ref().is_some_and(inside)),
        ("ambient light", level.ambient <= 100 && level.moon <= 100),
        ("number of guards", level.guards.len() <= MAX_ACTORS),
        ("place for a guard", level.guards.iter().all(|guard| inside(&guard.at))),
        ("sight or hearing", keen_enough(senses)),
        ("waypoint", waypoints.all(inside) && lanes.all(inside)),
        ("light", lights),
        ("sound", sounds),
        ("tag", level.tags.iter().all(|tag| inside(&tag.at))),
        ("anchor", level.anchors.iter().all(|anchor| inside(&anchor.at))),
    ];
    checks.into_iter().find(|(_, sound)| !sound).map(|(name, _)| name)
}
