//! Small jobs on text, above all keeping text from files harmless to a terminal.

/// Whether a terminal could take this character as an instruction, or reorder the line for it.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One printable line: breaks and tabs become spaces, and other control characters a visible mark.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\n' | '\r' | '\t' => ' ',
        c if is_unsafe(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(replace).collect()
}

/// A line of JSON with the same meaning, and an escape for each character that a terminal might obey.
pub fn printable_json(json: &serde_json::Value) -> String {
    let escape = |c: char| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let line = json.to_string();
    if line.contains(is_unsafe) { line.chars().map(escape).collect() } else { line }
}

/// With a capital first letter, as at the start of a sentence.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The candidate that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let scored = candidates.into_iter().map(|c| (strsim::damerau_levenshtein(&word, c), c));
    scored.min().filter(|&(slips, _)| slips <= 1 + word.len() / 3).map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_replaced_and_other_scripts_kept() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\nдом"), "a\u{fffd}[2J\u{fffd}\u{fffd} дом");
    }

    #[test]
    fn json_keeps_its_meaning_with_no_control_character_in_it() {
        let json = serde_json::json!({"text": "a\u{9b}\u{7f}\u{202e}\x1bдом"});
        let line = printable_json(&json);
        assert_eq!(printable(&line), line);
        assert_eq!(serde_json::from_str::<serde_json::Value>(&line).unwrap(), json);
    }

    #[test]
    fn a_slip_gets_a_suggestion_and_nonsense_none() {
        assert_eq!(closest("Wachman", ["archer", "watchman"]), Some("watchman"));
        assert_eq!(closest("zebra", ["archer", "watchman"]), None);
    }
}
