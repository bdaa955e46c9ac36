//! The player's settings and keys.

mod edit;
mod file;
mod key;
mod keymap;
#[cfg(test)]
mod tests;

pub use file::SettingsFile;
pub use key::Key;
pub use keymap::{Action, Keymap, Preset};

use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Colours {
    #[default]
    Auto,
    #[strum(serialize = "truecolour")]
    True,
    #[strum(serialize = "256")]
    Indexed,
    #[strum(serialize = "16")]
    Basic,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum GlyphSet {
    #[default]
    Auto,
    Unicode,
    Ascii,
}

/// A value that is one of a few words.
pub trait SettingValue: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(word))
    }

    fn words() -> Vec<&'static str> {
        Self::ALL.iter().map(|choice| choice.word()).collect()
    }
}

impl SettingValue for bool {
    const ALL: &'static [bool] = &[false, true];

    fn word(self) -> &'static str {
        if self { "true" } else { "false" }
    }
}

macro_rules! choices {
    ($($type:ty),*) => {$(
        impl SettingValue for $type {
            const ALL: &'static [Self] = Self::VARIANTS;

            fn word(self) -> &'static str {
                self.into()
            }
        }
    )*};
}

choices!(Colours, GlyphSet, Preset);

/// One setting, as the file and the options screen see it.
pub struct SettingSpec {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub words: fn() -> Vec<&'static str>,
    pub get: fn(&Settings) -> &'static str,
    /// Fails for a word that is not one of `words`.
    pub set: fn(&mut Settings, &str) -> Option<()>,
}

/// Declares each setting once: its type, its usual value, its label and its line of help.
macro_rules! settings {
    ($($name:ident: $type:ty = $usual:expr, $label:literal, $help:literal;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            $(#[doc = $help] pub $name: $type,)*
            /// Actions whose keys differ from the preset's.
            pub keys: BTreeMap<Action, Vec<Key>>,
        }

        impl Default for Settings {
            fn default() -> Settings {
                Settings { $($name: $usual,)* keys: BTreeMap::new() }
            }
        }

        pub const SETTINGS: &[SettingSpec] = &[$(SettingSpec {
            name: stringify!($name),
            label: $label,
            help: $help,
            words: <$type>::words,
            get: |settings| settings.$name.word(),
            set: |settings, word| <$type>::from_word(word).map(|value| settings.$name = value),
        },)*];
    };
}

settings! {
    colours: Colours = Colours::Auto, "Colours", "How many colours the terminal can show.";
    colour_blind: bool = false, "Colour-blind palette", "Never sets red against green or brown.";
    glyphs: GlyphSet = GlyphSet::Auto, "Glyphs", "Plain ASCII suits any font and any terminal.";
    narrow_tiles: bool = false, "Narrow tiles", "One column a tile: twice the map, but squashed.";
    reduced_motion: bool = false, "Reduced motion", "No flashes, rings or animated travel.";
    mouse: bool = true, "Mouse", "Hover to look and click to travel. Off lets you select text.";
    ask_first: bool = true, "Warn before a step", "Ask before a step that a guard would notice.";
    mind_view: bool = false, "Allow the mind view", "A key shows guards' thoughts. Using it unscores the run.";
    preset: Preset = Preset::Arrows, "Movement keys", "Arrows and the numpad work in every preset.";
}

impl Settings {
    pub fn keymap(&self) -> Keymap {
        Keymap::new(self.preset, &self.keys)
    }

    /// Makes `key` the action's first key, taking it from whatever had it.
    pub fn bind(&mut self, action: Action, key: Key) {
        let keymap = self.keymap();
        let others = |action| keymap.keys(action).filter(|&other| other != key);
        if let Some(loser) = keymap.action(key) {
            self.keys.insert(loser, others(loser).collect());
        }
        self.keys.insert(action, [key].into_iter().chain(others(action)).collect());
    }

    /// Gives an action the preset's keys again, taking them from whatever had them.
    pub fn reset_keys(&mut self, action: Action) {
        let usual = self.preset.keys(action);
        self.keys.remove(&action);
        self.keys.values_mut().for_each(|keys| keys.retain(|key| !usual.contains(key)));
    }
}
