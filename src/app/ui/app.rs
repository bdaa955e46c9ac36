//! What every screen shares: the player's folders, settings, keys and theme.

use super::{Depth, Keymap, Theme};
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

/// What the terminal seems able to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Capabilities {
    depth: Depth,
    unicode: bool,
}

impl Capabilities {
    fn detect(variable: impl Fn(&str) -> Option<String>) -> Capabilities {
        let set = |name: &str| variable(name).filter(|v| !v.is_empty()).map(|v| v.to_lowercase());
        let term = set("TERM").unwrap_or_default();
        let is_any = |names: &[&str]| names.iter().any(|name| term.contains(name));
        let antique = term.starts_with("vt") && !term.starts_with("vte");
        let depth = if set("NO_COLOR").is_some() || antique || term.ends_with("-mono") {
            Depth::None
        } else if matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || set("WT_SESSION").is_some()
            || is_any(&["direct", "kitty", "alacritty", "wezterm", "foot", "ghostty"])
        {
            Depth::True
        } else if is_any(&["256"]) || cfg!(windows) {
            Depth::Indexed
        } else {
            Depth::Basic
        };
        // With no locale at all, as in many containers, the terminal is nearly always UTF-8.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let utf8 = locale.is_none_or(|locale| locale.replace('-', "").contains("utf8"));
        // The Linux console's font lacks most of the glyphs.
        Capabilities { depth, unicode: utf8 && !antique && term != "linux" }
    }

    fn theme(self, settings: &Settings, overrides: Overrides) -> Theme {
        let depth = |colours| match colours {
            Colours::Auto => None,
            Colours::True => Some(Depth::True),
            Colours::Indexed => Some(Depth::Indexed),
            Colours::Basic => Some(Depth::Basic),
            Colours::None => Some(Depth::None),
        };
        let ascii = match (overrides.glyphs, settings.glyphs) {
            (GlyphSet::Auto, GlyphSet::Auto) => !self.unicode,
            (GlyphSet::Auto, glyphs) | (glyphs, _) => glyphs == GlyphSet::Ascii,
        };
        let depth = depth(overrides.colours).or(depth(settings.colours)).unwrap_or(self.depth);
        Theme::new(depth, ascii, settings)
    }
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
}

impl App {
    /// Reads the settings file and the environment. Mistakes in the file become a notice.
    pub fn load(home: Home, overrides: Overrides) -> App {
        App::with_terminal(home, overrides, Capabilities::detect(|name| std::env::var(name).ok()))
    }

    /// For drawing with no terminal: 256 colours and Unicode, unless the settings say otherwise.
    pub fn headless_with(home: Home, overrides: Overrides) -> App {
        App::with_terminal(home, overrides, Capabilities { depth: Depth::Indexed, unicode: true })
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
        App { home, keymap, theme, settings, terminal, overrides, notice }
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

    pub(super) fn or_notify<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.notify(error.to_string())).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(environment: &str) -> Capabilities {
        Capabilities::detect(|name| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
        })
    }

    #[cfg(unix)]
    #[test]
    fn the_environment_decides_colours_and_glyphs() {
        for (environment, depth, unicode) in [
            ("TERM=xterm-256color LANG=en_GB.UTF-8", Depth::Indexed, true),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=", Depth::True, true),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth::None, true),
            ("TERM=xterm LC_ALL=C LANG=C.utf8", Depth::Basic, false),
            ("TERM=linux LANG=C.utf8", Depth::Basic, false),
            ("TERM=vt100", Depth::None, false),
        ] {
            assert_eq!(detect(environment), Capabilities { depth, unicode }, "{environment}");
        }
    }

    #[test]
    fn an_option_wins_over_the_file_and_the_file_over_the_environment() {
        let settings = Settings { colours: Colours::Basic, ..Settings::default() };
        let depth = |colours| {
            detect("NO_COLOR=1")
                .theme(&settings, Overrides { colours, ..Overrides::default() })
                .depth
        };
        assert_eq!((depth(Colours::Auto), depth(Colours::True)), (Depth::Basic, Depth::True));
    }
}
