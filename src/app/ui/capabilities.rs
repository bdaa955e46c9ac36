//! What the terminal can show, and the theme that follows from that and the settings.

use super::{Depth, Overrides, Theme};
use crate::app::store::settings::{Colours, GlyphSet, Settings};

/// How wide the terminal draws the glyphs whose width Unicode leaves open, such as `·` and `─`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AmbiguousWidth {
    Narrow,
    /// The locale is East Asian, and the terminal has not said.
    Doubtful,
    Wide,
}

/// What the terminal seems able to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    depth: Depth,
    unicode: bool,
    pub ambiguous: AmbiguousWidth,
}

impl Capabilities {
    pub const HEADLESS: Capabilities =
        Capabilities { depth: Depth::Indexed, unicode: true, ambiguous: AmbiguousWidth::Narrow };

    #[cfg(any(all(test, unix), target_family = "wasm"))]
    pub const PAGE: Capabilities = Capabilities { depth: Depth::True, ..Capabilities::HEADLESS };

    /// `colours` is terminfo's count, if it knows the terminal.
    pub fn detect(variable: impl Fn(&str) -> Option<String>, colours: Option<i32>) -> Capabilities {
        let set = |name: &str| variable(name).filter(|v| !v.is_empty()).map(|v| v.to_lowercase());
        let term = set("TERM").unwrap_or_default();
        let is_any = |names: &[&str]| names.iter().any(|name| term.contains(name));
        let antique = term.starts_with("vt") && !term.starts_with("vte");
        let named_mono = term.split('-').skip(1).any(|suffix| matches!(suffix, "m" | "mono"));
        let mono = antique || named_mono || colours.is_some_and(|count| count < 8);
        let depth = if set("NO_COLOR").is_some() || mono {
            Depth::None
        } else if matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || set("WT_SESSION").is_some()
            || is_any(&["direct", "kitty", "alacritty", "wezterm", "foot", "ghostty"])
        {
            Depth::True
        } else if is_any(&["256"]) || colours >= Some(256) || cfg!(windows) {
            Depth::Indexed
        } else {
            Depth::Basic
        };
        // With no locale at all, as in many containers, the terminal is nearly always UTF-8.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let language = locale.as_deref().and_then(|locale| locale.split(['_', '.']).next());
        let doubtful = cfg!(unix) && matches!(language, Some("ja" | "ko" | "zh"));
        let ambiguous = if doubtful { AmbiguousWidth::Doubtful } else { AmbiguousWidth::Narrow };
        let utf8 = locale.is_none_or(|locale| locale.replace('-', "").contains("utf8"));
        // The Linux console's font lacks most of the glyphs.
        Capabilities { depth, unicode: utf8 && !antique && term != "linux", ambiguous }
    }

    /// Whether the game would draw in Unicode, were the width of its glyphs no trouble.
    pub fn wants_unicode(self, settings: &Settings, overrides: Overrides) -> bool {
        match chosen_glyphs(settings, overrides) {
            GlyphSet::Auto => self.unicode,
            glyphs => glyphs == GlyphSet::Unicode,
        }
    }

    pub fn theme(self, settings: &Settings, overrides: Overrides) -> Theme {
        let depth = |colours| match colours {
            Colours::Auto => None,
            Colours::True => Some(Depth::True),
            Colours::Indexed => Some(Depth::Indexed),
            Colours::Basic => Some(Depth::Basic),
            Colours::None => Some(Depth::None),
        };
        let ascii = match chosen_glyphs(settings, overrides) {
            GlyphSet::Auto => !self.unicode || self.ambiguous != AmbiguousWidth::Narrow,
            glyphs => glyphs == GlyphSet::Ascii,
        };
        let depth = depth(overrides.colours).or(depth(settings.colours)).unwrap_or(self.depth);
        Theme::new(depth, ascii, settings)
    }
}

fn chosen_glyphs(settings: &Settings, overrides: Overrides) -> GlyphSet {
    if overrides.glyphs == GlyphSet::Auto { settings.glyphs } else { overrides.glyphs }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(environment: &str) -> Capabilities {
        let variable = |name: &str| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
        };
        Capabilities::detect(variable, variable("terminfo").and_then(|count| count.parse().ok()))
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
            ("TERM=rxvt-m COLORTERM=truecolor", Depth::None, true),
            ("TERM=linux-m-w", Depth::None, true),
            ("TERM=sun terminfo=0", Depth::None, true),
            ("TERM=mlterm", Depth::Basic, true),
            ("TERM=contour terminfo=256", Depth::Indexed, true),
        ] {
            let expected = Capabilities { depth, unicode, ambiguous: AmbiguousWidth::Narrow };
            assert_eq!(detect(environment), expected, "{environment}");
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
