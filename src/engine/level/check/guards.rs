//! Whether each guard can walk his route, and wherever a script sends him.

use crate::content::{Abilities, Rules};
use crate::engine::grid::{Floors, Pos};
use crate::engine::level::fault::{Fault, Faults};
use crate::engine::level::script::Value;
use crate::engine::level::{Areas, GuardLimits, GuardSpec, Level, Table, ZoneKind, validate};
use std::collections::{BTreeMap, BTreeSet};

/// Where each sort of guard can go, worked out when first needed.
struct GuardReach<'a> {
    level: &'a Level,
    rules: Rules,
    limits: GuardLimits,
    floors: Floors,
    /// By his abilities, and whether he heeds zones.
    areas: BTreeMap<(u8, bool), Areas>,
}

impl GuardReach<'_> {
    fn joins(&mut self, guard: &GuardSpec, to: Pos, heeds_zones: bool) -> bool {
        let (tiles, limits, kind) = (&self.level.tiles, &self.limits, self.rules.kind(guard.kind));
        let mut abilities = Abilities::WALK;
        abilities.set(Abilities::WADE, guard.swims.unwrap_or(kind.swims));
        abilities.set(Abilities::OPEN | Abilities::UNLOCK | Abilities::CLIMB, kind.person);
        let enters = |pos| tiles.at(pos).admits(abilities) && (!heeds_zones || limits.admits(pos));
        let steps = |from, dir| {
            self.floors.step(from, dir).filter(|&to| !heeds_zones || limits.allows(from, to))
        };
        let areas = self.areas.entry((abilities.bits(), heeds_zones));
        areas.or_insert_with(|| Areas::new(tiles.bounds(), None, enters, steps)).join(guard.at, to)
    }

    fn judge(&mut self, guard: &GuardSpec, at: Pos) -> Option<Fault> {
        let kind = guard.kind;
        let boundary = guard.boundary.as_deref().and_then(|name| self.level.zone(name));
        let fault = if boundary.is_some_and(|zone| !zone.area.contains(at)) {
            let message = format!("{at} is outside the {kind}'s boundary");
            Fault::error(message, "move it in, or widen the zone")
        } else if self.joins(guard, at, !self.limits.is_empty()) {
            return None;
        } else if !self.joins(guard, at, false) {
            let tile = validate::describe(self.level.tiles.at(at));
            let help = format!("he starts at {}, and has no way to {tile} here", guard.at);
            Fault::error(format!("the {kind}'s waypoint {at} is out of reach"), help)
        } else if self.level.zones.iter().any(|zone| zone.kind == ZoneKind::Forbidden) {
            let message = format!("the {kind}'s route to {at} leads through a forbidden area");
            Fault::error(message, "move the waypoint, or leave a way round the zone")
        } else {
            let message =
                format!("the {kind}'s route to {at} strays from a navigation zone's waypoints");
            let help = "add the point to the zone's `waypoints`, or give the zone `entries`";
            Fault::error(message, help)
        };
        Some(fault.on_tile(at))
    }
}

pub fn routes(level: &Level, faults: &mut Faults) {
    let limits = GuardLimits::new(level);
    let mut reach = GuardReach {
        level,
        rules: Rules::default(),
        limits,
        floors: level.floor_map(),
        areas: BTreeMap::new(),
    };
    let mut walk = |guard: &GuardSpec, points: &[Pos], table, index, key| {
        let mut seen = BTreeSet::new();
        for &point in points.iter().filter(|&&point| seen.insert(point)) {
            if !faults.is_full()
                && let Some(fault) = reach.judge(guard, point)
            {
                faults.add(|| fault.in_field(table, index, key));
            }
        }
    };
    let mut named = BTreeMap::new();
    for (index, guard) in level.guards.iter().enumerate() {
        walk(guard, &[guard.at], Table::Guard, index, "at");
        walk(guard, guard.route.as_deref().unwrap_or_default(), Table::Guard, index, "route");
        walk(guard, &guard.timetable, Table::Guard, index, "timetable");
        if let Some(name) = &guard.name {
            named.insert(name, guard);
        }
    }
    if let (Some(night), Some(&at)) = (&level.night, level.exits().first()) {
        walk(&GuardSpec { at, ..GuardSpec::default() }, &night.patrol, Table::Night, 0, "patrol");
    }
    for (index, node) in level.script.iter().enumerate() {
        let Some(Value::Entity(who)) = node.values.get("who") else { continue };
        let Some(guard) = named.get(who) else { continue };
        match (node.values.get("to"), node.values.get("path")) {
            (Some(Value::Position(to)), _) => walk(guard, &[*to], Table::Node, index, "to"),
            (_, Some(Value::Path(path))) => walk(guard, path, Table::Node, index, "path"),
            _ => {}
        }
    }
}
