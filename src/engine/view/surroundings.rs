//! What the thief knows to be around him, in words, for those who play by screen reader.

use super::{Risk, View};
use crate::content::Thing;
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::sim::{Act, Command};
use crate::engine::text::capitalised;

/// How far off things are listed. Guards, sounds and goals are listed at any distance.
const NEAR: i32 = 12;
/// Of a row of tables or a hedge, the nearest few are enough.
const MOST_OF_A_KIND: usize = 3;

impl View {
    /// His own state, each step he could take, and then everything else, the nearest first.
    pub fn surroundings(&self) -> Vec<String> {
        let here = self.thief.at;
        let mut lines = vec![self.describe(here).join(" ")];
        lines.extend(self.threat());
        lines.extend(Dir::CARDINAL.map(|dir| self.describe_step(dir)));

        let mut entries: Vec<(Pos, String)> = Vec::new();
        for guard in &self.guards {
            let [state, _] = self.describe_guard(guard);
            entries.push((guard.at, state));
        }
        entries.extend(self.marks.iter().map(|mark| (mark.at, self.describe_mark(mark.kind))));
        entries.extend(self.objective.targets.iter().map(|&at| (at, "What you came for.".into())));
        entries.extend(self.objective.exits.iter().map(|&at| (at, "The way out.".into())));
        entries.extend(self.things_near());
        entries.extend(self.objective.extras.iter().map(|&at| (at, "The optional job.".into())));
        entries.sort_by_key(|&(at, _)| self.floors().steps(here, at));
        lines.extend(entries.iter().map(|(at, what)| format!("{}: {what}", self.whereabouts(*at))));
        lines
    }

    fn whereabouts(&self, at: Pos) -> String {
        let (floors, here) = (self.floors(), self.thief.at);
        let bearing = bearing(floors.local(at) - floors.local(here));
        match self.floor_name(at) {
            Some(floor) if !floors.same(here, at) => format!("{floor}, {bearing}"),
            _ => bearing,
        }
    }

    fn describe_step(&self, dir: Dir) -> String {
        let (command, name) = (Command::Go(dir), capitalised(&dir.to_string()));
        let what = match (self.check(command), self.cell(self.thief.at + dir)) {
            (Err(refusal), _) => return format!("{name}: {refusal}"),
            (Ok(Act::Step(_)), Some(cell)) => format!("{}, light {}", cell.tile.ground, cell.light),
            (Ok(act), _) => act.describe().into(),
        };
        match self.forecast(command) {
            forecast if forecast.risk == Risk::Safe => format!("{name}: {what}."),
            forecast => format!("{name}: {what}. {}", forecast.why),
        }
    }

    fn things_near(&self) -> Vec<(Pos, String)> {
        let mut places: Vec<Pos> = Rect::around(self.thief.at, NEAR)
            .intersection(self.floors().area_at(self.thief.at))
            .tiles()
            .collect();
        places.sort_by_key(|at| at.steps(self.thief.at));
        let (mut listed, mut entries) = (Vec::new(), Vec::new());
        for (at, cell) in places.into_iter().filter_map(|at| Some((at, self.cell(at)?))) {
            let thing = cell.tile.thing;
            let told = matches!(thing, Thing::Nothing | Thing::Wall | Thing::Prize | Thing::Exit);
            let enough = listed.iter().filter(|&&other| other == thing).count() >= MOST_OF_A_KIND;
            if told || (enough && !thing.is_opening() && !thing.row().wanted) {
                continue;
            }
            let memory = if cell.in_view { "" } else { ", remembered" };
            listed.push(thing);
            entries.push((at, format!("{}{memory}.", capitalised(&thing.label()))));
        }
        entries
    }
}

/// Such as "2 north, 5 east".
fn bearing(offset: Pos) -> String {
    let north_south = (offset.y, if offset.y < 0 { Dir::North } else { Dir::South });
    let east_west = (offset.x, if offset.x < 0 { Dir::West } else { Dir::East });
    let parts = [north_south, east_west].into_iter().filter(|&(tiles, _)| tiles != 0);
    let words: Vec<String> = parts.map(|(tiles, dir)| format!("{} {dir}", tiles.abs())).collect();
    if words.is_empty() { "Here".into() } else { words.join(", ") }
}
