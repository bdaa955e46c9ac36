//! Stand-ins for the glyphs that the game draws, for terminals without Unicode.

use unicode_width::UnicodeWidthChar;

/// Each ASCII character, and the glyphs it stands in for.
const STAND_INS: [(char, &str); 24] = [
    ('-', "─━–—−▱╌┄▁▂▃¬"),
    ('=', "═≡"),
    ('|', "│┃║▏▕▌▐┆╎"),
    ('#', "█▓▰■▀▄▅▆▇"),
    (':', "░▒∴"),
    ('.', "·∙…"),
    ('*', "•●★☼♥◆✓✦"),
    ('o', "○◦□◇♡°"),
    ('<', "←«‹◀◂◄≤"),
    ('>', "→»›▶▸►≥"),
    ('^', "↑▲▴⇧"),
    ('v', "↓▼▾"),
    ('/', "↗↙╱"),
    ('\\', "↖↘╲"),
    ('x', "×✗✕╳"),
    ('\'', "‘’"),
    ('"', "“”"),
    ('~', "≈♪♫"),
    ('&', "♦"),
    ('+', "±†"),
    ('!', "‼⚠"),
    (' ', "\u{a0}"),
    ('$', "£¤"),
    ('_', "␣"),
];

/// Whether an East Asian terminal may give two columns to a glyph that we give one. Many letters
/// are such, though `unicode-width` counts none of them.
pub fn is_ambiguous(glyph: char) -> bool {
    let doubtful = glyph.width_cjk() == Some(2) || glyph.is_alphabetic();
    !glyph.is_ascii() && glyph.width() == Some(1) && doubtful
}

pub fn stand_in(glyph: char) -> char {
    if glyph.is_ascii() {
        return glyph;
    }
    match STAND_INS.iter().find(|(_, glyphs)| glyphs.contains(glyph)) {
        Some(&(plain, _)) => plain,
        None if ('\u{2500}'..='\u{257f}').contains(&glyph) => '+',
        None => '?',
    }
}
