//! Key hints.

use crate::app::ui::{Canvas, width_of};

/// Draws pairs of a key and what it does along a row. When they do not all fit, those just before
/// the last are left out, so the last should be the way to help or the way back.
pub fn hints(canvas: &mut Canvas, y: i32, pairs: &[(impl AsRef<str>, impl AsRef<str>)]) {
    let mut pairs: Vec<(&str, &str)> = pairs.iter().map(|p| (p.0.as_ref(), p.1.as_ref())).collect();
    let width = |pairs: &[(&str, &str)], gap: i32| {
        pairs.iter().map(|(key, what)| width_of(key) + 1 + width_of(what) + gap).sum::<i32>() - gap
    };
    while pairs.len() > 1 && width(&pairs, 2) > canvas.width() - 1 {
        pairs.remove(pairs.len() - 2);
    }
    let gap = if width(&pairs, 3) < canvas.width() { 3 } else { 2 };
    let theme = canvas.theme;
    let mut x = 1;
    for (key, what) in pairs {
        x = canvas.spans(x, y, &[(key, theme.key), (" ", theme.dim), (what, theme.dim)]) + gap;
    }
}

/// As [`hints`], from text such as "`Enter` play `Esc` back".
pub fn keys_row(canvas: &mut Canvas, y: i32, text: &str) {
    let parts: Vec<&str> = text.split('`').skip(1).map(str::trim).collect();
    hints(canvas, y, &parts.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect::<Vec<_>>());
}
