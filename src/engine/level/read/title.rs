//! Tells a title above the grid from the grid's first row.

use crate::content::Thing;
use crate::engine::level::legend::Legend;
use std::collections::BTreeSet;

/// Whether a line reads as words and has no two walls in a row.
pub fn reads_as_words(line: &str, legend: &Legend) -> bool {
    let is_wall = |glyph| legend.get(glyph).is_some_and(|stack| stack.thing == Thing::Wall);
    if line.chars().zip(line.chars().skip(1)).any(|(a, b)| is_wall(a) && is_wall(b)) {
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
