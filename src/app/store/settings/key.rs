//! Keys, and their names in the settings file and on the screen.

use crate::engine::grid::Dir;
use std::fmt;
use std::str::FromStr;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// A key press, with the differences between terminals ironed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "Train-Case")]
pub enum Key {
    Char(char),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
    Up,
    Down,
    Left,
    Right,
    ShiftUp,
    ShiftDown,
    ShiftLeft,
    ShiftRight,
    Enter,
    Esc,
    Tab,
    #[strum(serialize = "Shift-Tab")]
    BackTab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    #[strum(serialize = "PageUp")]
    PageUp,
    #[strum(serialize = "PageDown")]
    PageDown,
    /// The middle of the numpad with Num Lock off.
    Centre,
    F(u8),
}

impl Key {
    pub const QUIT: Key = Key::Ctrl('c');
    pub const SUSPEND: Key = Key::Ctrl('z');
    pub const REDRAW: Key = Key::Ctrl('l');

    /// The direction of a plain arrow key.
    pub fn arrow(self) -> Option<Dir> {
        match self {
            Key::Up => Some(Dir::North),
            Key::Right => Some(Dir::East),
            Key::Down => Some(Dir::South),
            Key::Left => Some(Dir::West),
            _ => None,
        }
    }

    /// The key that this is with Shift held. Terminals send F13 to F24 as Shift with F1 to F12.
    pub fn shifted(self) -> Key {
        match self {
            Key::Up => Key::ShiftUp,
            Key::Down => Key::ShiftDown,
            Key::Left => Key::ShiftLeft,
            Key::Right => Key::ShiftRight,
            Key::Tab => Key::BackTab,
            Key::F(number @ 1..=12) => Key::F(number + 12),
            other => other,
        }
    }

    /// Why the key cannot be given to an action, if it cannot.
    pub fn reserved_for(self) -> Option<&'static str> {
        match self {
            Key::QUIT => Some("always saves and quits"),
            Key::SUSPEND => Some("always suspends"),
            Key::REDRAW => Some("always redraws"),
            Key::Esc => Some("always cancels"),
            Key::Enter => Some("always confirms"),
            Key::Ctrl('h' | 'i' | 'j' | 'm') => Some("is the same as Backspace, Tab or Enter"),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Char(' ') => f.write_str("Space"),
            Key::Char(c) => write!(f, "{c}"),
            Key::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Key::F(number) => write!(f, "F{number}"),
            named => f.write_str(named.into()),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Key, String> {
        if let Ok(c) = name.parse::<char>()
            && !c.is_control()
        {
            return Ok(Key::Char(c));
        }
        let named =
            Key::iter().filter(|key| !matches!(key, Key::Char(_) | Key::Ctrl(_) | Key::F(_)));
        let numbered = (1..=24).map(Key::F).chain(('a'..='z').map(Key::Ctrl));
        let mut keys = named.chain([Key::Char(' ')]).chain(numbered);
        let wanted = name.replace('+', "-");
        keys.find(|key| key.to_string().eq_ignore_ascii_case(&wanted)).ok_or_else(|| {
            format!("`{name}` is not a key; write one character, or a name like Up, F2 or Ctrl-A")
        })
    }
}
