//! Small matters of English.

/// Such as "1 guard" or "3 guards".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub use crate::engine::text::capitalised;
