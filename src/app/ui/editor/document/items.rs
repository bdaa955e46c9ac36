//! Finds, moves, tunes and removes guards, tags, lights, sounds, zones, anchors and nodes.

use crate::content::Thing;
use crate::engine::grid::{Pos, Rect};
use crate::engine::level::script::Value;
use crate::engine::level::{Item, Level, Table, Zone};

/// Where an item that stands on one tile is.
pub fn position(level: &Level, Item { table, index }: Item) -> Option<Pos> {
    match table {
        Table::Guard => level.guards.get(index).map(|guard| guard.at),
        Table::Tag => level.tags.get(index).map(|tag| tag.at),
        Table::Light => level.lights.get(index).map(|light| light.at),
        Table::Sound => level.sounds.get(index).map(|sound| sound.at),
        Table::Anchor => level.anchors.get(index).map(|anchor| anchor.at),
        Table::Objective => level.objectives.get(index)?.at,
        Table::Note => level.notes.get(index).map(|note| note.at),
        Table::Conversation => level.conversations.get(index).map(|talk| talk.at),
        Table::Key => level.keys.get(index)?.at,
        _ => None,
    }
}

/// Those that stand on one tile, the topmost first.
pub fn standing(level: &Level) -> impl DoubleEndedIterator<Item = (Item, Pos)> + '_ {
    let tables = [
        Table::Guard,
        Table::Tag,
        Table::Light,
        Table::Sound,
        Table::Anchor,
        Table::Objective,
        Table::Note,
        Table::Conversation,
        Table::Key,
    ];
    let items =
        tables.into_iter().flat_map(|table| (0..level.count(table)).map(move |i| table.item(i)));
    items.filter_map(|item| Some((item, position(level, item)?)))
}

pub fn standing_at(level: &Level, at: Pos) -> std::vec::IntoIter<Item> {
    let here = standing(level).filter(|&(_, pos)| pos == at);
    here.map(|(item, _)| item).collect::<Vec<_>>().into_iter()
}

/// What stands on a tile, then the zones that it lies in.
pub fn all_at(level: &Level, at: Pos) -> Vec<Item> {
    let zones = level.zones.iter().enumerate().filter(|(_, zone)| zone.area.contains(at));
    standing_at(level, at).chain(zones.map(|(index, _)| Table::Zone.item(index))).collect()
}

pub fn is_occupied(level: &Level, at: Pos) -> bool {
    level.start == Some(at) || level.guards.iter().any(|guard| guard.at == at)
}

/// The name that other items know it by.
pub fn name(level: &Level, item: Item) -> Option<String> {
    match level.settings(item).into_iter().find(|setting| setting.key == "name")?.value? {
        Value::Text(name) if !name.is_empty() && item.table != Table::Map => Some(name),
        _ => None,
    }
}

/// Such as "archer bob" or "forbidden zone".
pub fn label(level: &Level, item: Item) -> String {
    let what = match item.table {
        Table::Guard => level.guards.get(item.index).map(|guard| guard.kind.to_string()),
        Table::Zone => level.zones.get(item.index).map(|zone| format!("{} zone", zone.kind)),
        Table::Anchor => {
            level.anchors.get(item.index).map(|anchor| format!("{} anchor", anchor.kind))
        }
        Table::Node => level.script.get(item.index).map(|node| format!("{} node", node.kind)),
        Table::Objective => {
            level.objectives.get(item.index).map(|job| format!("{} objective", job.kind))
        }
        _ => None,
    };
    let what = what.unwrap_or_else(|| item.table.to_string());
    name(level, item).map_or_else(|| what.clone(), |name| format!("{what} \"{name}\""))
}

/// `wanted`, or that with the least number after it that is not taken.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = wanted.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut names = [wanted.into()].into_iter().chain((2..).map(|n: u32| format!("{stem}{n}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

pub fn sort_tags(level: &mut Level) {
    level.tags.sort_by(|a, b| a.name.cmp(&b.name));
}

pub fn add_zone(level: &mut Level, area: Rect) -> Option<Item> {
    let area = area.intersection(level.tiles.bounds());
    if area.area() == 0 {
        return None;
    }
    let name = free_name("zone", |name| level.zone(name).is_some());
    level.zones.push(Zone { name, area, ..Zone::default() });
    Some(Table::Zone.item(level.zones.len() - 1))
}

/// The tile of a note, or of a key that nobody carries, which goes wherever its table does.
fn own_tile(level: &Level, item: Item) -> Option<(Pos, Thing)> {
    let at = position(level, item)?;
    let thing = level.tiles.at(at).thing;
    matches!((item.table, thing), (Table::Note, Thing::Note) | (Table::Key, Thing::Key))
        .then_some((at, thing))
}

pub fn remove(level: &mut Level, item @ Item { table, index }: Item) {
    let name = name(level, item);
    if let Some((at, _)) = own_tile(level, item) {
        level.tiles.update(at, |tile| tile.thing = Thing::Nothing);
    }
    match table {
        _ if index >= level.count(table) => {}
        Table::Map | Table::Kit | Table::Legend => {}
        Table::Night => level.night = None,
        Table::Guard => drop(level.guards.remove(index)),
        Table::Tag => drop(level.tags.remove(index)),
        Table::Zone => drop(level.zones.remove(index)),
        Table::Objective => drop(level.objectives.remove(index)),
        Table::Note => drop(level.notes.remove(index)),
        Table::Conversation => drop(level.conversations.remove(index)),
        Table::Key => drop(level.keys.remove(index)),
        Table::Light => _ = level.lights.remove(index),
        Table::Sound => _ = level.sounds.remove(index),
        Table::Anchor => _ = level.anchors.remove(index),
        Table::Node => {
            level.script.remove(index);
            for node in &mut level.script {
                node.wires.retain(|wire| Some(&wire.node) != name.as_ref());
            }
        }
    }
}

pub fn move_to(level: &mut Level, item: Item, to: Pos) {
    // A move that is refused, off the grid or onto someone, leaves the item where it was.
    _ = tune(level, item, "at", Some(Value::Position(to)));
}

/// Changes one key. What refers to the item follows a new name, and what uses a tag follows the tag.
/// Gives the item's place afterwards, since tags are kept in order.
pub fn tune(
    level: &mut Level,
    item: Item,
    key: &str,
    value: Option<Value>,
) -> Result<Item, String> {
    let (old_name, old_place) = (name(level, item), position(level, item));
    match &value {
        Some(Value::Position(to))
            if item.table == Table::Guard && old_place != Some(*to) && is_occupied(level, *to) =>
        {
            return Err("someone is already standing there".into());
        }
        Some(Value::Text(wanted)) if key == "name" && item.table != Table::Map => {
            let wanted = wanted.trim().to_lowercase();
            let others = (0..level.count(item.table)).filter(|&index| index != item.index);
            let mut names = others.filter_map(|index| name(level, item.table.item(index)));
            if names.any(|name| name == wanted) {
                return Err(format!("another {} has that name", item.table));
            } else if item.table == Table::Node && (wanted.is_empty() || wanted.contains('.')) {
                return Err("a node needs a name, with no dot in it".into());
            }
        }
        _ => {}
    }
    let drawn = own_tile(level, item);
    level.tune(item, key, value)?;
    if let Some((from, thing)) = drawn {
        level.tiles.update(from, |tile| tile.thing = Thing::Nothing);
        if let Some(to) = position(level, item)
            && (item.table == Table::Note || !level.has_person_at(to) || to == from)
            && level.tiles.at(to).thing == Thing::Nothing
            && level.tiles.at(to).is_walkable()
        {
            level.tiles.update(to, |tile| tile.thing = thing);
        }
    }
    let new_name = name(level, item);
    if let Some((old, new)) = old_name.zip(new_name.as_ref()) {
        for name in references(level, item.table).into_iter().filter(|name| **name == old) {
            name.clone_from(new);
        }
    }
    if let (Table::Guard, Some(from), Some(to)) = (item.table, old_place, position(level, item)) {
        let marks = level.objectives.iter_mut().flat_map(|objective| &mut objective.at);
        let speakers = level.conversations.iter_mut().map(|talk| &mut talk.at);
        let keys = level.keys.iter_mut().flat_map(|key| &mut key.at);
        marks.chain(speakers).chain(keys).filter(|at| **at == from).for_each(|at| *at = to);
    }
    if let (Table::Tag, Some(from), Some(to)) = (item.table, old_place, position(level, item)) {
        for point in waypoints(level).filter(|point| **point == from) {
            *point = to;
        }
        sort_tags(level);
        let index = level.tags.iter().position(|tag| Some(&tag.name) == new_name.as_ref());
        return Ok(Table::Tag.item(index.unwrap_or(item.index)));
    }
    Ok(item)
}

/// Every mention, by name, of an item of this table.
fn references(level: &mut Level, table: Table) -> Vec<&mut String> {
    let mut names = Vec::new();
    if table == Table::Zone {
        names.extend(level.guards.iter_mut().flat_map(|guard| &mut guard.boundary));
    }
    for node in &mut level.script {
        if table == Table::Node {
            names.extend(node.wires.iter_mut().map(|wire| &mut wire.node));
        }
        for (port, value) in &mut node.values {
            match (table, port.as_str(), value) {
                (Table::Guard, _, Value::Entity(name))
                | (Table::Zone, "zone", Value::Text(name))
                | (Table::Key, "key", Value::Text(name)) => names.push(name),
                _ => {}
            }
        }
    }
    names
}

fn waypoints(level: &mut Level) -> impl Iterator<Item = &mut Pos> {
    let routes = level.guards.iter_mut().flat_map(|guard| &mut guard.route).flatten();
    let lanes =
        level.zones.iter_mut().flat_map(|zone| zone.waypoints.iter_mut().chain(&mut zone.entries));
    let values = level.script.iter_mut().flat_map(|node| node.values.values_mut());
    routes.chain(lanes).chain(values.flat_map(|value| match value {
        Value::Position(pos) => std::slice::from_mut(pos),
        Value::Path(points) => points,
        _ => &mut [],
    }))
}
