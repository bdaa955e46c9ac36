//! Writing a level and reading it back.

use super::{BARE, FORMAT_1, HOUSE, load};
use crate::content::{Ground, Thing, Tile, Tool};
use crate::engine::grid::{Dir, Grid, Pos, Rect};
use crate::engine::level::script::{NodeKind, PortType, ScriptNode, Value, Wire};
use crate::engine::level::*;
use crate::engine::rng::Rng;
use std::collections::BTreeMap;
use strum::VariantArray;

/// Makes levels that need not be sensible: any tile anywhere, and any key set or not.
struct Maker {
    rng: Rng,
    size: Pos,
}

impl Maker {
    fn variant<T: VariantArray + Copy>(&mut self) -> T {
        self.rng.pick(T::VARIANTS).unwrap()
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Maker) -> T) -> Option<T> {
        self.rng.percent(50).then(|| make(self))
    }

    fn some<T>(&mut self, mut make: impl FnMut(&mut Maker) -> T) -> Vec<T> {
        (0..self.rng.below(4)).map(|_| make(self)).collect()
    }

    fn small(&mut self) -> u8 {
        self.rng.below(61) as u8
    }

    fn flag(&mut self) -> bool {
        self.rng.percent(50)
    }

    fn pos(&mut self) -> Pos {
        Pos::new(self.rng.between(0, self.size.x - 1), self.rng.between(0, self.size.y - 1))
    }

    fn name(&mut self) -> String {
        self.rng.pick(&["1", "2", "9", "a", "east wing", "дом", "x#\"y"]).unwrap().into()
    }

    fn text(&mut self) -> String {
        let pieces =
            ["Word", " ", "\"\"\"", "\\", "'", "#", ";", "\u{a0}", "日本", "[map]", "= True"];
        self.some(|maker| maker.rng.pick(&pieces).unwrap()).concat()
    }

    fn guard(&mut self, at: Pos) -> GuardSpec {
        GuardSpec {
            timetable: self.some(Maker::pos),
            asleep: self.flag(),
            name: self.maybe(Maker::name),
            kind: self.variant(),
            at,
            facing: self.maybe(Maker::variant),
            route: self.maybe(|maker| maker.some(Maker::pos)),
            sight: self.maybe(Maker::small),
            hearing: self.maybe(Maker::small),
            accuracy: self.maybe(Maker::small),
            arrows: self.maybe(Maker::small),
            swims: self.maybe(Maker::flag),
            lantern: self.flag(),
            key: self.flag(),
            squad: self.maybe(Maker::name),
            boundary: self.maybe(Maker::name),
        }
    }

    fn constant(&mut self, port: &str, holds: PortType) -> Option<Value> {
        Some(match holds {
            PortType::Boolean => Value::Boolean(self.flag()),
            PortType::Number => Value::Number(self.small().into()),
            PortType::Position => Value::Position(self.pos()),
            PortType::Text if port == "text" => Value::Text(self.text()),
            PortType::Text => Value::Text(self.name()),
            PortType::Entity => Value::Entity(self.name()),
            PortType::Path => Value::Path(self.some(Maker::pos)),
            PortType::Any => return None,
        })
    }

    /// One node of a script whose nodes are of these kinds.
    fn node(&mut self, index: usize, kinds: &[NodeKind]) -> ScriptNode {
        let (kind, mut values, mut wires) = (kinds[index], BTreeMap::new(), Vec::new());
        for port in kind.inputs() {
            let value = self.maybe(|maker| maker.constant(port.name, port.holds)).flatten();
            values.extend(value.map(|value| (port.name.into(), value)));
        }
        for output in kind.outputs() {
            for target in self.some(|maker| maker.rng.below(kinds.len())) {
                let Some(input) = self.rng.pick(kinds[target].inputs()) else { continue };
                let (output, input) = (output.name.into(), input.name.into());
                wires.push(Wire { output, node: format!("n{target}"), input });
            }
        }
        ScriptNode { name: format!("n{index}"), kind, values, wires }
    }

    fn level(&mut self) -> Level {
        let (void, clutter) = (self.rng.between(0, 90), self.rng.between(0, 100));
        let kinds: Vec<NodeKind> = self.some(Maker::variant);
        let mut level = Level {
            name: self.text(),
            briefing: self.text(),
            prize_name: self.text(),
            ambient: self.small(),
            moon: self.small(),
            storm: self.small().into(),
            plan: self.flag(),
            tiles: Grid::from_fn(self.size.x, self.size.y, |_| match self.rng.percent(void) {
                true => Tile::VOID,
                false if self.rng.percent(clutter) => {
                    Tile::new(self.variant::<Ground>(), self.variant::<Thing>())
                }
                false => Tile::bare(self.variant()),
            }),
            lights: self.some(|m| LightSpec {
                at: m.pos(),
                brightness: m.small(),
                radius: m.small(),
            }),
            sounds: self.some(|m| SoundSpec {
                at: m.pos(),
                loudness: m.small(),
                every: 1 + u32::from(m.small() % 3),
                suspicious: m.flag(),
            }),
            tags: self.some(|m| Tag {
                name: m.name(),
                at: m.pos(),
                pause: m.maybe(|m| m.small().into()),
                facing: m.maybe(Maker::variant::<Dir>),
            }),
            zones: self.some(|m| Zone {
                name: m.maybe(Maker::name).unwrap_or_default(),
                kind: m.variant(),
                area: Rect::spanning(m.pos(), m.pos()),
                waypoints: m.some(Maker::pos),
                entries: m.some(Maker::pos),
            }),
            anchors: self.some(|m| Anchor {
                kind: m.variant(),
                at: m.pos(),
                facing: m.maybe(Maker::variant),
            }),
            keys: self.some(|m| NamedKey {
                name: m.name(),
                at: m.maybe(Maker::pos),
                opens: m.some(Maker::pos),
            }),
            script: (0..kinds.len()).map(|index| self.node(index, &kinds)).collect(),
            ..Level::default()
        };
        level.tags.sort_by(|a, b| a.name.cmp(&b.name));
        level.tags.dedup_by(|a, b| a.name == b.name);
        self.maybe(|maker| level.kit.set(maker.variant::<Tool>(), maker.small()));
        let mut free: Vec<Pos> = level.tiles.bounds().tiles().collect();
        self.rng.shuffle(&mut free);
        level.start = free.pop();
        level.guards = free.into_iter().take(self.rng.below(5)).map(|at| self.guard(at)).collect();
        level
    }
}

#[test]
fn any_level_reads_back_the_same() {
    for seed in 0..600 {
        let mut rng = Rng::stream(seed, "level");
        let level = Maker { size: Pos::new(rng.between(1, 11), rng.between(1, 7)), rng }.level();
        let text = write(&level);
        let file = MapFile::read_draft(text.as_bytes(), "x");
        assert_eq!(file.unwrap_or_else(|why| panic!("{why}\n{text}")).level, level, "{text}");
    }
}

#[test]
fn a_plain_map_is_written_as_it_was_drawn() {
    assert_eq!(write(&load(BARE)), BARE);
    assert_eq!(load(write(&load(HOUSE))), load(HOUSE));
    assert_eq!(load(write(&load(FORMAT_1))), load(FORMAT_1));
}

const COMMENTED: &str = "\
My first job
; top
xxxxxx
; the middle row
x@.GAx
xxxxxx
; below the grid

[legend]  # glyphs
x = \"wall\" # easier to type

# the sentry
[[guard]]
at = [3, 1]
# keen
sight = 12
lantern = false # for now

# the archer
[[guard]]
at = [4, 1]
route = [  # short
  [2, 1],  # there
]
# the end
";

#[test]
fn comments_follow_what_they_speak_of() {
    let file = MapFile::read(COMMENTED.as_bytes(), "x").unwrap();
    let mut level = file.level.clone();
    level.name = "Named".into();
    level.guards.swap(0, 1);
    level.guards[1].at = Pos::new(2, 1);
    let text = file.rewrite(&level);
    assert_eq!(load(&text), level);
    insta::assert_snapshot!(text);
}

#[test]
fn comments_outlive_what_they_speak_of() {
    let file = MapFile::read(COMMENTED.as_bytes(), "x").unwrap();
    let level = load("@$");
    let text = file.rewrite(&level);
    assert_eq!(load(&text), level);
    for comment in COMMENTED.lines().filter_map(|line| line.split_once(['#', ';'])) {
        assert!(text.contains(comment.1), "{comment:?} is lost from\n{text}");
    }
}
