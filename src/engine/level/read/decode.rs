//! From the bytes of a file, as any editor may have saved them, to plain text.

use crate::engine::level::MAX_FILE_BYTES;
use crate::engine::level::fault::Fault;

pub const COLOUR_CODES: &str = "this is a terminal's colour code; copy the map as plain text";
const SAVE_AS_TEXT: &str = "save the map as plain text in UTF-8, or UTF-16 with a byte order mark";

/// The text, as far as it can be made out, and what is wrong with the file as a whole.
pub fn decode(bytes: &[u8]) -> (String, Option<Fault>) {
    let refuse = |message: &str, help: &str| (String::new(), Some(Fault::error(message, help)));
    if bytes.len() > MAX_FILE_BYTES {
        return refuse("the file is too large", "the limit for a map file is 4 MiB");
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    // One NUL in good text is a stray, and can be pointed at.
    if text.matches('\0').count() > usize::from(!malformed) {
        return refuse("this is a binary file, not a map", SAVE_AS_TEXT);
    }
    let text = plain(&text);
    let (culprit, message, help) = if malformed {
        ('\u{fffd}', "this character is not valid UTF-8", SAVE_AS_TEXT)
    } else {
        ('\0', "a NUL character", "it is invisible; delete it")
    };
    let fault = text.find(culprit).map(|at| Fault::error(message, help).spanning(at..at + 1));
    (text, fault)
}

/// One kind of line end and one kind of space, with no invisible marks at either end.
fn plain(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let usual = |c| match c {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{2007}' | '\u{202f}' => ' ',
        c => c,
    };
    text.chars().map(usual).collect()
}
