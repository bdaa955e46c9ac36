//! Carries an author's comments from a file to its rewritten form, each beside what it spoke of.

use super::drawing::Drawing;
use super::tables::{self, Entry};
use crate::engine::level::read::outline::{Section, Strings, lines};
use crate::engine::level::read::title::reads_as_words;
use crate::engine::level::{Item, MapFile};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// A table is looked for this many places either side of where it was.
const REACH: usize = 64;

/// The comments on one line.
#[derive(Default)]
struct Note<'a> {
    above: Vec<&'a str>,
    beside: Vec<&'a str>,
}

/// The comments in one table.
#[derive(Default)]
struct Notes<'a> {
    header: Note<'a>,
    keys: Vec<(String, Note<'a>)>,
}

impl<'a> Notes<'a> {
    fn all(&self) -> impl Iterator<Item = &'a str> + '_ {
        let notes = [&self.header].into_iter().chain(self.keys.iter().map(|(_, note)| note));
        notes.flat_map(|note| note.above.iter().chain(&note.beside)).copied()
    }
}

pub struct Comments<'a> {
    file: &'a MapFile,
    /// By the row that they stood above.
    rows: BTreeMap<usize, Vec<&'a str>>,
    tables: BTreeMap<Item, Notes<'a>>,
    /// Those that ended the file.
    last: Vec<&'a str>,
}

impl<'a> Comments<'a> {
    pub fn of(file: &'a MapFile) -> Comments<'a> {
        let (text, rows) = (&file.source.text, &file.source.rows);
        let mut comments =
            Comments { file, rows: BTreeMap::new(), tables: BTreeMap::new(), last: Vec::new() };
        for line in
            lines(text, file.outline.drawing.clone()).filter(|line| line.is_comment(&file.legend))
        {
            let row = rows.partition_point(|row| row.start < line.start);
            if row < rows.len() {
                comments.rows.entry(row).or_default().push(line.text.trim_start());
            } else {
                comments.last.push(line.text.trim_start());
            }
        }
        let items: BTreeMap<usize, Item> =
            file.source.entries.iter().map(|(&item, spans)| (spans.header.start, item)).collect();
        for section in &file.outline.sections {
            let notes = comments.gather(section);
            let item =
                items.get(&section.header.start).copied().or(section.table.map(|t| t.item(0)));
            if let Some(item) = item
                && notes.all().next().is_some()
            {
                comments.tables.insert(item, notes);
            }
        }
        comments
    }

    /// Whole-line comments wait in `last` until the line below them is known.
    fn gather(&mut self, section: &Section) -> Notes<'a> {
        let mut notes = Notes::default();
        let mut strings = Strings::default();
        for line in lines(&self.file.source.text, section.header.start..section.body.end) {
            let in_string = strings.is_open();
            let (code, comment) =
                line.text.split_at(strings.comment_in(line).unwrap_or(line.text.len()));
            let comment = Some(comment).filter(|comment| !comment.is_empty());
            if code.trim().is_empty() || line.is_fence() {
                self.last.extend(comment);
                continue;
            }
            if !in_string && let Some((key, _)) = code.split_once('=') {
                notes.keys.push((bare(key), Note::default()));
            }
            let note = notes.keys.last_mut().map_or(&mut notes.header, |(_, note)| note);
            note.above.append(&mut self.last);
            note.beside.extend(comment);
        }
        notes
    }

    pub fn weave(mut self, drawing: &Drawing, entries: &[Entry]) -> String {
        let mut text = self.grid(drawing);
        let mut kept = self.follow_tables(entries);
        // A comment may start with `#` only below the first header. Above it, `#` is a wall.
        let mut in_toml = false;
        for entry in entries {
            let notes = kept.remove(&entry.item);
            if entry.needed || notes.is_some() {
                text.push('\n');
                write_table(&mut text, entry, notes.unwrap_or_default(), in_toml);
                in_toml = true;
            }
        }
        let orphans: Vec<&str> =
            self.tables.values().flat_map(Notes::all).chain(self.last).collect();
        if !orphans.is_empty() {
            text.push('\n');
            write_comments(&mut text, &orphans, in_toml);
        }
        text
    }

    fn grid(&self, drawing: &Drawing) -> String {
        let source = &self.file.source;
        let mut above: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for (&row, comments) in &self.rows {
            let old = source.text[source.rows[row].clone()].trim();
            let same =
                (0..drawing.rows.len()).filter(|&new| row > 0 && drawing.rows[new].contains(old));
            let now = same.min_by_key(|new| new.abs_diff(row));
            let now = now.unwrap_or(row.min(drawing.rows.len().saturating_sub(1)));
            above.entry(now).or_default().extend(comments);
        }
        let title = self.file.title.clone().map(|title| source.text[title].trim());
        let still_a_title = title.is_some_and(|title| reads_as_words(title, &drawing.legend));
        let mark = if still_a_title { "" } else { "; " };
        let mut text = title.map(|title| format!("{mark}{title}\n")).unwrap_or_default();
        if drawing.needs_title() && !still_a_title {
            text += "Untitled (so far)\n";
        }
        for (index, row) in drawing.rows.iter().enumerate() {
            let floor = drawing.floors.iter().find(|floor| floor.top == index as i32);
            if floor.is_some() && index > 0 {
                text.push('\n');
            }
            write_comments(&mut text, above.get(&index).map_or(&[], Vec::as_slice), false);
            if let Some(floor) = floor {
                text += &format!("== {} ==\n", floor.name);
            }
            text += &format!("{row}\n");
        }
        text
    }

    /// Gives each table's comments to the new table most like it. Those of a deleted one stay behind.
    fn follow_tables(&mut self, entries: &[Entry]) -> BTreeMap<Item, Notes<'a>> {
        let mut kept = BTreeMap::new();
        if self.tables.is_empty() {
            return kept;
        }
        let level = &self.file.level;
        let mut pairs = Vec::new();
        // Tables without comments compete too, or a deleted one's comments would go to its twin.
        for old in tables::entries(level, &Drawing::new(level, &self.file.legend)) {
            let Item { table, index } = old.item;
            let (first, last) =
                (table.item(index.saturating_sub(REACH)), table.item(index + REACH));
            let near = entries[entries.partition_point(|new| new.item < first)..].iter();
            for new in near.take_while(|new| new.item <= last) {
                let shared = old.values.iter().filter(|value| new.values.contains(value));
                let weight = |key: &str| if key == "name" || key == "at" { 4 } else { 1 };
                let likeness: usize = shared.map(|(key, _)| weight(key)).sum();
                let shift = index.abs_diff(new.item.index);
                if likeness > 0 || new.item == old.item {
                    pairs.push((Reverse(likeness), shift, old.item, new.item));
                }
            }
        }
        pairs.sort_unstable();
        let (mut gone, mut taken) = (BTreeSet::new(), BTreeSet::new());
        for (.., old, new) in pairs {
            if !gone.contains(&old) && taken.insert(new) {
                gone.insert(old);
                if let Some(notes) = self.tables.remove(&old) {
                    kept.insert(new, notes);
                }
            }
        }
        kept
    }
}

/// A key without its quotes. Only a legend's keys, which are one character, keep their case.
fn bare(key: &str) -> String {
    let key = key.trim().trim_matches(['"', '\'']);
    if key.len() > 1 { key.to_lowercase() } else { key.into() }
}

fn write_comments(text: &mut String, comments: &[&str], in_toml: bool) {
    for comment in comments {
        let (mark, words) = comment.split_at(1);
        *text += &format!("{}{words}\n", if in_toml { mark } else { ";" });
    }
}

fn write_table(text: &mut String, entry: &Entry, mut notes: Notes, in_toml: bool) {
    let mut write_line = |code: &str, note: Note, in_toml| {
        write_comments(text, &note.above, in_toml);
        *text += &[&[code], &note.beside[..]].concat().join("  ");
        text.push('\n');
    };
    write_line(&entry.item.table.header(), std::mem::take(&mut notes.header), in_toml);
    for (key, value) in &entry.values {
        let found = notes.keys.iter().position(|(noted, _)| *noted == bare(key));
        let note = found.map(|index| notes.keys.remove(index).1).unwrap_or_default();
        write_line(&format!("{key} = {value}"), note, true);
    }
    write_comments(text, &notes.all().collect::<Vec<_>>(), true);
}
