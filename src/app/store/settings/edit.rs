//! Changes the text of `settings.toml` without losing a comment.

use std::ops::Range;
use toml_edit::{Document, DocumentMut, Item, TableLike, TomlError, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Sets a value at the top of the file, or in one of its tables.
pub fn set(
    text: &str,
    table: Option<&str>,
    name: &str,
    mut value: Value,
) -> Result<String, TomlError> {
    let mut text = text.to_owned();
    if let Some(entry) = find(&text, table, name)? {
        let comments = comments_in(&text[entry.clone()]);
        text.insert_str(line_start(&text, entry.start), &comments);
    }
    let mut document: DocumentMut = text.parse()?;
    let holder = match table {
        Some(table) => document.entry(table).or_insert(toml_edit::table()),
        None => document.as_item_mut(),
    };
    if let Some(holder) = holder.as_table_like_mut() {
        match holder.get_mut(name).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(holder.insert(name, Item::Value(value))),
        }
    }
    Ok(document.to_string())
}

/// Cuts an entry out of the text, since `toml_edit` would take its comments with it.
pub fn remove(text: &str, table: &str, name: &str) -> Result<String, TomlError> {
    let Some(entry) = find(text, Some(table), name)? else { return Ok(text.into()) };
    let (before, after) = (&text[..entry.start], &text[entry.end..]);
    let (above, left) = before.split_at(line_start(text, entry.start));
    let comments = comments_in(&text[entry]);
    let is_inline = Document::parse(text)?.get(table).is_some_and(Item::is_inline_table);
    if is_inline {
        return Ok(format!("{above}{comments}{left}{}", without_leading_comma(after)));
    }
    let after = after.trim_start_matches([' ', '\t', '\r']);
    Ok(format!("{above}{comments}{}", after.strip_prefix('\n').unwrap_or(after)))
}

/// From an entry's name to the end of its value.
fn find(text: &str, table: Option<&str>, name: &str) -> Result<Option<Range<usize>>, TomlError> {
    let document = Document::parse(text)?;
    let holder: Option<&dyn TableLike> = match table {
        Some(table) => document.get(table).and_then(Item::as_table_like),
        None => Some(document.as_table()),
    };
    let entry = holder.and_then(|holder| holder.get_key_value(name));
    Ok(entry.and_then(|(key, value)| Some(key.span()?.start..value.span()?.end)))
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

/// Those inside a list of several lines, each on a line of its own.
fn comments_in(entry: &str) -> String {
    let comments = Source::new(entry).lex().filter(|token| token.kind() == TokenKind::Comment);
    comments
        .map(|token| format!("{}\n", &entry[token.span().start()..token.span().end()]))
        .collect()
}

fn without_leading_comma(text: &str) -> String {
    use TokenKind::{Comma, Comment, Newline, Whitespace};
    let mut tokens = Source::new(text).lex();
    match tokens.find(|token| !matches!(token.kind(), Whitespace | Newline | Comment)) {
        Some(token) if token.kind() == Comma => {
            [&text[..token.span().start()], &text[token.span().end()..]].concat()
        }
        _ => text.into(),
    }
}
