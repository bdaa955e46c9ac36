//! Breaks text into lines.

use crate::engine::text::printable;
use textwrap::{Options, WordSplitter};

/// Lines of at most `width` columns, broken at spaces where possible and at each `\n`.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let options = Options::new(width.max(2) as usize).word_splitter(WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for paragraph in text.lines().map(printable) {
        lines.extend(textwrap::wrap(&paragraph, &options).into_iter().map(String::from));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_inside_only_those_words_that_cannot_fit() {
        assert_eq!(wrap("one two three\n\nfour", 7), ["one two", "three", "", "four"]);
        assert_eq!(wrap("a 日本語です", 6), ["a", "日本語", "です"]);
    }
}
