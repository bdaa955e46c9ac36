//! What the system's terminfo database says of a terminal.

use crate::app::platform::files;
use terminfo_lean::{locate::locate, parse::parse};

/// The largest entry that the format allows.
const MAX_BYTES: usize = 32 << 10;

/// How many colours the terminal has, which may be 0. `None` if it has no readable entry.
pub fn colours(term: &str) -> Option<i32> {
    let path = locate(term).ok().filter(|path| !files::is_special(path))?;
    let bytes = files::read(&path, MAX_BYTES).ok()?;
    Some(parse(&bytes).ok()?.numbers.get("colors").copied().unwrap_or(0))
}
