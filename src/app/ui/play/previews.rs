//! What a throw or a journey would come to, shown before it is made.

use crate::app::ui::board::{Board, Shade, TileLook};
use crate::app::ui::{Depth, Theme};
use crate::content::Tool;
use crate::engine::grid::Pos;
use crate::engine::view::{Aim, Risk, View};
use std::collections::BTreeSet;

pub fn aim_summary(view: &View, tool: Tool, aim: &Aim) -> String {
    let sure = aim.hearers.iter().filter(|hearer| hearer.1 == Risk::Noticed);
    let (verb, hearers): (_, Vec<_>) = match sure.clone().count() {
        0 => ("may", aim.hearers.iter().collect()),
        _ => ("will", sure.collect()),
    };
    let first = view.guards.iter().find(|guard| hearers.iter().any(|hearer| hearer.0 == guard.id));
    let who = match (first, hearers.len()) {
        (None, _) => "nobody in sight will".into(),
        (Some(guard), 1) => format!("the {} {verb}", guard.kind),
        (_, count) => format!("{count} guards {verb}"),
    };
    let noise = match aim.loudness {
        0 => String::new(),
        loudness => format!(" Noise {loudness}: {who} hear it."),
    };
    let count = view.thief.kit.count(tool);
    format!("Aiming the {} ({count} left). {}{noise}", tool.label(), aim.effect)
}

/// Darkens all that a tool cannot reach.
pub fn draw_range(theme: &Theme, board: &mut Board, view: &View, tool: Tool) {
    let beyond =
        |at: &Pos| at.distance(view.thief.at) > view.range(tool) && view.guard_at(*at).is_none();
    for at in board.camera.tiles().tiles().filter(beyond) {
        board.change(at, |look| TileLook {
            glyphs: if look.bare { [' '; 2] } else { look.glyphs },
            inks: [theme.faint.fg; 2],
            paper: theme.background,
            bold: false,
            ..look
        });
    }
}

pub fn draw_aim(theme: &Theme, board: &mut Board, view: &View, aim: &Aim) {
    let floor = |at: Pos| view.cell(at).is_some_and(|cell| !cell.tile.is_solid());
    let open = |&&at: &&Pos| floor(at) && at != view.thief.at && view.guard_at(at).is_none();
    // Only the rim is marked, so that the light and the danger inside it can still be read.
    let earshot: BTreeSet<Pos> = aim.carries.iter().copied().collect();
    for &at in earshot.iter().filter(open) {
        let rim = at.sides().into_iter().any(|side| floor(side) && !earshot.contains(&side));
        board.change(at, |look| match theme.depth {
            _ if rim => Shade::Heard.over(look, theme),
            Depth::True => TileLook { paper: look.paper.mix(theme.sound.fg, 12), ..look },
            _ if look.bare => TileLook { inks: [theme.sound.fg; 2], ..look },
            _ => look,
        });
    }
    for &at in aim.smoke.iter().filter(open) {
        board.change(at, |look| look.smoke(theme));
    }
    for &at in aim.flight.iter().filter(open) {
        board.change_bare(at, |look| look.with(['*', ' '], theme.bright));
    }
    for &(id, risk) in &aim.hearers {
        let mark = if risk == Risk::Noticed { '♪' } else { '?' };
        if let Some(guard) = view.guards.iter().find(|guard| guard.id == id) {
            let style = theme.selected.on(theme.sound.fg);
            board.change(guard.at, |look| look.with([look.glyphs[0], mark], style));
        }
    }
}

pub fn draw_way(theme: &Theme, board: &mut Board, way: &[Pos]) {
    for &at in way {
        board.change_bare(at, |mut look| {
            (look.glyphs[0], look.inks[0]) = ('•', theme.key.fg);
            look
        });
    }
}
