//! Takes typed values out of one TOML table, and complains of what is wrong or left over.

use super::outline::{Section, Strings, header_name, lines};
use crate::engine::grid::{Pos, Rect};
use crate::engine::level::Tag;
use crate::engine::level::fault::{Fault, Faults, names, quoted, suggest};
use crate::engine::level::source::EntrySpans;
use crate::engine::text::closest;
use crate::engine::text::printable;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use strum::VariantArray;
use toml_edit::{Document, Value};

/// The parser needs hundreds of bytes for each value, so this bounds its memory.
const MAX_SEPARATORS: usize = 100_000;
/// A table is parsed again for each line that will not parse, so this bounds the time.
const MAX_SYNTAX_FAULTS: usize = 4;

/// What is wrong with a value, unless that has been said already. Its span is within the table's body.
pub struct BadValue(Option<Box<Fault>>);

impl BadValue {
    pub fn new(value: &Value, message: impl Into<String>, help: impl Into<String>) -> BadValue {
        let fault = Fault::error(message, help).spanning(value.span().unwrap_or(0..0));
        BadValue(Some(Box::new(fault)))
    }

    pub fn unknown(
        value: &Value,
        what: &str,
        word: &str,
        known: impl Iterator<Item = &'static str>,
    ) -> Self {
        BadValue::new(value, format!("unknown {what} {}", quoted(word)), suggest(word, known))
    }

    fn expected(value: &Value, what: &str, example: &str) -> BadValue {
        BadValue::new(value, format!("expected {what}"), format!("write it like this: {example}"))
    }
}

pub struct Fields<'a> {
    table: toml_edit::Table,
    /// Where the body starts in the file.
    offset: usize,
    header: Range<usize>,
    /// Whether every line parsed. If not, a missing key may only be on a broken line.
    whole: bool,
    asked: Vec<&'static str>,
    faults: &'a mut Faults,
}

impl<'a> Fields<'a> {
    pub fn parse(text: &str, section: &Section, faults: &'a mut Faults) -> Fields<'a> {
        let mut fields = Fields {
            table: toml_edit::Table::new(),
            offset: section.body.start,
            header: section.header.clone(),
            whole: true,
            asked: Vec::new(),
            faults,
        };
        fields.check_brackets(&text[section.header.clone()]);
        fields.parse_body(strict_toml(text, section.body.clone()));
        fields
    }

    fn check_brackets(&mut self, header: &str) {
        let code = header.split(['#', ';']).next().unwrap_or(header);
        if code.matches('[').count() != code.matches(']').count() {
            let name = header_name(header).unwrap_or_default();
            let message = format!("the brackets around `{name}` do not match");
            self.complain(message, "close each `[` with a `]`");
        }
    }

    fn parse_body(&mut self, mut body: String) {
        if body.bytes().filter(|byte| b",.=[{\n".contains(byte)).count() > MAX_SEPARATORS {
            self.whole = false;
            let help = format!("the limit for one table is {MAX_SEPARATORS} values and lines");
            return self.complain("this table is too long", help);
        }
        for _ in 0..MAX_SYNTAX_FAULTS {
            let error = match Document::parse(body.as_str()) {
                Ok(document) => {
                    self.table = document.into_table();
                    return;
                }
                Err(error) => error,
            };
            self.whole = false;
            let span = error.span().unwrap_or(0..0);
            let line =
                lines(&body, 0..body.len()).take_while(|line| line.start <= span.start).last();
            let (line, text) = line.map_or((0..0, ""), |line| (line.span(), line.text));
            let help = if text.contains(['“', '”', '‘', '’']) {
                "use straight quotes, not curly ones"
            } else if text.contains('\x1b') {
                super::decode::COLOUR_CODES
            } else if error.message().contains("duplicate") {
                "remove one of the two"
            } else {
                "a line is `key = value`, with text in \"quotes\" and lists in [brackets]"
            };
            self.report(Fault::error(error.message(), help).spanning(span));
            // The rest of a value that spans lines would only give more errors.
            if !text.contains('=') || text.ends_with(['[', ',']) || text.contains("\"\"\"") {
                return;
            }
            body.replace_range(line.clone(), &" ".repeat(line.len()));
        }
    }

    fn in_file(&self, span: Option<Range<usize>>) -> Range<usize> {
        span.map_or(self.header.clone(), |span| self.offset + span.start..self.offset + span.end)
    }

    fn report(&mut self, fault: Fault) {
        let span = self.in_file(fault.span.clone());
        self.faults.add(|| fault.spanning(span));
    }

    /// Reports a fault of the table as a whole.
    pub fn complain(&mut self, message: impl Into<String>, help: impl Into<String>) {
        self.report(Fault::error(message, help));
    }

    fn convert<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Value) -> Result<T, BadValue>,
    ) -> Option<T> {
        let Some(value) = self.table.get(key)?.as_value() else {
            let fault = Fault::error("a key cannot contain a dot", "write a plain `key = value`");
            self.report(Fault { span: self.table.key(key)?.span(), ..fault });
            return None;
        };
        let result = read(value);
        if let Err(BadValue(Some(fault))) = result {
            self.report(*fault);
            return None;
        }
        result.ok()
    }

    pub fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Value) -> Result<T, BadValue>,
    ) -> Option<T> {
        self.asked.push(key);
        let spellings = self.table.iter().map(|(name, _)| name);
        let spellings: Vec<String> =
            spellings.filter(|name| same_key(name, key)).take(2).map(String::from).collect();
        if let Some(again) = spellings.get(1) {
            let fault = Fault::error(format!("`{key}` is given twice"), "remove one of the two");
            self.report(Fault { span: self.table.key(again)?.span(), ..fault });
        }
        self.convert(spellings.first()?, read)
    }

    pub fn required<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Value) -> Result<T, BadValue>,
    ) -> Option<T> {
        if self.whole && !self.table.iter().any(|(name, _)| same_key(name, key)) {
            self.complain(needs(key), format!("add a line `{key} = ...`"));
        }
        self.optional(key, read)
    }

    /// Reports a key that authors try and that has no place here, with advice of its own.
    pub fn refuse(&mut self, key: &str, message: &str, help: &str) {
        let Some(written) =
            self.table.iter().map(|(name, _)| name.to_owned()).find(|name| same_key(name, key))
        else {
            return;
        };
        let span = self.table.key(&written).and_then(|key| key.span());
        self.report(Fault { span, ..Fault::error(message, help) });
        self.table.remove(&written);
    }

    /// Reads every key as it is spelled, for a table whose keys are the author's own.
    pub fn each<T>(mut self, read: impl Fn(&str, &Value) -> Result<T, BadValue>) -> Vec<T> {
        let keys: Vec<String> = self.table.iter().map(|(key, _)| key.into()).collect();
        keys.iter().filter_map(|key| self.convert(key, |value| read(key, value))).collect()
    }

    /// Reports the keys that nobody asked for, and gives the places of the others.
    pub fn finish(self) -> EntrySpans {
        let mut values = Vec::new();
        for (name, item) in &self.table {
            match self.asked.iter().find(|key| same_key(name, key)) {
                Some(key) => values.push((key.to_string(), self.in_file(item.span()))),
                None => {
                    let span = self.in_file(self.table.key(name).and_then(|key| key.span()));
                    // A key that was misspelled is not also missing.
                    if !self.faults.is_full()
                        && let Some(meant) = closest(name, self.asked.iter().copied())
                    {
                        let missing = (Some(&self.header), &needs(meant));
                        self.faults
                            .list
                            .retain(|fault| (fault.span.as_ref(), &fault.message) != missing);
                    }
                    self.faults.add(|| {
                        let help = suggest(name, self.asked.iter().copied());
                        Fault::error(format!("unknown key {}", quoted(name)), help).spanning(span)
                    });
                }
            }
        }
        EntrySpans { header: self.header, values }
    }
}

fn needs(key: &str) -> String {
    format!("this table needs `{key}`")
}

fn same_key(written: &str, key: &str) -> bool {
    let usual = |byte: u8| if byte == b'-' { b'_' } else { byte.to_ascii_lowercase() };
    written.bytes().map(usual).eq(key.bytes())
}

/// The body with comments and fences blanked and `True` in lower case. Every offset stays the same.
fn strict_toml(text: &str, body: Range<usize>) -> String {
    let mut strict = String::new();
    let mut strings = Strings::default();
    for line in lines(text, body.clone()) {
        let is_fence = line.is_fence() && !strings.is_open();
        let end = strings.comment_in(line).unwrap_or(line.text.len());
        let code = if is_fence { "" } else { line.text[..end].trim_end() };
        if code.is_empty() {
            continue;
        }
        if !strict.is_empty() {
            strict.push('\n');
        }
        strict.push_str(&" ".repeat(line.start - body.start - strict.len()));
        let (key, value) = code.split_at(code.rfind('=').map_or(code.len(), |at| at + 1));
        let is_boolean =
            ["true", "false"].iter().any(|word| value.trim().eq_ignore_ascii_case(word));
        let value = if is_boolean && !strings.is_open() { &value.to_lowercase() } else { value };
        strict.extend([key, value]);
    }
    strict
}

pub fn boolean(value: &Value) -> Result<bool, BadValue> {
    value.as_bool().ok_or_else(|| BadValue::expected(value, "true or false", "true"))
}

pub fn number<T: TryFrom<i64>>(
    range: RangeInclusive<i32>,
) -> impl Fn(&Value) -> Result<T, BadValue> {
    move |value| {
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        let whole = value.as_float().filter(|float| float.fract() == 0.0).map(|float| float as i64);
        let fitting = value.as_integer().or(whole).filter(|number| (low..=high).contains(number));
        fitting.and_then(|number| T::try_from(number).ok()).ok_or_else(|| {
            let near = value.as_integer().unwrap_or(1).clamp(low, high);
            let what = format!("a whole number from {low} to {high}");
            BadValue::expected(value, &what, &near.to_string())
        })
    }
}

/// Safe for a terminal. Text written over several lines becomes one paragraph.
pub fn text(value: &Value) -> Result<String, BadValue> {
    let text = value.as_str().ok_or_else(|| BadValue::expected(value, "text", "\"some words\""))?;
    if text.contains('\n') {
        return Ok(printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")));
    }
    Ok(printable(text))
}

/// A name of the author's own, in lower case so that any spelling finds it.
pub fn name(value: &Value) -> Result<String, BadValue> {
    let name = value.as_integer().map_or_else(|| text(value), |number| Ok(number.to_string()))?;
    Ok(name.trim().to_lowercase())
}

/// One of an enum's names. `closed door`, `North-East` and `closed_door` all do.
pub fn word<T>(what: &'static str) -> impl Fn(&Value) -> Result<T, BadValue>
where
    T: VariantArray + Copy + Into<&'static str>,
{
    move |value| {
        let written = name(value)?;
        let letters = |name: &str| name.replace([' ', '-', '_'], "");
        let wanted = letters(&written);
        let found = T::VARIANTS.iter().copied().find(|&variant| letters(variant.into()) == wanted);
        found.ok_or_else(|| BadValue::unknown(value, what, &written, names::<T>()))
    }
}

/// A list, or one value standing for a list of one.
pub fn one_or_more(value: &Value) -> Vec<&Value> {
    value.as_array().map_or(vec![value], |list| list.iter().collect())
}

/// What a position may refer to.
pub struct Places<'a> {
    pub bounds: Rect,
    pub tags: &'a BTreeMap<String, (Tag, Option<EntrySpans>)>,
    /// If not, a name that is missing may be that of the tag that could not be read.
    pub knows_all_tags: bool,
}

impl Places<'_> {
    pub fn position(&self, value: &Value) -> Result<Pos, BadValue> {
        if value.is_str() {
            let name = name(value)?;
            if !self.knows_all_tags && !self.tags.contains_key(&name) {
                return Err(BadValue(None));
            }
            return self.tags.get(&name).map(|(tag, _)| tag.at).ok_or_else(|| {
                let help = if name.contains(',') {
                    "a position has no quotes: write it like [3, 5]".into()
                } else {
                    suggest(&name, self.tags.keys().map(String::as_str))
                };
                BadValue::new(value, format!("there is no tag {}", quoted(&name)), help)
            });
        }
        let parts: Vec<Option<i64>> =
            one_or_more(value).into_iter().map(Value::as_integer).collect();
        let [Some(x), Some(y)] = parts[..] else {
            return Err(BadValue::expected(
                value,
                "a position",
                "[3, 5], or a tag in quotes, \"1\"",
            ));
        };
        let inside = i32::try_from(x).ok().zip(i32::try_from(y).ok()).map(|(x, y)| Pos::new(x, y));
        inside.filter(|&pos| self.bounds.contains(pos)).ok_or_else(|| {
            let help = format!("positions are [x, y], from [0, 0] to {}", self.bounds.max);
            BadValue::new(value, format!("[{x}, {y}] is outside the grid"), help)
        })
    }

    /// Places in no order, of which one needs no list round it.
    pub fn one_or_more(&self, value: &Value) -> Result<Vec<Pos>, BadValue> {
        let is_list = value.as_array().is_some_and(|list| !list.iter().any(Value::is_integer));
        if is_list { self.path(value) } else { Ok(vec![self.position(value)?]) }
    }

    pub fn path(&self, value: &Value) -> Result<Vec<Pos>, BadValue> {
        let list = value.as_array().filter(|list| !list.iter().any(Value::is_integer));
        let example = "[\"1\", \"2\"] for tags, or [[3, 5], [9, 5]]";
        let list = list.ok_or_else(|| BadValue::expected(value, "a list of positions", example))?;
        list.iter().map(|point| self.position(point)).collect()
    }
}
