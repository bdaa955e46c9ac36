//! Stand-ins for the glyphs that the game draws, for terminals without Unicode.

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
