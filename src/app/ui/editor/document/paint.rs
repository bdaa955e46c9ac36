//! Puts things on tiles and takes them off.

use crate::engine::level::Clue;
use strum::VariantArray;

use super::{frame, items};
use crate::content::{Ground, GuardKind, Thing, Tile};
use crate::engine::grid::{Floors, Grid, Pos, Rect};
use crate::engine::level::{
    Actor, Anchor, AnchorKind, GuardSpec, Level, LightSpec, MAX_ACTORS, STANDARD_GLYPHS, SoundSpec,
    Stack, Table, Tag, settle_things,
};

/// How far from an edit the ground under things is worked out afresh.
const SETTLE_REACH: i32 = 4;

/// Glyphs of the map format whose keys do something else in the editor.
const TAKEN_KEYS: &str = "ls?L";

/// What a tool draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Glyph(Stack),
    /// `None` takes the first free number.
    Tag(Option<char>),
    Light,
    Sound,
    Anchor(AnchorKind),
}

impl Ink {
    pub const WALL: Ink = Ink::Glyph(Stack::of_thing(Thing::Wall));

    /// Every ink, with the key that draws it. A map file's glyphs are their own keys.
    pub fn all() -> Vec<(Option<char>, Ink)> {
        let free = |key: char| (!TAKEN_KEYS.contains(key)).then_some(key);
        let mut inks: Vec<_> =
            STANDARD_GLYPHS.iter().map(|&(key, stack)| (free(key), Ink::Glyph(stack))).collect();
        inks.extend([
            (Some('L'), Ink::Light),
            (Some('N'), Ink::Sound),
            (Some('0'), Ink::Tag(None)),
        ]);
        let things = Thing::VARIANTS[1..].iter().map(|&thing| Stack::of_thing(thing));
        let unlettered =
            things.filter(|stack| STANDARD_GLYPHS.iter().all(|entry| entry.1 != *stack));
        inks.extend(
            unlettered.chain([Stack::of_ground(Ground::Void)]).map(|s| (None, Ink::Glyph(s))),
        );
        inks.extend(AnchorKind::VARIANTS.iter().map(|&kind| (None, Ink::Anchor(kind))));
        inks
    }

    pub fn of_key(key: char) -> Option<Ink> {
        let lettered = || Ink::all().into_iter().find(|entry| entry.0 == Some(key)).map(|e| e.1);
        matches!(key, '1'..='9').then_some(Ink::Tag(Some(key))).or_else(lettered)
    }

    pub fn label(self) -> String {
        match self {
            Ink::Glyph(stack) => stack.names().join(" ").replace('_', " "),
            Ink::Tag(None) => "next tag".into(),
            Ink::Tag(Some(digit)) => format!("tag {digit}"),
            Ink::Light => "light".into(),
            Ink::Sound => "sound".into(),
            Ink::Anchor(kind) => format!("{kind} anchor"),
        }
    }

    /// Whether a shape can be drawn in it. Other inks go only where the shape ends.
    pub fn spreads(self) -> bool {
        let Ink::Glyph(Stack { actor: None, thing, .. }) = self else { return false };
        thing != Thing::Note && !thing.is_stairs()
    }
}

/// Draws on these tiles, making the grid larger if they lie to its right or below it.
pub fn paint(level: &mut Level, ink: Ink, tiles: &[Pos]) {
    let Some(&last) = tiles.last() else { return };
    frame::grow_to_hold(level, if ink.spreads() { tiles } else { &tiles[tiles.len() - 1..] });
    match ink {
        Ink::Glyph(stack @ Stack { actor: None, .. }) => {
            lay(level, stack, tiles);
            let is_note = level.tiles.at(last).thing == Thing::Note;
            if is_note && level.notes.iter().all(|note| note.at != last) {
                level.notes.push(Clue { at: last, ..Clue::default() });
            }
            complete_stairs(level, last);
        }
        _ if !level.tiles.contains(last) => {}
        Ink::Glyph(Stack { actor: Some(Actor::Thief), .. }) => {
            clear_floor(level, last);
            level.guards.retain(|guard| guard.at != last);
            level.start = Some(last);
        }
        Ink::Glyph(Stack { actor: Some(Actor::Guard(kind)), .. }) => place_guard(level, kind, last),
        Ink::Tag(digit) => place_tag(level, digit, last),
        Ink::Light if level.lights.iter().all(|light| light.at != last) => {
            level.lights.push(LightSpec::new(last));
        }
        Ink::Sound if level.sounds.iter().all(|sound| sound.at != last) => {
            level.sounds.push(SoundSpec::new(last));
        }
        Ink::Light | Ink::Sound => {}
        Ink::Anchor(kind) => {
            level.anchors.retain(|anchor| anchor.at != last);
            level.anchors.push(Anchor { kind, at: last, facing: None });
        }
    }
}

/// Draws the other end of any stairs on this tile, if there is a floor for it.
pub fn complete_stairs(level: &mut Level, at: Pos) {
    let (other_end, stairs) = match level.tiles.at(at).thing {
        Thing::StairsUp => (level.floor_map().above(at), Thing::StairsDown),
        Thing::StairsDown => (level.floor_map().below(at), Thing::StairsUp),
        _ => return,
    };
    if let Some(other_end) = other_end {
        lay(level, Stack::of_thing(stairs), &[other_end]);
    }
}

/// As in a file, things take the floor around them, and go on doing so when that floor changes.
fn lay(level: &mut Level, stack: Stack, tiles: &[Pos]) {
    let near = frame::extent(tiles).grown(SETTLE_REACH).intersection(level.tiles.bounds());
    let before = inferred(level, near);
    if stack.thing != Thing::Note {
        level.notes.retain(|note| !tiles.contains(&note.at));
    }
    let mut follows = Grid::from_fn(near.width(), near.height(), |pos| {
        before.at(pos) == level.tiles.at(pos + near.min)
    });
    for &pos in tiles {
        level.tiles.set(pos, Tile::new(stack.own_ground().unwrap_or(Ground::Stone), stack.thing));
        follows.set(pos - near.min, true);
    }
    for (pos, tile) in inferred(level, near)
        .iter()
        .filter(|&(pos, tile)| follows.at(pos) && tile != before.at(pos))
    {
        level.tiles.set(pos + near.min, tile);
    }
}

fn inferred(level: &Level, area: Rect) -> Grid<Tile> {
    let tops = level
        .floors
        .iter()
        .map(|floor| floor.top - area.min.y)
        .filter(|top| (1..area.height()).contains(top));
    let tiles = frame::cut_tiles(&level.tiles, area);
    settle_things(&tiles, &Floors::new(tiles.bounds(), tops.collect()))
}

/// Leaves plain floor, of the kind that is around.
fn strip(level: &mut Level, at: Pos) {
    lay(level, Stack::of_thing(Thing::Table), &[at]);
    level.tiles.update(at, |tile| tile.thing = Thing::Nothing);
}

fn clear_floor(level: &mut Level, at: Pos) {
    if !level.tiles.at(at).is_walkable() {
        strip(level, at);
    }
}

fn place_guard(level: &mut Level, kind: GuardKind, at: Pos) {
    if let Some(guard) = level.guards.iter_mut().find(|guard| guard.at == at) {
        guard.kind = kind;
    } else if level.guards.len() + 1 < MAX_ACTORS {
        clear_floor(level, at);
        level.start = level.start.filter(|&start| start != at);
        // In reading order he can be drawn in the file, with no need of a table.
        let index =
            level.guards.iter().position(|guard| guard.at > at).unwrap_or(level.guards.len());
        level.guards.insert(index, GuardSpec { kind, at, ..GuardSpec::default() });
    }
}

fn place_tag(level: &mut Level, digit: Option<char>, at: Pos) {
    let find = |name: &str| level.tags.iter().position(|tag| tag.name == name);
    let first_free =
        || (1..).map(|number: u32| number.to_string()).find(|name| find(name).is_none());
    let name = digit.map(String::from).or_else(first_free).unwrap_or_default();
    match find(&name) {
        Some(index) => items::move_to(level, Table::Tag.item(index), at),
        None => {
            level.tags.push(Tag { name, at, ..Tag::default() });
            items::sort_tags(level);
        }
    }
}

/// Takes away what is on top: an item, the thief, a thing, and last the floor itself.
pub fn erase(level: &mut Level, at: Pos) {
    if let Some(item) = items::standing_at(level, at).next() {
        items::remove(level, item);
    } else if level.start == Some(at) {
        level.start = None;
    } else if level.tiles.at(at).thing == Thing::Nothing {
        level.tiles.set(at, Tile::VOID);
    } else {
        let other_end = level.floor_map().landing(at);
        strip(level, at);
        strip(level, other_end);
    }
}

/// The ink that would draw what is on top of this tile.
pub fn sample(level: &Level, at: Pos) -> Ink {
    let guard = level.guards.iter().find(|guard| guard.at == at);
    let actor =
        guard.map(|guard| Stack { actor: Some(Actor::Guard(guard.kind)), ..Stack::default() });
    Ink::Glyph(actor.unwrap_or(Stack::of_tile(level.tiles.at(at))))
}
