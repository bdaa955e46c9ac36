//! Keys, and their names in the settings file and on the screen.

use crate::engine::grid::Dir;
use std::fmt;
use std::str::FromStr;

/// A key press, with the differences between terminals ironed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    BackTab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    /// The middle of the numpad with Num Lock off.
    Centre,
    F(u8),
}

const NAMED: [(Key, &str); 21] = [
    (Key::Char(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::ShiftUp, "Shift-Up"),
    (Key::ShiftDown, "Shift-Down"),
    (Key::ShiftLeft, "Shift-Left"),
    (Key::ShiftRight, "Shift-Right"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift-Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Insert, "Insert"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
    (Key::Centre, "Centre"),
];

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
        let name = NAMED.iter().find(|(key, _)| key == self).map(|&(_, name)| name);
        match (name, self) {
            (None, Key::Char(c)) => write!(f, "{c}"),
            (None, Key::Ctrl(c)) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            (None, Key::F(number)) => write!(f, "F{number}"),
            (name, _) => f.write_str(name.unwrap_or_default()),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Key, String> {
        let folded = name.to_ascii_lowercase().replace('+', "-");
        let named = NAMED.iter().find(|(_, known)| known.eq_ignore_ascii_case(&folded));
        let plain = || name.parse().ok().filter(|c: &char| !c.is_control()).map(Key::Char);
        let control = || {
            let letter = folded.strip_prefix("ctrl-")?.parse().ok();
            letter.filter(char::is_ascii_lowercase).map(Key::Ctrl)
        };
        let function = || {
            let number = folded.strip_prefix('f')?.parse().ok();
            number.filter(|number| (1..=24).contains(number)).map(Key::F)
        };
        named.map(|&(key, _)| key).or_else(plain).or_else(control).or_else(function).ok_or_else(
            || {
                format!(
                    "`{name}` is not a key; write one character, or a name like Up, F2 or Ctrl-A"
                )
            },
        )
    }
}
