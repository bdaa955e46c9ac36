//! The night's watches, as a briefing lists them.

use crate::app::ui::paint::Theme;
use crate::app::ui::widgets::{Spans, wrap};
use crate::content::Watch;
use crate::engine::sim::{Site, wording};
use strum::VariantArray;

const LABEL_WIDTH: usize = 10;
/// A column this wide has room to say each change in full.
const WIDE: i32 = 60;

pub fn lines(theme: &Theme, site: &Site, width: i32) -> Vec<Spans> {
    if site.level().night.is_none() {
        return Vec::new();
    }
    if !site.rules().timed {
        return vec![Spans::new("Untimed: the night stands still.", theme.dim)];
    }
    let mut lines = Vec::new();
    for (&watch, changes) in Watch::VARIANTS.iter().zip(&site.changes) {
        let (Some(turn), Some(in_full)) = (site.start_of(watch), wording::changes(changes)) else {
            continue;
        };
        let briefs: Vec<&str> = changes.iter().map(|change| change.row().brief).collect();
        let text = if width >= WIDE { in_full } else { briefs.join(", ") };
        let labels =
            std::iter::once(format!("Turn {turn}")).chain(std::iter::repeat(String::new()));
        for (label, row) in labels.zip(wrap(&text, width - LABEL_WIDTH as i32)) {
            lines
                .push(Spans::new(format!("{label:<LABEL_WIDTH$}"), theme.dim).and(row, theme.text));
        }
    }
    lines
}
