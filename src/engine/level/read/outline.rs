//! Divides a file into the lines of its drawing and its TOML tables.

use crate::engine::level::Table;
use crate::engine::level::legend::Legend;
use std::ops::Range;

/// One line, without trailing space.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Where the legend makes `;` a glyph, a row may start with one. A comment has a space or a word in it.
    pub fn is_comment(self, legend: &Legend) -> bool {
        let text = self.text.trim_start();
        text.starts_with(';') && !text.chars().all(|glyph| legend.knows(glyph))
    }

    pub fn is_fence(self) -> bool {
        self.text.trim_start().starts_with("```")
    }
}

pub fn lines(text: &str, within: Range<usize>) -> impl Iterator<Item = Line<'_>> + Clone {
    text[within.clone()].split_inclusive('\n').scan(within.start, |next, line| {
        let start = std::mem::replace(next, *next + line.len());
        Some(Line { start, text: line.trim_end() })
    })
}

/// A table's header and the lines under it. Each is parsed alone, so that a slip in one hides no
/// fault in another.
#[derive(Clone, Debug)]
pub struct Section {
    /// `None` if the name is unknown.
    pub table: Option<Table>,
    pub header: Range<usize>,
    pub body: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Everything above the first table.
    pub drawing: Range<usize>,
    pub sections: Vec<Section>,
}

impl Outline {
    pub fn new(text: &str) -> Outline {
        let whole = inside_tilde_fence(text).unwrap_or(0..text.len());
        let mut outline = Outline { drawing: whole.clone(), sections: Vec::new() };
        let mut strings = Strings::default();
        for line in lines(text, whole.clone()) {
            if !strings.is_open()
                && let Some(name) = header_name(line.text)
            {
                let above = outline.sections.last_mut().map(|section| &mut section.body);
                above.unwrap_or(&mut outline.drawing).end = line.start;
                let header = line.span();
                let body = header.end..whole.end;
                outline.sections.push(Section { table: name.parse().ok(), header, body });
            } else if !outline.sections.is_empty() {
                strings.comment_in(line);
            }
        }
        outline
    }
}

/// Three tildes are also three tiles of water, so they are a fence only around something wider.
fn inside_tilde_fence(text: &str) -> Option<Range<usize>> {
    let mut filled = lines(text, 0..text.len()).filter(|line| !line.text.is_empty());
    let (first, second, last) = (filled.next()?, filled.next()?, filled.last()?);
    let language = first.text.trim_start().strip_prefix("~~~")?;
    let fenced = language.chars().all(|c| c.is_ascii_alphabetic())
        && last.text.trim_start() == "~~~"
        && second.text.trim_start().len() > 5;
    fenced.then_some(second.start..last.start)
}

/// The name in a table header. A known name is a header even with a bracket missing.
pub fn header_name(line: &str) -> Option<&str> {
    let line = line.trim_start().strip_prefix('[')?;
    let line = line.split(['#', ';']).next()?.trim_end();
    let inside = line.trim_matches(['[', ']', ' ', '\t']);
    let name = inside.trim_matches(['"', '\'']);
    let is_key = inside.starts_with(|c: char| c.is_ascii_alphabetic())
        && inside.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    (name.parse::<Table>().is_ok() || (is_key && line.ends_with(']'))).then_some(name)
}

/// Follows TOML's strings from line to line, since nothing inside one is a header or a comment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strings {
    open: Option<&'static [u8]>,
}

impl Strings {
    pub fn is_open(self) -> bool {
        self.open.is_some()
    }

    /// Reads on through a line, and gives the offset of the `#` or `;` that starts its comment.
    pub fn comment_in(&mut self, line: Line) -> Option<usize> {
        const QUOTES: [&[u8]; 4] = [b"\"\"\"", b"'''", b"\"", b"'"];
        let mut at = 0;
        while let Some(rest @ [byte, ..]) = line.text.as_bytes().get(at..) {
            at += match self.open {
                Some([b'"', ..]) if *byte == b'\\' => 2,
                Some(quote) if rest.starts_with(quote) => {
                    self.open = None;
                    quote.len()
                }
                Some(_) => 1,
                None if matches!(byte, b'#' | b';') => return Some(at),
                None => {
                    self.open = QUOTES.into_iter().find(|quote| rest.starts_with(quote));
                    self.open.map_or(1, <[u8]>::len)
                }
            };
        }
        self.open = self.open.filter(|quote| quote.len() == 3);
        None
    }
}
