//! Breaks text into lines.

use crate::app::ui::paint::width_of;

/// Lines of at most `width` columns, broken at spaces where possible and at each `\n`.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let width = width.max(2);
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0);
        for word in paragraph.split_inclusive(' ') {
            let needed = width_of(word.trim_end_matches(' '));
            let mut room = if needed <= width { needed } else { 0 };
            for glyph in word.chars() {
                let columns = width_of(glyph.encode_utf8(&mut [0; 4]));
                if glyph != ' ' && used + room.max(columns) > width {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    used = 0;
                }
                line.push(glyph);
                (used, room) = (used + columns, 0);
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_inside_only_those_words_that_cannot_fit() {
        assert_eq!(wrap("one two three\n\nfour", 7), ["one two", "three", "", "four"]);
        assert_eq!(wrap("a 日本語です", 6), ["a 日本", "語です"]);
    }
}
