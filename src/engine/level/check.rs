//! Finds faults of design: what loads and plays, but cannot be what the author meant.

use super::fault::{Fault, Faults, Severity, Table, quoted};
use super::script::{NodeKind, PortType, ScriptNode, Value};
use super::{GuardLimits, GuardSpec, Level, ZoneKind, validate};
use crate::content::{Ground, Rules, Thing, Tile};
use crate::engine::grid::{Grid, Pos, Rect};
use std::collections::{BTreeMap, BTreeSet};

/// Every fault that shows without playing, errors first. See also [`Fault::starts_in_sight`].
pub fn check(level: &Level) -> Vec<Fault> {
    let mut faults = Faults::default();
    validate::playable(level, &mut faults);
    // Warnings are gathered apart, so that a hundred of them cannot crowd out an error.
    let mut warnings = Faults::default();
    if let Some(start) = level.start {
        thief_reach(level, start, &mut faults, &mut warnings);
    }
    routes(level, &mut faults);
    fixtures(level, &mut warnings);
    unfired_nodes(&level.script, &mut warnings);
    warnings
        .0
        .into_iter()
        .for_each(|fault| faults.add(|| Fault { severity: Severity::Warning, ..fault }));
    faults.0
}

/// Numbers the parts of the map, from 1, within which someone can get about. 0 is out of bounds.
struct Areas(Grid<u32>);

impl Areas {
    /// Where steps go one way only, the part that holds `first` is all that can be reached from it.
    fn new(
        area: Rect,
        first: Option<Pos>,
        enters: impl Fn(Pos) -> bool,
        steps: impl Fn(Pos, Pos) -> bool,
    ) -> Areas {
        let mut parts = Grid::filled(area.max.x + 1, area.max.y + 1, 0);
        let mut open = Vec::new();
        for (seed, part) in first.into_iter().chain(area.tiles()).zip(1..) {
            if parts.at(seed) == 0 && enters(seed) {
                parts.set(seed, part);
                open.push(seed);
            }
            while let Some(from) = open.pop() {
                for to in from.sides() {
                    if area.contains(to) && parts.at(to) == 0 && enters(to) && steps(from, to) {
                        parts.set(to, part);
                        open.push(to);
                    }
                }
            }
        }
        Areas(parts)
    }

    fn join(&self, from: Pos, to: Pos) -> bool {
        // Whoever starts where he could not have walked can still walk out.
        let part = self.0.at(to);
        let steps_out =
            || self.0.at(from) == 0 && from.sides().iter().any(|&s| self.0.at(s) == part);
        from == to || (part != 0 && (self.0.at(from) == part || steps_out()))
    }
}

fn thief_reach(level: &Level, start: Pos, errors: &mut Faults, warnings: &mut Faults) {
    let tiles = &level.tiles;
    let is_free = |pos| tiles.at(pos).is_walkable();
    let passable = |pos: Pos| {
        let [north, east, south, west] = pos.sides().map(|side| tiles.at(side).admits_thief());
        let pushable = || (north && south || east && west) && pos.sides().into_iter().any(is_free);
        tiles.at(pos).admits_thief() || (tiles.at(pos).thing == Thing::Crate && pushable())
    };
    // A crate holds a door shut until it has been pushed away, from its own side.
    let is_crate = |pos| tiles.at(pos).thing == Thing::Crate;
    let opens = |from, to: Pos| {
        !tiles.at(to).thing.is_shut_door()
            || is_crate(from)
            || !to.sides().into_iter().any(is_crate)
    };
    let reach = Areas::new(tiles.bounds(), Some(start), passable, opens);
    let is_unlocked = |pos| passable(pos) && tiles.at(pos).thing != Thing::LockedDoor;
    let has_locks = level.find(Thing::LockedDoor).next().is_some();
    let unlocked = has_locks.then(|| Areas::new(tiles.bounds(), None, is_unlocked, |_, _| true));
    let needed = if level.find(Thing::Prize).next().is_some() { Thing::Prize } else { Thing::Loot };
    if level.find(needed).next().is_none() {
        let help = "draw a prize `&` or some loot `$`";
        warnings.add(|| Fault::error("there is nothing to steal", help).on_tile(start));
    }
    let has_way_out = level.exits().iter().any(|&exit| reach.join(start, exit));
    let mut locked_keys = Vec::new();
    for (at, Tile { thing, .. }) in tiles.iter() {
        if !matches!(thing, Thing::Prize | Thing::Loot | Thing::Exit | Thing::Key) {
            continue;
        }
        if !reach.join(start, at) {
            let fatal = thing == needed || (thing == Thing::Exit && !has_way_out);
            let help = "open a way from `@`; he steps in four directions, a crate holds a door \
                        shut, and a space that is not enclosed is not floor";
            let fault = || Fault::error(format!("the {thing} is out of reach"), help).on_tile(at);
            if fatal { errors.add(fault) } else { warnings.add(fault) }
        } else if thing == Thing::Key {
            locked_keys.push(at);
        }
    }
    for (index, node) in level.script.iter().enumerate() {
        if let (NodeKind::SetObjective, Some(&Value::Position(at))) =
            (node.kind, node.values.get("at"))
            && !reach.join(start, at)
        {
            let help = "the thief must stand there before he can leave; move it, or open a way";
            let fault = || Fault::error(format!("the objective {at} is out of reach"), help);
            errors.add(|| fault().on_tile(at).in_field(Table::Node, index, "at"));
        }
    }
    if let Some(unlocked) = unlocked {
        for at in keys_behind_their_doors(level, start, &unlocked, locked_keys) {
            let help = "the lock must be picked to get it; move the key, or unlock a door";
            warnings.add(|| Fault::error("this key is behind its own door", help).on_tile(at));
        }
    }
}

/// The keys that are left when the thief has opened every lock that the keys he finds could open.
fn keys_behind_their_doors(
    level: &Level,
    start: Pos,
    unlocked: &Areas,
    keys: Vec<Pos>,
) -> Vec<Pos> {
    let part = |pos| unlocked.0.at(pos);
    let mut beyond_a_lock: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    for door in level.find(Thing::LockedDoor) {
        let sides = door.sides().map(part);
        for side in sides.into_iter().filter(|&side| side != 0) {
            beyond_a_lock
                .entry(side)
                .or_default()
                .extend(sides.iter().filter(|&&other| other != 0));
        }
    }
    let pockets = level.guards.iter().filter(|guard| guard.key).map(|guard| guard.at);
    let mut stock: BTreeMap<u32, usize> = BTreeMap::new();
    keys.iter().copied().chain(pockets).for_each(|at| *stock.entry(part(at)).or_default() += 1);
    // Any key opens any lock, so each room is judged by the most keys he could have on entering it.
    let mut entered = BTreeSet::from([part(start)]);
    let mut open = vec![(part(start), 0)];
    while let Some((room, held)) = open.pop() {
        let held = held + stock.get(&room).copied().unwrap_or(0);
        let rooms = beyond_a_lock.get(&room).into_iter().flatten().filter(|_| held > 0);
        open.extend(rooms.filter(|&&next| entered.insert(next)).map(|&next| (next, held - 1)));
    }
    keys.into_iter().filter(|&key| !entered.contains(&part(key))).collect()
}

/// What decides where a guard can go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Legs {
    opens_doors: bool,
    swims: bool,
    heeds_zones: bool,
}

/// Where each sort of guard can go, worked out when first needed.
struct GuardReach<'a> {
    level: &'a Level,
    rules: Rules,
    limits: GuardLimits,
    parts: BTreeMap<Legs, Areas>,
}

impl GuardReach<'_> {
    fn joins(&mut self, guard: &GuardSpec, to: Pos, heeds_zones: bool) -> bool {
        let (tiles, limits, kind) = (&self.level.tiles, &self.limits, self.rules.kind(guard.kind));
        let swims = guard.swims.unwrap_or(kind.swims);
        let legs = Legs { opens_doors: kind.person, swims, heeds_zones };
        let enters = |pos| {
            let tile = tiles.at(pos);
            let opens = tile.thing.is_door() || tile.thing == Thing::Window;
            (tile.is_walkable() || (legs.opens_doors && opens))
                && (swims || tile.ground != Ground::Water)
                && (!heeds_zones || limits.admits(pos))
        };
        let steps = |from, to| !heeds_zones || limits.allows(from, to);
        let parts = self
            .parts
            .entry(legs)
            .or_insert_with(|| Areas::new(tiles.bounds(), None, enters, steps));
        parts.join(guard.at, to)
    }

    fn judge(&mut self, guard: &GuardSpec, at: Pos) -> Option<Fault> {
        let kind = guard.kind;
        let boundary = guard.boundary.as_deref().and_then(|name| self.level.zone(name));
        let fault = if boundary.is_some_and(|zone| !zone.area.contains(at)) {
            Fault::error(
                format!("{at} is outside the {kind}'s boundary"),
                "move it in, or widen the zone",
            )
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
            Fault::error(
                message,
                "add the point to the zone's `waypoints`, or give the zone `entries`",
            )
        };
        Some(fault.on_tile(at))
    }
}

fn routes(level: &Level, faults: &mut Faults) {
    let limits = GuardLimits::new(level);
    let mut reach = GuardReach { level, rules: Rules::default(), limits, parts: BTreeMap::new() };
    let mut walk = |guard: &GuardSpec, points: &[Pos], table, index, key| {
        let mut seen = BTreeSet::new();
        for &point in points.iter().filter(|&&point| seen.insert(point)) {
            let fault = (!faults.is_full()).then(|| reach.judge(guard, point)).flatten();
            fault.into_iter().for_each(|fault| faults.add(|| fault.in_field(table, index, key)));
        }
    };
    let mut named = BTreeMap::new();
    for (index, guard) in level.guards.iter().enumerate() {
        walk(guard, &[guard.at], Table::Guard, index, "at");
        walk(guard, guard.route.as_deref().unwrap_or_default(), Table::Guard, index, "route");
        named.extend(guard.name.as_ref().map(|name| (name, guard)));
    }
    for (index, node) in level.script.iter().enumerate() {
        let Some(Value::Entity(who)) = node.values.get("who") else { continue };
        match (named.get(who), node.values.get("to"), node.values.get("path")) {
            (Some(guard), Some(Value::Position(to)), _) => {
                walk(guard, &[*to], Table::Node, index, "to")
            }
            (Some(guard), _, Some(Value::Path(path))) => {
                walk(guard, path, Table::Node, index, "path")
            }
            _ => {}
        }
    }
}

/// Anchors that no guard can stand on, and lights that are walled in.
fn fixtures(level: &Level, warnings: &mut Faults) {
    let mut blame = |table: Table, index, at| {
        let message = format!("the {table} is in {}", validate::describe(level.tiles.at(at)));
        let fault = || Fault::error(message, "move it onto open floor").on_tile(at);
        warnings.add(|| fault().in_field(table, index, "at"));
    };
    for (index, anchor) in level.anchors.iter().enumerate() {
        if !level.tiles.at(anchor.at).is_walkable() {
            blame(Table::Anchor, index, anchor.at);
        }
    }
    for (index, light) in level.lights.iter().enumerate() {
        if light.at.around().iter().all(|&near| level.tiles.at(near).is_solid()) {
            blame(Table::Light, index, light.at);
        }
    }
}

/// Follows the triggers from every source, and reports the nodes that no signal comes to.
fn unfired_nodes(script: &[ScriptNode], warnings: &mut Faults) {
    let by_name: BTreeMap<&str, &ScriptNode> =
        script.iter().map(|node| (&*node.name, node)).collect();
    let mut awaited: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for wire in script.iter().flat_map(|node| &node.wires) {
        awaited.entry(&wire.node).or_default().insert(&wire.input);
    }
    let mut open: Vec<&ScriptNode> = script.iter().filter(|node| node.kind.is_source()).collect();
    let mut fired: BTreeSet<&str> = open.iter().map(|node| &*node.name).collect();
    while let Some(node) = open.pop() {
        for wire in &node.wires {
            let Some(&target) = by_name.get(&*wire.node) else { continue };
            let waiting = awaited.entry(&wire.node).or_default();
            waiting.remove(&*wire.input);
            let first = target.kind.inputs().first();
            let fires = match target.kind {
                NodeKind::All => waiting.is_empty(),
                _ => {
                    first.is_some_and(|port| port.name == wire.input && port.holds == PortType::Any)
                }
            };
            if fires && fired.insert(&target.name) {
                open.push(target);
            }
        }
    }
    for (index, node) in script.iter().enumerate().filter(|(_, node)| !fired.contains(&*node.name))
    {
        warnings.add(|| {
            let name = quoted(&node.name);
            let help = format!("wire a source such as `start` or `timer` to {name}, or remove it");
            Fault::error(format!("nothing fires node {name}"), help).in_field(
                Table::Node,
                index,
                "name",
            )
        });
    }
}
