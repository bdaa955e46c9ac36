//! Reads each kind of table into the level.

use super::fields::{BadValue, Fields, Places, boolean, name, number, one_or_more, text, word};
use super::nodes;
use super::outline::{Section, header_name};
use crate::content::Tool;
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::level::NamedKey;
use crate::engine::level::fault::{Fault, Faults, names, quoted, suggest};
use crate::engine::level::legend::{Legend, Stack};
use crate::engine::level::source::EntrySpans;
use crate::engine::level::{
    Anchor, Clue, GuardSpec, Item, Level, LightSpec, MAX_ACTORS, MAX_LIGHT_RADIUS, MAX_LOUDNESS,
    MAX_SENSE, MAX_WATCH, Night, Objective, SoundSpec, Table, Tag, Zone,
};
use crate::engine::text::closest;
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;
use toml_edit::Value;

pub type Entries = BTreeMap<Item, EntrySpans>;

pub struct Tables<'a> {
    pub text: &'a str,
    pub sections: &'a [Section],
}

impl Tables<'_> {
    fn each(&self, table: Table, faults: &mut Faults, mut read: impl FnMut(Fields)) {
        let before = faults.list.len();
        let sections = self.sections.iter().filter(|section| section.table == Some(table));
        for (count, section) in sections.enumerate() {
            if count > 0 && !table.repeats() {
                let message = format!("a second {} table", table.header());
                faults
                    .add(|| Fault::error(message, "join the two").spanning(section.header.clone()));
            } else if !faults.is_full() {
                read(Fields::parse(self.text, section, faults));
            }
        }
        if faults.list.len() > before {
            faults.misread.insert(table);
        }
    }

    /// It is read first, since the grid needs it.
    pub fn legend(&self, faults: &mut Faults) -> Legend {
        self.report_unknown(faults);
        let mut legend = Legend::default();
        self.each(Table::Legend, faults, |fields| legend.0.extend(fields.each(legend_entry)));
        legend
    }

    /// Adds everything but the legend to a level whose grid has been read.
    pub fn fill(&self, level: &mut Level, faults: &mut Faults) -> Entries {
        self.each(Table::Map, faults, |fields| settings(fields, level));
        self.each(Table::Kit, faults, |fields| kit(fields, level));
        let bounds = level.tiles.bounds();
        let mut tags = level.tags.drain(..).map(|tag| (tag.name.clone(), (tag, None))).collect();
        self.each(Table::Tag, faults, |fields| tag(fields, bounds, &mut tags));
        let places =
            Places { bounds, tags: &tags, knows_all_tags: !faults.misread.contains(&Table::Tag) };
        let mut entries = Entries::new();
        level.night = self.list(Table::Night, night, &places, &mut entries, faults).pop();
        self.guards(level, &places, &mut entries, faults);
        level.objectives = self.list(Table::Objective, objective, &places, &mut entries, faults);
        level.notes = self.list(Table::Note, clue, &places, &mut entries, faults);
        level.conversations = self.list(Table::Conversation, clue, &places, &mut entries, faults);
        level.keys = self.list(Table::Key, key, &places, &mut entries, faults);
        level.lights = self.list(Table::Light, light, &places, &mut entries, faults);
        level.sounds = self.list(Table::Sound, sound, &places, &mut entries, faults);
        level.zones = self.list(Table::Zone, zone, &places, &mut entries, faults);
        level.anchors = self.list(Table::Anchor, anchor, &places, &mut entries, faults);
        level.script = self.list(Table::Node, nodes::node, &places, &mut entries, faults);
        nodes::complete(&mut level.script);
        for (index, (tag, spans)) in tags.into_values().enumerate() {
            level.tags.push(tag);
            if let Some(spans) = spans {
                entries.insert(Table::Tag.item(index), spans);
            }
        }
        entries
    }

    pub fn report_unknown(&self, faults: &mut Faults) {
        for section in self.sections.iter().filter(|section| section.table.is_none()) {
            let name = header_name(&self.text[section.header.clone()]).unwrap_or_default();
            faults.misread.extend(meant_table(name));
            faults.add(|| {
                let message = format!("unknown table {}", quoted(name));
                Fault::error(message, suggest(name, names::<Table>()))
                    .spanning(section.header.clone())
            });
        }
    }

    fn guards(
        &self,
        level: &mut Level,
        places: &Places,
        entries: &mut Entries,
        faults: &mut Faults,
    ) {
        let mut drawn: BTreeMap<Pos, usize> =
            level.guards.iter().enumerate().map(|(index, guard)| (guard.at, index)).collect();
        let mut described = BTreeSet::new();
        self.each(Table::Guard, faults, |mut fields| {
            let at = fields.required("at", |value| places.position(value));
            let index = at.and_then(|at| drawn.remove(&at));
            let base = index.map(|index| level.guards[index].clone()).unwrap_or_default();
            let guard =
                guard(&mut fields, places, GuardSpec { at: at.unwrap_or_default(), ..base });
            if at.is_some() && !described.insert(guard.at) {
                let message = format!("a second table for the guard at {}", guard.at);
                fields.complain(message, "join the two, or give this one another `at`");
                return;
            }
            let spans = fields.finish();
            match index {
                Some(index) => level.guards[index] = guard,
                // One past the limit is enough for the level to be refused.
                None if at.is_some() && level.guards.len() <= MAX_ACTORS => {
                    level.guards.push(guard)
                }
                None => return,
            }
            entries.insert(Table::Guard.item(index.unwrap_or(level.guards.len() - 1)), spans);
        });
    }

    /// Reads the tables that are a plain list.
    fn list<T>(
        &self,
        table: Table,
        read: fn(&mut Fields, &Places) -> Option<T>,
        places: &Places,
        entries: &mut Entries,
        faults: &mut Faults,
    ) -> Vec<T> {
        let mut list = Vec::new();
        self.each(table, faults, |mut fields| {
            if let Some(item) = read(&mut fields, places) {
                entries.insert(table.item(list.len()), fields.finish());
                list.push(item);
            } else if table != Table::Node {
                // Without its type, nothing says which keys a node may have.
                fields.finish();
            }
        });
        list
    }
}

fn meant_table(name: &str) -> Option<Table> {
    closest(name, names::<Table>())?.parse().ok()
}

fn legend_entry(key: &str, value: &Value) -> Result<(char, Stack), BadValue> {
    let is_fit = |&c: &char| !c.is_whitespace() && !c.is_control();
    let Some(glyph) = key.parse().ok().filter(is_fit) else {
        let message = format!("{} cannot be a glyph", quoted(key));
        return Err(BadValue::new(value, message, "use one visible character"));
    };
    let mut stack = Stack::default();
    for part in one_or_more(value) {
        let name = name(part)?.replace([' ', '-'], "_");
        let unknown = || BadValue::unknown(part, "tile", &name, Stack::all_names());
        let layer = Stack::named(&name).ok_or_else(unknown)?;
        let help = "a glyph is at most one ground, one thing and one actor";
        stack = stack
            .with(layer)
            .ok_or_else(|| BadValue::new(part, "these cannot share a tile", help))?;
    }
    Ok((glyph, stack))
}

fn set<T>(setting: &mut T, given: Option<T>) {
    if let Some(given) = given {
        *setting = given;
    }
}

fn settings(mut fields: Fields, level: &mut Level) {
    fields.optional("format", |value| match number::<i32>(1..=i32::MAX)(value)? {
        1 => Ok(()),
        newer => {
            let message = format!("this map is in format {newer}");
            Err(BadValue::new(value, message, "it needs a newer Lampblack"))
        }
    });
    set(&mut level.name, fields.optional("name", text));
    set(&mut level.briefing, fields.optional("briefing", text));
    set(&mut level.prize_name, fields.optional("prize", text));
    set(&mut level.ambient, fields.optional("ambient", number(0..=100)));
    set(&mut level.moon, fields.optional("moon", number(0..=100)));
    set(&mut level.storm, fields.optional("storm", number(0..=u16::MAX.into())));
    set(&mut level.plan, fields.optional("plan", boolean));
    set(&mut level.informed, fields.optional("informed", boolean));
    set(&mut level.second_act, fields.optional("second_act", boolean));
    fields.finish();
}

fn kit(mut fields: Fields, level: &mut Level) {
    for &tool in Tool::VARIANTS {
        level.kit.set(tool, fields.optional(tool.into(), number(0..=u8::MAX.into())).unwrap_or(0));
    }
    fields.finish();
}

fn tag(mut fields: Fields, bounds: Rect, tags: &mut BTreeMap<String, (Tag, Option<EntrySpans>)>) {
    let name = fields.required("name", name);
    let known = name.as_ref().and_then(|name| tags.get(name));
    let position = |value: &Value| Places { bounds, tags, knows_all_tags: true }.position(value);
    let at = match known {
        None => fields.required("at", position),
        Some((drawn, described)) => {
            if fields.optional("at", position).is_some_and(|at| at != drawn.at)
                || described.is_some()
            {
                let message =
                    format!("there is already a tag {} at {}", quoted(&drawn.name), drawn.at);
                fields.complain(message, "give this one another name");
            }
            Some(drawn.at)
        }
    };
    let pause = fields.optional("pause", number(0..=u16::MAX.into()));
    let facing = facing(&mut fields);
    let spans = fields.finish();
    if let Some((name, at)) = name.zip(at) {
        tags.insert(name.clone(), (Tag { name, at, pause, facing }, Some(spans)));
    }
}

fn facing(fields: &mut Fields) -> Option<Dir> {
    const SHORT: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
    fields.optional("facing", |value| {
        let written = name(value)?;
        let short = SHORT.iter().position(|&short| short == written);
        short.map_or_else(|| word("direction")(value), |index| Ok(Dir::ALL[index]))
    })
}

fn guard(fields: &mut Fields, places: &Places, drawn: GuardSpec) -> GuardSpec {
    GuardSpec {
        name: fields.optional("name", name),
        kind: fields.optional("kind", word("kind of guard")).unwrap_or(drawn.kind),
        at: drawn.at,
        facing: facing(fields),
        route: fields.optional("route", |value| places.path(value)),
        sight: fields.optional("sight", number(0..=MAX_SENSE)),
        hearing: fields.optional("hearing", number(0..=MAX_SENSE)),
        accuracy: fields.optional("accuracy", number(0..=100)),
        arrows: fields.optional("arrows", number(0..=u8::MAX.into())),
        swims: fields.optional("swims", boolean),
        lantern: fields.optional("lantern", boolean).unwrap_or(false),
        key: fields.optional("key", boolean).unwrap_or(false),
        squad: fields.optional("squad", name),
        boundary: fields.optional("boundary", name),
        timetable: fields.optional("timetable", |value| places.path(value)).unwrap_or_default(),
        asleep: fields.optional("asleep", boolean).unwrap_or(false),
    }
}

fn night(fields: &mut Fields, places: &Places) -> Option<Night> {
    let mut night = Night::default();
    set(&mut night.watch, fields.optional("watch", number(1..=MAX_WATCH)));
    set(&mut night.lamps, fields.optional("lamps", |value| places.one_or_more(value)));
    set(&mut night.doors, fields.optional("doors", |value| places.one_or_more(value)));
    set(&mut night.patrol, fields.optional("patrol", |value| places.path(value)));
    set(&mut night.change_guard, fields.optional("change_guard", boolean));
    set(&mut night.doze, fields.optional("doze", boolean));
    Some(night)
}

fn objective(fields: &mut Fields, places: &Places) -> Option<Objective> {
    let kind = fields.required("kind", word("kind of objective"));
    let at = fields.optional("at", |value| places.position(value));
    let (what, optional) = (fields.optional("what", text), fields.optional("optional", boolean));
    Some(Objective { kind: kind?, at, what, optional: optional.unwrap_or(false) })
}

fn clue(fields: &mut Fields, places: &Places) -> Option<Clue> {
    let at = fields.required("at", |value| places.position(value));
    let text = fields.required("text", text).unwrap_or_default();
    let marks = fields.optional("marks", |value| places.one_or_more(value)).unwrap_or_default();
    let key = fields.optional("key", |value| places.position(value));
    Some(Clue { at: at?, text, marks, key })
}

fn key(fields: &mut Fields, places: &Places) -> Option<NamedKey> {
    let name = fields.required("name", name);
    let at = fields.optional("at", |value| places.position(value));
    let opens = fields.required("opens", |value| places.one_or_more(value));
    Some(NamedKey { name: name?, at, opens: opens? })
}

fn light(fields: &mut Fields, places: &Places) -> Option<LightSpec> {
    let at = fields.required("at", |value| places.position(value));
    let mut light = LightSpec::new(at.unwrap_or_default());
    set(&mut light.brightness, fields.optional("brightness", number(0..=100)));
    set(&mut light.radius, fields.optional("radius", number(0..=MAX_LIGHT_RADIUS)));
    at.and(Some(light))
}

fn sound(fields: &mut Fields, places: &Places) -> Option<SoundSpec> {
    let at = fields.required("at", |value| places.position(value));
    let mut sound = SoundSpec::new(at.unwrap_or_default());
    set(&mut sound.loudness, fields.optional("loudness", number(0..=MAX_LOUDNESS)));
    set(&mut sound.every, fields.optional("every", number(1..=i32::MAX)));
    set(&mut sound.suspicious, fields.optional("suspicious", boolean));
    at.and(Some(sound))
}

fn zone(fields: &mut Fields, places: &Places) -> Option<Zone> {
    let name = fields.optional("name", name).unwrap_or_default();
    let kind = fields.optional("kind", word("kind of zone")).unwrap_or_default();
    let from = fields.required("from", |value| places.position(value));
    let to = fields.optional("to", |value| places.position(value));
    let waypoints = fields.optional("waypoints", |value| places.path(value)).unwrap_or_default();
    let entries = fields.optional("entries", |value| places.path(value)).unwrap_or_default();
    // A zone with a bad corner is kept, or everything that names it would be blamed too.
    let from = from.unwrap_or_default();
    Some(Zone { name, kind, area: Rect::spanning(from, to.unwrap_or(from)), waypoints, entries })
}

fn anchor(fields: &mut Fields, places: &Places) -> Option<Anchor> {
    let kind = fields.required("kind", word("kind of anchor"));
    let at = fields.required("at", |value| places.position(value));
    let facing = facing(fields);
    Some(Anchor { kind: kind?, at: at?, facing })
}
