//! From the bytes of a file, as any editor may have saved them, to plain text.

use crate::engine::level::MAX_FILE_BYTES;
use crate::engine::level::fault::Fault;

pub const COLOUR_CODES: &str = "this is a terminal's colour code; copy the map as plain text";
const SAVE_AS_UTF8: &str = "save the map as plain text in UTF-8";

/// The text, as far as it can be made out, and what is wrong with the file as a whole.
pub fn decode(bytes: &[u8]) -> (String, Option<Fault>) {
    let refuse = |message: &str, help: &str| (String::new(), Some(Fault::error(message, help)));
    if bytes.len() > MAX_FILE_BYTES {
        return refuse("the file is too large", "the limit for a map file is 4 MiB");
    }
    let (text, whole) = match bytes {
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => (String::from_utf8_lossy(bytes).into_owned(), str::from_utf8(bytes).is_ok()),
    };
    let sample = || text.chars().take(2000);
    let garbled = sample().filter(|&c| c == char::REPLACEMENT_CHARACTER).count();
    // One NUL in good text is a stray, and can be pointed at.
    let nuls = text.matches('\0').count();
    if nuls > usize::from(whole) || (!whole && garbled * 4 > sample().count()) {
        let wide = sample().filter(|&c| c == '\0').count().abs_diff(sample().count() / 2) < 2;
        return match wide && garbled == 0 {
            true => refuse("the file looks like UTF-16 with no byte order mark", SAVE_AS_UTF8),
            false => refuse("this is a binary file, not a map", "a map is a grid of plain text"),
        };
    }
    let text = plain(&text);
    let fault = text.find(char::REPLACEMENT_CHARACTER).filter(|_| !whole).map(|at| {
        Fault::error("this character is not valid UTF-8", SAVE_AS_UTF8).spanning(at..at + 1)
    });
    let stray = text.find('\0').map(|at| {
        Fault::error("a NUL character", "it is invisible; delete it").spanning(at..at + 1)
    });
    (text, fault.or(stray))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    let cut = if bytes.len() % 2 == 1 { "\u{fffd}" } else { "" };
    (String::from_utf16_lossy(&units) + cut, cut.is_empty() && String::from_utf16(&units).is_ok())
}

/// One kind of line end and one kind of space, with no byte order mark or DOS end-of-file mark.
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
