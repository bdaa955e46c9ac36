//! Which key does what in play.

use super::Key;
use crate::engine::grid::Dir;
use std::collections::BTreeMap;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// Declares each action once: its keys in every preset, and its line in the help.
macro_rules! actions {
    ($($name:ident $keys:literal $summary:literal,)*) => {
        /// Something a key can be bound to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(Display, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        pub enum Action { $($name,)* }

        impl Action {
            fn usual_keys(self) -> &'static str {
                match self { $(Action::$name => $keys,)* }
            }

            pub fn summary(self) -> &'static str {
                match self { $(Action::$name => $summary,)* }
            }
        }
    };
}

actions! {
    North "Up 8" "step north",
    West "Left 4" "step west",
    South "Down 2" "step south",
    East "Right 6" "step east",
    RunNorth "Shift-Up" "run a step north",
    RunWest "Shift-Left" "run a step west",
    RunSouth "Shift-Down" "run a step south",
    RunEast "Shift-Right" "run a step east",
    Wait ". 5 Space Centre" "wait a turn",
    Rest "z" "wait until news",
    Creep "c" "creep, or walk again",
    Run "r" "run, or walk again",
    Blackjack "b" "blackjack: draw, sheathe",
    Tools "f" "choose a tool and aim it",
    Stone "t" "throw a stone",
    Use "e" "what can I do here?",
    Close "C" "close a door",
    Peek "p" "peek: keyhole or stairs",
    Knock "n" "knock, as a lure",
    Drag "B" "drag or drop a body",
    Pull "P" "pull a crate",
    Look "x" "look around",
    Surroundings "v" "list what is around",
    Notebook "N" "jobs and clues",
    Upstairs "<" "look at the floor above",
    Downstairs ">" "look at the floor below",
    Travel "g" "travel to a place",
    Overlay "Tab" "next overlay",
    OverlayBack "Shift-Tab" "previous overlay",
    Messages "m" "message history",
    Minds "M" "guards' minds (unscored)",
    Options "o" "options and keys",
    Help "? F1" "help",
}

const STEPS: [(Action, Action, Dir); 4] = [
    (Action::North, Action::RunNorth, Dir::North),
    (Action::West, Action::RunWest, Dir::West),
    (Action::South, Action::RunSouth, Dir::South),
    (Action::East, Action::RunEast, Dir::East),
];

impl Action {
    /// Whether it came after the first settings files, which were free to use its key.
    pub(super) fn is_latecomer(self) -> bool {
        matches!(
            self,
            Action::Pull
                | Action::Surroundings
                | Action::Notebook
                | Action::Upstairs
                | Action::Downstairs
        )
    }

    /// The direction of an ordinary step.
    pub fn step(self) -> Option<Dir> {
        STEPS.iter().find(|step| step.0 == self).map(|step| step.2)
    }

    /// The direction of a running step.
    pub fn dash(self) -> Option<Dir> {
        STEPS.iter().find(|step| step.1 == self).map(|step| step.2)
    }
}

/// Letters to move by, on top of the arrows and numpad that every preset has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Preset {
    #[default]
    Arrows,
    Vi,
    Wasd,
}

impl Preset {
    /// In the order of [`STEPS`].
    fn letters(self) -> &'static str {
        match self {
            Preset::Arrows => "",
            Preset::Vi => "khjl",
            Preset::Wasd => "wasd",
        }
    }

    pub(super) fn keys(self, action: Action) -> Vec<Key> {
        let letter = STEPS.iter().zip(self.letters().chars()).find_map(|(step, letter)| {
            let letter = if step.1 == action { letter.to_ascii_uppercase() } else { letter };
            (step.0 == action || step.1 == action).then_some(letter)
        });
        let usual = action.usual_keys().split(' ').filter_map(|name| name.parse().ok());
        letter.map(Key::Char).into_iter().chain(usual).collect()
    }
}

/// The live bindings. No key has two meanings.
#[derive(Clone, Debug, Default)]
pub struct Keymap {
    bindings: Vec<(Key, Action)>,
}

impl Keymap {
    /// The player's own bindings replace the preset's for that action, and win any clash with it.
    pub fn new(preset: Preset, own: &BTreeMap<Action, Vec<Key>>) -> Keymap {
        let untouched = Action::VARIANTS.iter().filter(|action| !own.contains_key(action));
        let chosen = own.iter().map(|(&action, keys)| (action, keys.clone()));
        let mut keymap = Keymap::default();
        for (action, keys) in chosen.chain(untouched.map(|&action| (action, preset.keys(action)))) {
            for key in keys {
                if keymap.action(key).is_none() {
                    keymap.bindings.push((key, action));
                }
            }
        }
        keymap
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.bindings.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> + '_ {
        self.bindings.iter().filter(move |binding| binding.1 == action).map(|binding| binding.0)
    }

    /// The way a key moves a cursor: as it moves the thief, and an arrow always as it points.
    pub fn direction(&self, key: Key) -> Option<Dir> {
        key.arrow().or_else(|| self.action(key)?.step())
    }

    /// For a screen with keys of its own, which mean what it shows whatever they do in play.
    pub fn without(&self, own: impl IntoIterator<Item = Key>) -> Keymap {
        let mut keymap = self.clone();
        for key in own {
            keymap.bindings.retain(|binding| binding.0 != key);
        }
        keymap
    }

    /// The name of the action's first key.
    pub fn label(&self, action: Action) -> String {
        self.keys(action).next().map_or("(no key)".into(), |key| key.to_string())
    }

    /// The four keys that move, in a word.
    pub fn move_label(&self) -> String {
        let keys = STEPS.map(|step| self.keys(step.0).next());
        if keys == [Key::Up, Key::Left, Key::Down, Key::Right].map(Some) {
            return "arrows".into();
        }
        let labels = STEPS.map(|step| self.label(step.0));
        match labels.concat().as_str() {
            "khjl" => "hjkl".into(),
            letters if letters.chars().count() == STEPS.len() => letters.into(),
            _ => labels.join("/"),
        }
    }

    /// Replaces `{move}`, and each action's name in braces, with the live key.
    pub fn fill(&self, text: &str) -> String {
        if !text.contains('{') {
            return text.to_owned();
        }
        let text = text.replace("{move}", &self.move_label());
        let fill =
            |text: String, &action| text.replace(&format!("{{{action}}}"), &self.label(action));
        Action::VARIANTS.iter().fold(text, fill)
    }
}
