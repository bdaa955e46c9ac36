//! Something wrong with a map, and where it is.

use super::{Item, Level, Table};
use crate::engine::grid::Pos;
use crate::engine::text;
use std::collections::BTreeSet;
use std::ops::Range;
use strum::{Display, VariantArray};

/// Checking stops here, so that a file of nonsense is refused quickly and briefly.
pub(super) const MAX_FAULTS: usize = 100;
/// More than any list of the format's own names, so only an author's are ever cut short.
const MOST_CHOICES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// The map cannot be played, or cannot work as written.
    Error,
    /// Probably not what the author meant.
    Warning,
}

/// One key of one of a level's guards, zones, nodes and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub item: Item,
    pub key: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub severity: Severity,
    pub message: String,
    /// What to do about it.
    pub help: String,
    pub at: Option<Pos>,
    /// A second tile, for a fault that lies between two.
    pub also_at: Option<Pos>,
    pub field: Option<Field>,
    /// Bytes of the file, for a fault of spelling.
    pub(super) span: Option<Range<usize>>,
}

impl Fault {
    pub(super) fn error(message: impl Into<String>, help: impl Into<String>) -> Fault {
        let (message, help) = (message.into(), help.into());
        Fault {
            severity: Severity::Error,
            message,
            help,
            at: None,
            also_at: None,
            field: None,
            span: None,
        }
    }

    pub(super) fn warning(message: impl Into<String>, help: impl Into<String>) -> Fault {
        Fault { severity: Severity::Warning, ..Fault::error(message, help) }
    }

    /// The one fault that takes the simulation to find. `guard` is his id, and `at` where he stands.
    pub fn starts_in_sight(level: &Level, guard: usize, at: Pos) -> Fault {
        let kind = level.guards.get(guard).map(|guard| guard.kind).unwrap_or_default();
        let message = format!("the thief starts in sight of the {kind} at {at}");
        let help = "start him in shadow or out of view, or give the guard another `facing`";
        Fault { at: level.start, ..Fault::warning(message, help) }
    }

    /// Where the search for a ghost route got stuck.
    pub fn impasse(at: Pos, why: &str) -> Fault {
        let help = "give him shadow, cover, another way, or a gap in the rounds";
        Fault::warning(why, help).on_tile(at)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(super) fn on_tile(self, at: Pos) -> Fault {
        Fault { at: Some(at), ..self }
    }

    pub(super) fn in_field(self, table: Table, index: usize, key: &str) -> Fault {
        Fault { field: Some(Field { item: table.item(index), key: key.into() }), ..self }
    }

    pub(super) fn spanning(self, span: Range<usize>) -> Fault {
        Fault { span: Some(span), ..self }
    }
}

/// The first [`MAX_FAULTS`] faults found.
#[derive(Debug, Default)]
pub(super) struct Faults {
    pub list: Vec<Fault>,
    /// The kinds of table that could not be read as they were meant.
    pub misread: BTreeSet<Table>,
}

impl Faults {
    /// Takes a closure because working out a suggestion is costly, and wasted on a full list.
    pub fn add(&mut self, fault: impl FnOnce() -> Fault) {
        if !self.is_full() {
            self.list.push(fault());
        }
    }

    pub fn is_full(&self) -> bool {
        self.list.len() >= MAX_FAULTS
    }

    /// Whether a check that rests on these tables would find faults of its own, and not echoes.
    /// Glyphs and positions rest on the legend and the tags, so every check does.
    pub fn can_trust(&self, tables: &[Table]) -> bool {
        tables.iter().chain(&[Table::Legend, Table::Tag]).all(|table| !self.misread.contains(table))
    }
}

/// A word from the file, made fit for a message.
pub(super) fn quoted(word: &str) -> String {
    let short: String = word.chars().take(40).collect();
    format!("`{}{}`", text::printable(&short), if short.len() < word.len() { "..." } else { "" })
}

/// Advice for a word that is none of `known`: the likeliest one, or else the choices.
pub(super) fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().take(500).filter(|name| name.len() < 60).collect();
    match text::closest(word, known.iter().copied()) {
        Some(name) => format!("did you mean {}?", quoted(name)),
        None if known.is_empty() => "the map has none to choose from; add one".into(),
        None => {
            let names: Vec<String> =
                known.iter().take(MOST_CHOICES).map(|name| quoted(name)).collect();
            let more =
                if known.len() > MOST_CHOICES { ", or another that the map names" } else { "" };
            format!("use one of {}{more}", names.join(", "))
        }
    }
}

/// The names of an enum's variants.
pub(super) fn names<T>() -> impl Iterator<Item = &'static str>
where
    T: VariantArray + Copy + Into<&'static str>,
{
    T::VARIANTS.iter().map(|&variant| variant.into())
}
