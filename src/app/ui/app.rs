//! What every screen shares: the player's folders, settings, keys and theme.

use super::capabilities::{AmbiguousWidth, Capabilities};
use super::{Action, Input, Key, Keymap, Theme};
use crate::app::store::home::Home;
use crate::app::store::settings::{Colours, GlyphSet, Settings, SettingsFile};

/// Choices for one run, which win over the settings file. `Auto` leaves the matter to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub colours: Colours,
    pub glyphs: GlyphSet,
    /// Opens play with the mind view showing, which unscores the game.
    pub minds: bool,
}

pub struct App {
    pub home: Home,
    pub keymap: Keymap,
    pub theme: Theme,
    settings: Settings,
    terminal: Capabilities,
    pub overrides: Overrides,
    /// Shown over any screen until the next key.
    pub(super) notice: Option<String>,
    /// Like the notice, but about the keyboard or the terminal, and shown beside the row of keys.
    pub(super) advice: Option<String>,
}

impl App {
    /// Reads the settings file and the environment. Mistakes in the file become a notice.
    #[cfg(not(target_family = "wasm"))]
    pub fn load(home: Home, overrides: Overrides) -> App {
        let variable = |name: &str| std::env::var(name).ok();
        let colours = variable("TERM").and_then(|term| super::terminal::terminfo::colours(&term));
        App::with_terminal(home, overrides, Capabilities::detect(variable, colours))
    }

    #[cfg(any(all(test, unix), target_family = "wasm"))]
    pub fn in_page(home: Home) -> App {
        App::with_terminal(home, Overrides::default(), Capabilities::PAGE)
    }

    /// For drawing with no terminal: 256 colours and Unicode, unless the settings say otherwise.
    pub fn headless_with(home: Home, overrides: Overrides) -> App {
        App::with_terminal(home, overrides, Capabilities::HEADLESS)
    }

    #[cfg(test)]
    pub fn headless(home: Home) -> App {
        App::headless_with(home, Overrides::default())
    }

    fn with_terminal(home: Home, overrides: Overrides, terminal: Capabilities) -> App {
        let file = SettingsFile(home.settings());
        let (settings, problems) = file.load();
        let notice = problems.first().map(|first| {
            let more = match problems.len() {
                1 => String::new(),
                count => format!(", and {} more", count - 1),
            };
            format!("{first} (in {}{more})", file.0.display())
        });
        let (keymap, theme) = (settings.keymap(), terminal.theme(&settings, overrides));
        App { home, keymap, theme, settings, terminal, overrides, notice, advice: None }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies a change at once and saves it. If it cannot be saved, a notice says so.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.colours != before.colours {
            self.overrides.colours = Colours::Auto;
        }
        if self.settings.glyphs != before.glyphs {
            self.overrides.glyphs = GlyphSet::Auto;
        }
        self.keymap = self.settings.keymap();
        self.theme = self.terminal.theme(&self.settings, self.overrides);
        if let Err(problem) = SettingsFile(self.home.settings()).save(&before, &self.settings) {
            self.notify(format!("Changed for now, but not saved: {problem}"));
        }
    }

    /// Shows a line over whatever screen is up, until the next key.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(text.into());
    }

    /// Says that the screen has no use for a key. The mouse and ticks need no answer.
    pub fn report_unused(&mut self, input: Input) {
        if let Input::Key(key) = input {
            self.report_key(key, "Use the keys that are shown.");
        }
    }

    /// Says that a key has no use in play.
    pub fn report_unbound(&mut self, key: Key) {
        let remedy = match self.keymap.keys(Action::Help).next() {
            Some(help) => format!("{help} lists the keys, and Esc leads to the options."),
            None => "Esc leads to help and the options.".into(),
        };
        self.report_key(key, &remedy);
    }

    fn report_key(&mut self, key: Key, remedy: &str) {
        self.advice = Some(match key {
            // The number tells a Cyrillic letter from its Latin twin, and shows in ASCII.
            Key::Char(typed) if !typed.is_ascii() && self.keymap.action(key).is_none() => format!(
                "{key} (U+{:04X}) does nothing. Switch to a Latin layout, or bind it in Options.",
                u32::from(typed)
            ),
            _ => format!("{key} does nothing here. {remedy}"),
        });
    }

    pub(super) fn report_unknown(&mut self, bytes: &str) {
        self.advice = Some(format!("Unknown key: the terminal sent {bytes}. Use another."));
    }

    pub(super) fn wants_unicode(&self) -> bool {
        self.terminal.wants_unicode(&self.settings, self.overrides)
    }

    pub(super) fn has_wide_glyphs(&self) -> bool {
        self.terminal.ambiguous == AmbiguousWidth::Wide
    }

    /// Takes the terminal's word for how wide it draws glyphs of ambiguous width.
    pub(super) fn set_wide_glyphs(&mut self, wide: bool) {
        self.terminal.ambiguous = if wide { AmbiguousWidth::Wide } else { AmbiguousWidth::Narrow };
        self.theme = self.terminal.theme(&self.settings, self.overrides);
        if wide {
            let text = "This terminal draws some glyphs two columns wide, so ASCII stands in. Set \
                        its ambiguous width to narrow, or Glyphs to ascii in the options.";
            self.advice = Some(text.into());
        }
    }

    pub(super) fn or_notify<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.notify(error.to_string())).ok()
    }
}
