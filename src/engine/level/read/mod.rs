//! Reads map files: tolerant of how they were saved, strict about what they mean.

mod decode;
mod drawing;
mod fields;
mod moving_ai;
mod nodes;
pub(super) mod outline;
mod script_file;
mod series_file;
mod tables;
pub(super) mod title;
mod tuning;

use super::fault::{Fault, Faults};
use super::legend::Legend;
use super::source::MapText;
use super::{Level, validate};
use crate::engine::text::printable;
use drawing::GridText;
use outline::Outline;
pub use script_file::read_script;
pub use series_file::read_series;
use std::ops::Range;
use tables::Tables;

/// Why a file is not a map: every fault, as a compiler would print it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{report}")]
pub struct MapErrors {
    report: String,
    first: String,
}

impl MapErrors {
    /// The cause in one line, for where there is no room to quote the file.
    pub fn summary(&self) -> &str {
        &self.first
    }
}

/// Reads a map that is ready to play. `file_name` is only for messages.
pub fn read(bytes: &[u8], file_name: &str) -> Result<Level, MapErrors> {
    MapFile::read(bytes, file_name).map(|file| file.level)
}

/// Reads a map that need not have a thief yet, or a Moving AI layout.
pub fn read_layout(bytes: &[u8], file_name: &str) -> Result<Level, MapErrors> {
    MapFile::read_layout(bytes, file_name).map(|file| file.level)
}

/// A level together with the text it came from, so that faults can be shown in that text.
#[derive(Clone, Debug, Default)]
pub struct MapFile {
    pub level: Level,
    pub(super) source: MapText,
    pub(super) outline: Outline,
    pub(super) legend: Legend,
    pub(super) title: Option<Range<usize>>,
}

impl MapFile {
    pub fn read(bytes: &[u8], file_name: &str) -> Result<MapFile, MapErrors> {
        MapFile::open(bytes, file_name, |file, faults| {
            if moving_ai::has_header(&file.source.text) {
                let help = "it has only walls and floor; add --furnish to make a heist of it";
                faults.add(|| Fault::error("this is a Moving AI layout", help).spanning(0..4));
            } else {
                validate::playable(&file.level, faults);
            }
        })
    }

    pub fn read_layout(bytes: &[u8], file_name: &str) -> Result<MapFile, MapErrors> {
        MapFile::open(bytes, file_name, |file, faults| validate::consistent(&file.level, faults))
    }

    /// Reads work in progress: it must be spelled right, but need not make sense yet.
    pub fn read_draft(bytes: &[u8], file_name: &str) -> Result<MapFile, MapErrors> {
        MapFile::open(bytes, file_name, |_, _| ())
    }

    fn open(
        bytes: &[u8],
        file_name: &str,
        judge: impl FnOnce(&MapFile, &mut Faults),
    ) -> Result<MapFile, MapErrors> {
        let (text, unreadable) = decode::decode(bytes);
        let mut file = MapFile::default();
        let mut faults = Faults::default();
        let parsed = match unreadable {
            Some(fault) => Err(fault.into()),
            None => file.parse(&text, &mut faults),
        };
        (file.source.name, file.source.text) = (file_name.into(), text);
        match parsed {
            Ok(()) => judge(&file, &mut faults),
            Err(refusal) => faults.list = vec![*refusal],
        }
        file.unless(&faults.list)
    }

    fn unless(self, faults: &[Fault]) -> Result<MapFile, MapErrors> {
        match faults {
            [] => Ok(self),
            [first, rest @ ..] => Err(self.errors(first, rest)),
        }
    }

    pub(super) fn errors(&self, first: &Fault, rest: &[Fault]) -> MapErrors {
        let report = self.render(&[std::slice::from_ref(first), rest].concat());
        MapErrors { first: printable(&first.message), report }
    }

    /// Fails only with a fault that makes reading on pointless.
    fn parse(&mut self, text: &str, faults: &mut Faults) -> Result<(), Box<Fault>> {
        const DRAW: &str = "a map starts with a grid of glyphs, such as #@..$#";
        if text.trim().is_empty() {
            return Err(Fault::error("the file is empty", DRAW).into());
        }
        if moving_ai::has_header(text) {
            let (level, rows) = moving_ai::read(text, faults)?;
            (self.level, self.source.rows) = (level, rows.iter().map(|row| row.span()).collect());
            return Ok(());
        }
        self.outline = Outline::new(text);
        let tables = Tables { text, sections: &self.outline.sections };
        self.legend = tables.legend(faults);
        let drawing = GridText::find(text, self.outline.drawing.clone(), &self.legend, faults)?;
        self.title = drawing.title.map(|line| line.span());

        self.source.rows = drawing.rows.iter().map(|row| row.span()).collect();
        if drawing.rows.is_empty() {
            let first = self.outline.sections.first().map(|section| section.header.clone());
            let span = first.or(self.title.clone());
            return Err(Fault { span, ..Fault::error("the file has no grid", DRAW) }.into());
        }
        self.level = drawing.read(&self.legend, faults)?;
        self.source.entries = tables.fill(&mut self.level, faults);
        Ok(())
    }

    /// What was tolerated in reading but is worth a word: a title, which could have been a row.
    pub fn remarks(&self) -> Vec<Fault> {
        let remark = |span| {
            let help = "to name the map use `name` under [map]; to keep a remark start it with `;`";
            Fault::warning("this line was read as a title, not as a row", help).spanning(span)
        };
        self.title.clone().map(remark).into_iter().collect()
    }

    /// The faults as a compiler would print them, quoting this file.
    pub fn render(&self, faults: &[Fault]) -> String {
        self.source.render(faults)
    }
}
