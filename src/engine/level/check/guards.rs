//! Whether each guard can walk his route, and wherever a script sends him.

use crate::content::{Abilities, Rules, Thing, Tile};
use crate::engine::grid::{Floors, Pos};
use crate::engine::level::fault::{Fault, Faults};
use crate::engine::level::script::Value;
use crate::engine::level::script::{NodeKind, ScriptNode};
use crate::engine::level::{Areas, GuardLimits, GuardSpec, Level, Table, ZoneKind, validate};
use std::collections::{BTreeMap, BTreeSet};

/// Where each sort of guard can go, worked out when first needed.
struct GuardReach<'a> {
    level: &'a Level,
    rules: Rules,
    limits: GuardLimits,
    floors: Floors,
    /// A script may send him somewhere once an iron door has been opened.
    passes_iron: bool,
    /// By his abilities, whether he heeds zones, and whether he passes iron doors.
    areas: BTreeMap<(u8, bool, bool), Areas>,
}

impl GuardReach<'_> {
    fn joins(&mut self, guard: &GuardSpec, to: Pos, heeds_zones: bool) -> bool {
        let (tiles, limits, kind) = (&self.level.tiles, &self.limits, self.rules.kind(guard.kind));
        let mut abilities = Abilities::WALK;
        abilities.set(Abilities::WADE, guard.swims.unwrap_or(kind.swims));
        abilities.set(Abilities::OPEN | Abilities::UNLOCK | Abilities::CLIMB, kind.person);
        let is_open = |tile: Tile| {
            tile.admits(abilities) || (self.passes_iron && tile.thing == Thing::IronDoor)
        };
        let enters = |pos| is_open(tiles.at(pos)) && (!heeds_zones || limits.admits(pos));
        let steps = |from, dir| {
            self.floors.step(from, dir).filter(|&to| !heeds_zones || limits.allows(from, to))
        };
        let areas = self.areas.entry((abilities.bits(), heeds_zones, self.passes_iron));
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
        passes_iron: false,
        areas: BTreeMap::new(),
    };
    let mut walk = |guard: &GuardSpec, points: &[Pos], table, index, key| {
        reach.passes_iron = table == Table::Node;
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
            named.insert(name.as_str(), guard);
        }
    }
    if let (Some(night), Some(&at)) = (&level.night, level.exits().first()) {
        walk(&GuardSpec { at, ..GuardSpec::default() }, &night.patrol, Table::Night, 0, "patrol");
    }
    let spawned: Vec<(&ScriptNode, GuardSpec)> =
        level.nodes(NodeKind::Spawn).filter_map(|node| Some((node, newcomer(node)?))).collect();
    // The guards that wires bring, by the node that they are wired to.
    let mut wired = BTreeMap::new();
    for (node, guard) in &spawned {
        named.extend(node.words("called").map(|name| (name, guard)));
        let wires = node.wires.iter().filter(|wire| wire.output == "guard" && wire.input == "who");
        wired.extend(wires.map(|wire| (wire.node.as_str(), guard)));
    }
    for (index, node) in level.script.iter().enumerate() {
        let (key, points) = match (node.values.get("to"), node.values.get("path")) {
            (Some(Value::Position(to)), _) => ("to", std::slice::from_ref(to)),
            (_, Some(Value::Path(path))) => ("path", &path[..]),
            _ => continue,
        };
        match node.words("who").and_then(|who| named.get(who)).or(wired.get(&*node.name)) {
            Some(guard) => walk(guard, points, Table::Node, index, key),
            // Whoever is sent, he must be able to stand there.
            None => {
                let anyone =
                    GuardSpec { at: level.start.unwrap_or_default(), ..GuardSpec::default() };
                let mut blocked = points.to_vec();
                blocked.retain(|&at| !level.tiles.at(at).admits_thief());
                walk(&anyone, &blocked, Table::Node, index, key);
            }
        }
    }
}

/// The guard that a `spawn` node adds, if its constants tell.
fn newcomer(node: &ScriptNode) -> Option<GuardSpec> {
    let kind = node.words("kind").and_then(|kind| kind.parse().ok()).unwrap_or_default();
    Some(GuardSpec { kind, at: node.place("at")?, ..GuardSpec::default() })
}
