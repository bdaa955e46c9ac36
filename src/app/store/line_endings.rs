//! Keeps a text file as its author's editor wrote it.

pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// `text`, with the line endings of `original` and its UTF-8 byte order mark, if it has one.
pub fn like(original: &[u8], text: &str) -> String {
    let mark = if original.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    let count = |ending: u8| original.iter().filter(|&&byte| byte == ending).count();
    // Where they are mixed, most lines keep theirs.
    let ending = if 2 * count(b'\r') > count(b'\n') { "\r\n" } else { "\n" };
    let text = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n");
    format!("{mark}{}", text.replace('\n', ending))
}
