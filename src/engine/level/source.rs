//! A map file's text, where each part of the level came from, and faults shown against it.

use super::Item;
use super::fault::{Fault, Field, MAX_FAULTS};
use crate::engine::grid::Pos;
use crate::engine::text::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::collections::BTreeMap;
use std::ops::Range;

/// Characters quoted on either side of a fault in a long line.
const QUOTE_REACH: usize = 60;

/// Where a table's header and the value of each key are.
#[derive(Clone, Debug, Default)]
pub(super) struct EntrySpans {
    pub header: Range<usize>,
    pub values: Vec<(String, Range<usize>)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct MapText {
    pub name: String,
    /// Decoded, with plain line ends and spaces.
    pub text: String,
    /// Each row of the grid, without the indent.
    pub rows: Vec<Range<usize>>,
    pub entries: BTreeMap<Item, EntrySpans>,
}

impl MapText {
    /// Each fault as a compiler would print it, in the order of the file.
    pub fn render(&self, faults: &[Fault]) -> String {
        let mut sorted: Vec<&Fault> = faults.iter().collect();
        sorted.sort_by_cached_key(|fault| self.spans(fault).next().map(|(span, _)| span.start));
        let mut blocks: Vec<String> = sorted.iter().map(|fault| self.render_one(fault)).collect();
        if faults.len() >= MAX_FAULTS {
            blocks.push(format!("Stopped after {MAX_FAULTS} faults; there may be more."));
        }
        blocks.join("\n\n")
    }

    /// What to quote for a fault, each with the number of lines to show around it.
    fn spans(&self, fault: &Fault) -> impl Iterator<Item = (Range<usize>, usize)> {
        let written = fault.span.clone().or_else(|| self.field_span(fault.field.as_ref()?));
        let drawn = [fault.at, fault.also_at].map(|at| self.tile_span(at?)).into_iter().flatten();
        written.map(|span| (span, 0)).into_iter().chain(drawn.map(|span| (span, 1)))
    }

    fn field_span(&self, field: &Field) -> Option<Range<usize>> {
        let entry = self.entries.get(&field.item)?;
        let value = entry.values.iter().find(|(key, _)| *key == field.key);
        Some(value.map_or(&entry.header, |(_, span)| span).clone())
    }

    fn tile_span(&self, at: Pos) -> Option<Range<usize>> {
        let row = self.rows.get(usize::try_from(at.y).ok()?)?;
        let glyph = self.text[row.clone()].char_indices().nth(usize::try_from(at.x).ok()?);
        Some(glyph.map_or(row.end..row.end, |(offset, glyph)| {
            row.start + offset..row.start + offset + glyph.len_utf8()
        }))
    }

    fn render_one(&self, fault: &Fault) -> String {
        let level = if fault.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(printable(&fault.message)));
        let mut origin = Origin::path(printable(&self.name));
        let quotes: Vec<Quote> =
            self.spans(fault).map(|(span, around)| Quote::new(&self.text, span, around)).collect();
        if let Some(quote) = quotes.first() {
            origin = origin.line(quote.line).char_column(quote.column);
        }
        group = group.element(origin);
        for quote in quotes {
            let snippet = Snippet::source(quote.text).line_start(quote.first_line).fold(false);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(quote.marked)));
        }
        group = group.element(Level::HELP.message(printable(&fault.help)));
        let report = Renderer::plain().term_width(4 * QUOTE_REACH).render(&[group]);
        // A quote may be cut, so the place is given apart, and each quote's own is left empty.
        report.lines().filter(|line| line.trim() != ":::").collect::<Vec<_>>().join("\n")
    }
}

/// A few lines around a fault, cut to a readable width and made printable.
struct Quote {
    text: String,
    marked: Range<usize>,
    first_line: usize,
    line: usize,
    column: usize,
}

impl Quote {
    fn new(file: &str, span: Range<usize>, around: usize) -> Quote {
        let start = (0..=span.start.min(file.len())).rfind(|&at| file.is_char_boundary(at));
        let (before, after) = file.split_at(start.unwrap_or(0));
        let (mut above, mut below) = (before.rsplit('\n'), after.split('\n'));
        let (head, tail) = (above.next().unwrap_or(""), below.next().unwrap_or(""));
        let column = head.chars().count();
        let skip = column.saturating_sub(QUOTE_REACH);
        let cut = |line: &str| {
            let shown = line.chars().skip(skip).take(2 * QUOTE_REACH);
            let shown: String = shown.map(|c| if c == '\t' { '→' } else { c }).collect();
            format!("{}{}", if skip > 0 { "..." } else { "" }, printable(&shown))
        };
        let mut lines: Vec<String> = above.take(around).map(cut).collect();
        lines.reverse();
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let first_line = line - lines.len();
        let offset: usize = lines.iter().map(|line| line.len() + 1).sum();
        let inside: String =
            tail.char_indices().take_while(|&(at, _)| at < span.len()).map(|(_, c)| c).collect();
        let marked = offset + cut(head).len()..offset + cut(&[head, &inside].concat()).len();
        lines.push(cut(&[head, tail].concat()));
        lines.extend(below.take(around).filter(|line| !line.trim().is_empty()).map(cut));
        Quote { text: lines.join("\n"), marked, first_line, line, column: column + 1 }
    }
}
