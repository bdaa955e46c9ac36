//! Changes to whole rectangles: resizing, copying, clearing and pasting.

use super::items;
use crate::content::{Ground, Tile};
use crate::engine::grid::{Grid, MAX_SIDE, Pos, Rect};
use crate::engine::level::script::Value;
use crate::engine::level::{Floor, Level, MAX_ACTORS};

/// Every tile that a map may have.
pub const LARGEST: Rect = Rect { min: Pos::new(0, 0), max: Pos::new(MAX_SIDE - 1, MAX_SIDE - 1) };

/// The least rectangle that holds these tiles.
pub fn extent(tiles: &[Pos]) -> Rect {
    Rect::enclosing(tiles.iter().copied()).unwrap_or(Rect::around(Pos::default(), 0))
}

pub fn cut_tiles(tiles: &Grid<Tile>, area: Rect) -> Grid<Tile> {
    Grid::from_fn(area.width(), area.height(), |pos| tiles.at(pos + area.min))
}

pub fn grow_to_hold(level: &mut Level, tiles: &[Pos]) {
    let bounds = level.tiles.bounds();
    let needed = extent(&[bounds.min, bounds.max, extent(tiles).max]).intersection(LARGEST);
    if needed != bounds {
        level.tiles = cut_tiles(&level.tiles, needed);
    }
}

/// The level as seen through a frame, which may reach beyond it. What lies outside is dropped.
pub fn reframed(level: &Level, area: Rect) -> Level {
    let mut level = Level { tiles: cut_tiles(&level.tiles, area), ..level.clone() };
    let keep = |pos: &mut Pos| {
        let inside = area.contains(*pos);
        *pos = *pos - area.min;
        inside
    };
    retain_places(&mut level, keep);
    reframe_floors(&mut level.floors, area);
    level.zones.retain_mut(|zone| {
        let Rect { min, max } = zone.area.intersection(area);
        zone.area = Rect { min: min - area.min, max: max - area.min };

        zone.area.area() > 0
    });
    level
}

/// Keeps every position that the level names, but for the corners of zones, where `keep` says so.
pub fn retain_places(level: &mut Level, keep: impl Fn(&mut Pos) -> bool + Copy) {
    retain_standing(level, keep);
    for guard in &mut level.guards {
        guard.route.iter_mut().for_each(|route| route.retain_mut(keep));
        // A later place must not move up into an earlier watch.
        let kept = guard.timetable.iter_mut().map(keep).take_while(|&inside| inside).count();
        guard.timetable.truncate(kept);
    }
    for clue in level.notes.iter_mut().chain(&mut level.conversations) {
        clue.marks.retain_mut(keep);
        clue.key.take_if(|key| !keep(key));
    }
    for key in &mut level.keys {
        key.opens.retain_mut(keep);
    }
    if let Some(night) = &mut level.night {
        for places in [&mut night.lamps, &mut night.doors, &mut night.patrol] {
            places.retain_mut(keep);
        }
    }
    for zone in &mut level.zones {
        zone.waypoints.retain_mut(keep);
        zone.entries.retain_mut(keep);
    }
    for node in &mut level.script {
        node.values.retain(|_, value| match value {
            Value::Position(pos) => keep(pos),
            Value::Path(points) => {
                points.retain_mut(keep);
                true
            }
            _ => true,
        });
    }
}

/// The highest floor that is left takes any new rows above it.
fn reframe_floors(floors: &mut Vec<Floor>, area: Rect) {
    let cut_off = floors.iter().skip(1).filter(|next| next.top <= area.min.y).count();
    floors.drain(..cut_off);
    floors.retain(|floor| floor.top <= area.max.y);
    if floors.len() == 1 {
        floors.clear();
    }
    for (index, floor) in floors.iter_mut().enumerate() {
        floor.top = if index == 0 { 0 } else { floor.top - area.min.y };
    }
}

/// As [`reframed`], but a wall round the whole map moves out with its edges, and leaves floor behind.
pub fn resized(level: &Level, area: Rect) -> Level {
    let (old, mut new) = (level.tiles.bounds(), reframed(level, area));
    let within = old.grown(-1);
    let is_walled =
        old.tiles().all(|pos| within.contains(pos) || level.tiles.at(pos) == Tile::WALL);
    if is_walled && level.floors.len() < 2 && within.area() > 0 && is_within(old, area) {
        for pos in area.tiles().filter(|&pos| !within.contains(pos)) {
            let nearest = level.tiles.at(within.nearest(pos));
            let is_wall = !area.grown(-1).contains(pos) || nearest == Tile::WALL;
            new.tiles
                .set(pos - area.min, if is_wall { Tile::WALL } else { Tile::bare(nearest.ground) });
        }
    }
    new
}

/// Keeps the thief, guards and other things with one position, where `keep` says so.
fn retain_standing(level: &mut Level, keep: impl Fn(&mut Pos) -> bool) {
    level.start = level.start.and_then(|mut start| keep(&mut start).then_some(start));
    level.guards.retain_mut(|guard| keep(&mut guard.at));
    level.lights.retain_mut(|light| keep(&mut light.at));
    level.sounds.retain_mut(|sound| keep(&mut sound.at));
    level.tags.retain_mut(|tag| keep(&mut tag.at));
    level.anchors.retain_mut(|anchor| keep(&mut anchor.at));
    level.objectives.retain_mut(|objective| objective.at.as_mut().is_none_or(&keep));
    level.notes.retain_mut(|note| keep(&mut note.at));
    level.conversations.retain_mut(|talk| keep(&mut talk.at));
    level.keys.retain_mut(|key| key.at.as_mut().is_none_or(&keep));
}

/// The least frame that loses no tile.
pub fn drawn_area(level: &Level) -> Rect {
    let drawn = level.tiles.iter().filter(|&(_, tile)| tile != Tile::VOID);
    extent(&drawn.map(|(pos, _)| pos).collect::<Vec<_>>())
}

fn is_within(inner: Rect, outer: Rect) -> bool {
    inner.intersection(outer) == inner
}

/// A part of the level, to be pasted. Zones come along only if they lie wholly inside.
pub fn copy(level: &Level, area: Rect) -> Level {
    let zones = level.zones.iter().filter(|zone| is_within(zone.area, area)).cloned().collect();
    reframed(&Level { zones, script: Vec::new(), ..level.clone() }, area)
}

/// Leaves bare floor where there was anything at all.
pub fn clear(level: &mut Level, area: Rect) {
    retain_standing(level, |pos| !area.contains(*pos));
    level.zones.retain(|zone| !is_within(zone.area, area));
    for pos in area.tiles() {
        level.tiles.update(pos, |tile| *tile = Tile::bare(tile.ground));
    }
}

/// Lays a copy down with its top left at `at`. Its void lets the level show through.
pub fn paste(level: &mut Level, clip: &Level, at: Pos) {
    grow_to_hold(level, &[at + clip.tiles.bounds().max]);
    let bounds = level.tiles.bounds();
    let clip = reframed(clip, Rect { min: bounds.min - at, max: bounds.max - at });
    let covers = |pos: Pos| clip.tiles.at(pos).ground != Ground::Void;
    retain_standing(level, |pos| !covers(*pos));
    for (pos, tile) in clip.tiles.iter().filter(|&(pos, _)| covers(pos)) {
        level.tiles.set(pos, tile);
    }
    for mut guard in clip.guards {
        if level.guards.iter().any(|other| other.name == guard.name) {
            guard.name = None;
        }
        if level.guards.len() + 1 < MAX_ACTORS && !items::is_occupied(level, guard.at) {
            level.guards.push(guard);
        }
    }
    level.start = level.start.or(clip.start.filter(|&start| !items::is_occupied(level, start)));
    level.lights.extend(clip.lights);
    level.sounds.extend(clip.sounds);
    level.anchors.extend(clip.anchors);
    level.notes.extend(clip.notes);
    level.conversations.extend(clip.conversations);
    level.objectives.extend(clip.objectives.into_iter().filter(|objective| objective.at.is_some()));
    for mut key in clip.keys.into_iter().filter(|key| key.at.is_some()) {
        key.name = items::free_name(&key.name, |name| level.key_named(name).is_some());
        level.keys.push(key);
    }
    for mut tag in clip.tags {
        tag.name =
            items::free_name(&tag.name, |name| level.tags.iter().any(|tag| tag.name == name));
        level.tags.push(tag);
    }
    items::sort_tags(level);
    for mut zone in clip.zones {
        zone.name = items::free_name(&zone.name, |name| level.zone(name).is_some());
        level.zones.push(zone);
    }
}
