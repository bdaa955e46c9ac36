//! Reads the grid of glyphs.

use super::outline::{Line, lines};
use super::title::{floor_name, reads_as_words};
use crate::content::{Ground, Tile};
use crate::engine::grid::{Grid, MAX_SIDE, Pos};
use crate::engine::level::Table;
use crate::engine::level::fault::{Fault, Faults, quoted};
use crate::engine::level::legend::{Actor, Legend, Stack};
use crate::engine::level::{
    Floor, GuardSpec, Level, MAX_ACTORS, MAX_FLOORS, Tag, ground, validate,
};
use crate::engine::text::printable;
use std::collections::BTreeMap;
use std::ops::Range;

/// How often one unknown glyph is reported. One legend entry or one replacement mends them all.
const REPEATS_SHOWN: usize = 5;

#[derive(Debug, Default)]
pub struct GridText<'a> {
    pub title: Option<Line<'a>>,
    /// Without the indent that they share.
    pub rows: Vec<Line<'a>>,
    pub floors: Vec<Floor>,
    /// The line that names each floor.
    headings: Vec<Line<'a>>,
}

impl<'a> GridText<'a> {
    /// Picks the rows out from among comments, fences and blank lines. Fails past the size limit.
    pub fn find(
        text: &'a str,
        within: Range<usize>,
        legend: &Legend,
        faults: &mut Faults,
    ) -> Result<GridText<'a>, Box<Fault>> {
        let mut drawing = GridText::default();
        let mut gap = None;
        let lines = lines(text, within).filter(|line| !line.is_comment(legend) && !line.is_fence());
        let is_stairs = |glyph| legend.get(glyph).is_some_and(|stack| stack.thing.is_stairs());
        let has_stairs = lines.clone().any(|line| line.text.contains(is_stairs));
        for line in lines {
            let on_top = drawing.is_floor_empty();
            if line.text.is_empty() {
                if !on_top {
                    gap.get_or_insert(line.span());
                }
            } else if let Some(name) = floor_name(line.text, legend, has_stairs) {
                gap = None;
                drawing.begin_floor(name, line, faults)?;
            } else if let Some(fault) = stray_setting(line, legend) {
                faults.add(|| fault);
            } else if on_top
                && drawing.floors.is_empty()
                && drawing.title.is_none()
                && reads_as_words(line.text, legend)
            {
                drawing.title = Some(line);
            } else if (on_top || gap.is_some()) && is_prose(line, legend) {
                let help = "only one title may stand above the grid; start a comment with `;`";
                let fault = Fault::error("this text is not part of the grid", help);
                faults.add(|| fault.spanning(line.span()));
            } else {
                if let Some(gap) = gap.take() {
                    let help = "remove it, or draw the row";
                    faults.add(|| Fault::error("a blank line inside the grid", help).spanning(gap));
                }
                if drawing.rows.len() == MAX_SIDE as usize {
                    return Err(too_large("has too many rows", line.span()));
                }
                drawing.rows.push(line);
            }
        }
        drawing.end_floor(faults);
        drawing.take_lone_heading_for_title();
        drawing.strip_indent();
        for row in &drawing.rows {
            if let Some((offset, _)) = row.text.char_indices().nth(MAX_SIDE as usize) {
                return Err(too_large("is too wide", row.start + offset..row.span().end));
            }
        }
        Ok(drawing)
    }

    fn is_floor_empty(&self) -> bool {
        self.floors.last().map_or(0, |floor| floor.top) == self.rows.len() as i32
    }

    fn begin_floor(
        &mut self,
        name: &str,
        line: Line<'a>,
        faults: &mut Faults,
    ) -> Result<(), Box<Fault>> {
        if self.floors.len() == MAX_FLOORS {
            let fault =
                Fault::error("the map has too many floors", format!("the limit is {MAX_FLOORS}"));
            return Err(Box::new(fault.spanning(line.span())));
        }
        if self.floors.is_empty()
            && let Some(row) = self.rows.first()
        {
            let help = "every floor needs its own line above it, such as `== Upstairs ==`";
            return Err(Box::new(
                Fault::error("this floor has no name", help).spanning(row.span()),
            ));
        }
        if self.rows.is_empty() {
            self.take_lone_heading_for_title();
        }
        self.end_floor(faults);
        self.floors.push(Floor { name: printable(name), top: self.rows.len() as i32 });
        self.headings.push(line);
        Ok(())
    }

    /// A title may be dressed as a floor's name is.
    fn take_lone_heading_for_title(&mut self) {
        if self.title.is_none()
            && let [title] = &self.headings[..]
        {
            self.title = Some(*title);
            (self.floors, self.headings) = (Vec::new(), Vec::new());
        }
    }

    fn end_floor(&mut self, faults: &mut Faults) {
        if self.is_floor_empty()
            && let Some(heading) = self.headings.pop()
        {
            self.floors.pop();
            let fault = Fault::error(
                "this floor has no rows",
                "draw it under its name, or remove the line",
            );
            faults.add(|| fault.spanning(heading.span()));
        }
    }

    fn strip_indent(&mut self) {
        let first = self.rows.first().map_or("", |row| row.text);
        let shared = |row: &Line| {
            let pairs = row.text.bytes().zip(first.bytes());
            pairs.take_while(|&(a, b)| a == b && matches!(a, b' ' | b'\t')).count()
        };
        let indent = self.rows.iter().map(shared).min().unwrap_or(0);
        for row in &mut self.rows {
            *row = Line { start: row.start + indent, text: &row.text[indent..] };
        }
    }

    /// The tiles, and the thief, guards and tags drawn on them. Fails past the limit on actors.
    pub fn read(&self, legend: &Legend, faults: &mut Faults) -> Result<Level, Box<Fault>> {
        let width = self.rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
        let mut blank = Grid::filled(width as i32, self.rows.len() as i32, true);
        let mut stacks = blank.map(|_| Stack::of_ground(Ground::Stone));
        let mut level = Level {
            floors: self.floors.clone(),
            tiles: blank.map(|_| Tile::VOID),
            ..Level::default()
        };
        let floors = level.floor_map();
        let mut unknown: BTreeMap<char, usize> = BTreeMap::new();
        for (row, y) in self.rows.iter().zip(0..) {
            for ((offset, glyph), x) in row.text.char_indices().zip(0..).filter(|c| c.0.1 != ' ') {
                let at = Pos::new(x, y);
                let stack = legend.get(glyph).unwrap_or_default();
                blank.set(at, false);
                stacks.set(at, stack);
                place(stack.actor, at, &mut level, faults);
                let span = row.start + offset..row.start + offset + glyph.len_utf8();
                if level.guards.len() > MAX_ACTORS {
                    return Err(Box::new(validate::too_many_actors().spanning(span)));
                } else if legend.is_tag(glyph) {
                    place_tag(glyph, at, &mut level, faults);
                } else if !legend.knows(glyph)
                    && !row.text[..offset].ends_with(glyph)
                    && !faults.is_full()
                    && !faults.misread.contains(&Table::Legend)
                {
                    let seen = unknown.entry(glyph).or_default();
                    *seen += 1;
                    if *seen <= REPEATS_SHOWN {
                        faults.add(|| unknown_glyph(glyph, *seen, legend).spanning(span));
                    }
                }
            }
        }
        for (pos, _) in ground::outside(&blank, &floors).iter().filter(|&(_, outside)| outside) {
            stacks.set(pos, Stack::of_ground(Ground::Void));
        }
        level.tiles = ground::settle(&stacks, &floors);
        Ok(level)
    }
}

pub fn too_large(how: &str, span: Range<usize>) -> Box<Fault> {
    let help = format!("the limit is {MAX_SIDE} by {MAX_SIDE} tiles");
    Box::new(Fault::error(format!("the map {how}"), help).spanning(span))
}

fn is_prose(line: Line, legend: &Legend) -> bool {
    line.text.chars().any(|c| c != ' ' && !legend.knows(c)) && reads_as_words(line.text, legend)
}

/// A `key = value` line whose table header was forgotten.
fn stray_setting(line: Line, legend: &Legend) -> Option<Fault> {
    let (key, value) = line.text.split_once('=')?;
    let key = key.trim();
    let is_setting = key.len() > 1
        && key.chars().all(|c| c.is_ascii_alphabetic())
        && key.chars().any(|c| !legend.always_knew(c) && "aeiouAEIOU".contains(c))
        && value.trim_start().starts_with(|c: char| "\"'[tf".contains(c) || c.is_ascii_digit());
    let help = "put a header such as `[map]` or `[[guard]]` above it, below the grid";
    is_setting.then(|| Fault::error("this setting is in no table", help).spanning(line.span()))
}

fn place(actor: Option<Actor>, at: Pos, level: &mut Level, faults: &mut Faults) {
    match (actor, level.start) {
        (Some(Actor::Guard(kind)), _) => {
            level.guards.push(GuardSpec { kind, at, ..GuardSpec::default() })
        }
        (Some(Actor::Thief), None) => level.start = Some(at),
        (Some(Actor::Thief), Some(first)) => faults.add(|| {
            let help = format!("a map has one thief; remove this one or the one at {first}");
            Fault::error("a second thief", help).on_tile(at)
        }),
        (None, _) => {}
    }
}

fn place_tag(digit: char, at: Pos, level: &mut Level, faults: &mut Faults) {
    match level.tags.iter().find(|tag| tag.name.starts_with(digit)) {
        None => level.tags.push(Tag { name: digit.into(), at, ..Tag::default() }),
        Some(first) => faults.add(|| {
            let help = format!("it is already at {}; use another digit, or a [[tag]]", first.at);
            Fault::error(format!("tag `{digit}` is drawn twice"), help).on_tile(at)
        }),
    }
}

fn unknown_glyph(glyph: char, occurrence: usize, legend: &Legend) -> Fault {
    if glyph == '\t' {
        return Fault::error("a tab inside a row", "a tab has no fixed width; use spaces or floor");
    }
    let other_case = [glyph.to_ascii_lowercase(), glyph.to_ascii_uppercase()];
    let lookalike = match glyph {
        '“' | '”' | '„' => Some("\"".into()),
        '‘' | '’' | '´' | '`' => Some("'".into()),
        '…' => Some("...".into()),
        '·' | '•' => Some(".".into()),
        '0' => Some("O".into()),
        '|' | '-' | '\u{2500}'..='\u{259f}' => Some("#".into()),
        _ => other_case.into_iter().find(|&c| legend.knows(c)).map(String::from),
    };
    let visible = unicode_width::UnicodeWidthChar::width(glyph).is_some_and(|width| width > 0);
    let code = format!("U+{:04X}", u32::from(glyph));
    let name = if visible && !glyph.is_whitespace() { quoted(&glyph.to_string()) } else { code };
    let define = format!("under [legend], such as {:?} = \"wall\"", glyph.to_string());
    let help = match lookalike {
        Some(meant) => format!("did you mean `{meant}`? If not, define it {define}"),
        None if glyph == '\x1b' => super::decode::COLOUR_CODES.into(),
        None if glyph.is_whitespace() => "put a plain space or a floor in its place".into(),
        None if visible => format!("define it {define}"),
        None => "it is invisible; delete it".into(),
    };
    let last = if occurrence == REPEATS_SHOWN { " (any later ones are not listed)" } else { "" };
    Fault::error(format!("unknown glyph {name}{last}"), help)
}
