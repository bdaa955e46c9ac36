//! Tells a title, or a floor's name, from a row of the grid.

use crate::content::Thing;
use crate::engine::level::legend::Legend;
use std::collections::BTreeSet;

/// Whether a line reads as words and has no two walls in a row.
pub fn reads_as_words(line: &str, legend: &Legend) -> bool {
    let is_wall = |glyph| legend.get(glyph).is_some_and(|stack| stack.thing == Thing::Wall);
    if line.chars().zip(line.chars().skip(1)).any(|(a, b)| is_wall(a) && is_wall(b)) {
        return false;
    }
    let row = line.trim();
    let is_walled = row.starts_with(is_wall) && row.ends_with(is_wall);
    if is_walled
        && row.chars().all(|c| legend.knows(c))
        && !row.chars().all(|c| legend.always_knew(c))
    {
        return false;
    }
    let line = line.trim_matches([' ', '\t', '=', '-', '*', '#', '_', '"', '\'']);
    let letters = line.chars().filter(|c| c.is_alphanumeric()).count();
    let marks = line.chars().filter(|c| !c.is_whitespace()).count() - letters;
    let mut words = line.split(|c: char| !c.is_alphabetic());
    if line.chars().all(|c| c == ' ' || legend.always_knew(c)) {
        // Such as CASH, which could also be three guards and a wardrobe.
        let capitals = |word: &str| word.chars().all(|c| c.is_ascii_uppercase());
        return marks == 0 && words.any(|word| word.len() > 2 && capitals(word) && is_word(word));
    }
    letters > marks && words.any(is_word)
}

/// A row of grass with one wrong glyph in it is all letters too, but few different ones.
fn is_word(letters: &str) -> bool {
    let length = letters.chars().count();
    let different: BTreeSet<char> = letters.chars().collect();
    let voiced =
        !letters.is_ascii() || (length > 1 && letters.contains(|c| "aeiouyAEIOUY".contains(c)));
    voiced && different.len() * 2 > length.min(12)
}

/// The name in a line such as `== Cellar ==`. A row of windows can look the same, so a name that
/// could be a row counts only in a map with stairs, and with a space on either side.
pub fn floor_name<'a>(line: &'a str, legend: &Legend, has_stairs: bool) -> Option<&'a str> {
    let inside = line.trim().strip_prefix("==")?.strip_suffix("==")?.trim_matches('=');
    let name = inside.trim();
    let is_spaced = inside.starts_with(' ') && inside.ends_with(' ');
    let is_worded = name.chars().any(|c| c.is_alphanumeric() && !legend.always_knew(c));
    let is_name = if is_spaced {
        is_worded || (has_stairs && name.chars().all(|c| c == ' ' || c.is_alphanumeric()))
    } else {
        is_worded && reads_as_words(name, legend)
    };
    (is_name && !name.is_empty()).then_some(name)
}
