//! A look at the chosen map, beside a list of maps.

use crate::app::ui::campaign::sketch::Sketch;
use crate::app::ui::widgets::wrap;
use crate::app::ui::{App, Canvas};
use crate::engine::grid::Rect;
use crate::engine::level::Level;
use crate::engine::level::Series;

const BRIEFING_ROWS: usize = 5;

pub fn draw(canvas: &mut Canvas, level: &Level, app: &App) {
    let (theme, width) = (canvas.theme, canvas.width());
    let (columns, rows) = (level.tiles.width(), level.tiles.height());
    let facts = format!("{columns}×{rows}, guards: {}", level.guards.len());
    let facts_start = canvas.text_before(width, 0, &facts, theme.dim);
    canvas.text_cut(0, 0, facts_start - 2, &level.name, theme.bright);
    let lines = wrap(&app.keymap.fill(&level.briefing), width);
    let mut y = 1;
    for line in lines.iter().take(BRIEFING_ROWS) {
        canvas.text(0, y, line, theme.text);
        y += 1;
    }
    let start: Vec<_> = level.start.map(|at| (at, '@', theme.bright)).into_iter().collect();
    let corner = Rect::around(level.start.unwrap_or_default(), 24);
    Sketch::of_level(level)
        .of_floor(level.start.unwrap_or_default())
        .near(corner)
        .draw(&mut canvas.sub(0, y + 1, width, canvas.height() - y - 1), &start);
}

pub fn draw_series(canvas: &mut Canvas, series: &Series) {
    let (theme, width) = (canvas.theme, canvas.width());
    canvas.text_cut(0, 0, width, &series.name, theme.bright);
    let top = canvas.paragraph(0, 1, width, &series.briefing, theme.text) + 1;
    for (number, level) in (1..).zip(&series.maps) {
        canvas.text_cut(
            0,
            top + number - 1,
            width,
            &format!("{number:>2}. {}", level.name),
            theme.dim,
        );
    }
}
