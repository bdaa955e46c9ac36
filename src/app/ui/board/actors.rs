//! The thief and the guards in sight: facing, alertness and next move.

use super::marks::at_edge;
use super::{Board, Overlay, Shade, TileLook};
use crate::app::ui::{Rgb, Style, Theme};
use crate::content::GuardKind;
use crate::engine::grid::{Dir, Pos};
use crate::engine::view::{GuardView, View};
use crate::engine::world::{Alert, Deed, Outcome, Weapon};

const WARY: Rgb = Rgb::indexed(186);

/// The mark over a roused guard, and the style of the guard himself.
pub fn alert_badge(theme: &Theme, alert: Alert) -> Option<([char; 2], Style)> {
    let (glyphs, paper) = match alert {
        Alert::Down | Alert::Calm | Alert::Wary => return None,
        Alert::Suspicious => (['?', ' '], Rgb::indexed(221)),
        Alert::Searching => (['?', '!'], Rgb::indexed(208)),
        Alert::Hunting => (['!', '!'], theme.danger.fg),
    };
    Some((glyphs, Style::new(Rgb::BLACK).on(paper).bold()))
}

pub(super) fn draw(board: &mut Board, theme: &Theme, view: &View) {
    for guard in &view.guards {
        intention(board, theme, guard, view.thief.at);
    }
    for guard in &view.guards {
        board.change(guard.at, |look| look.guard_in_sight(theme, guard));
        if guard.alert != Alert::Down {
            let look = TileLook::default().guard_in_sight(theme, guard);
            // A narrow tile has no room for the pointer, so he must not look as if he stood there.
            let hollow = TileLook { inks: [look.paper; 2], paper: theme.panel, ..look };
            at_edge(board, theme, guard.at, if theme.tile_width == 1 { hollow } else { look });
        }
    }
    if view.shows_thief {
        let at = view.thief.at;
        let danger = match view.cell(at) {
            Some(cell) if board.overlay == Overlay::Danger => Overlay::Danger.shade(view, at, cell),
            _ => None,
        };
        board.change(at, |look| thief(look, theme, view).endangered(theme, danger));
    }
    for guard in &view.guards {
        badge(board, theme, view, guard);
        if view.objective.targets.contains(&guard.at) && guard.alert.is_at_ease() {
            let mark = TileLook::pair(theme, "♦ ", "& ");
            board.change_bare(guard.at + Dir::North, |look| look.with(mark, theme.sound.bold()));
        }
    }
}

impl TileLook {
    pub fn guard_in_sight(self, theme: &Theme, guard: &GuardView) -> TileLook {
        let look = TileLook::guard(theme, guard.kind, Some(guard.facing));
        let look = match char::from_digit(guard.held_for.min(9), 10) {
            _ if guard.stunned => look.marked('*', Rgb::BLACK),
            _ if guard.is_asleep() => look.marked('z', Rgb::BLACK),
            Some(turns @ '1'..) => look.marked(turns, Rgb::BLACK),
            _ => look,
        };
        match (guard.alert, alert_badge(theme, guard.alert)) {
            (Alert::Down, _) => self.felled(theme, guard.kind),
            (_, Some((_, style))) => TileLook { paper: style.bg.unwrap_or(look.paper), ..look },
            (Alert::Wary, _) => TileLook { paper: WARY, ..look },
            _ => look,
        }
    }

    pub fn felled(self, theme: &Theme, kind: GuardKind) -> TileLook {
        let letter = if theme.tile_width == 1 { 'z' } else { kind.row().letter };
        self.with([letter, 'z'], theme.text)
    }

    /// The thief covers his own tile's hatching, which is what says that waiting is not safe.
    pub(super) fn endangered(self, theme: &Theme, danger: Option<Shade>) -> TileLook {
        // A dead thief has another background, and nothing left to fear.
        let (Some(shade), Rgb::WHITE) = (danger, self.paper) else { return self };
        let ink = Rgb::indexed(if theme.colour_blind { 127 } else { 160 });
        let look =
            if self.glyphs[1] == ' ' { self.marked(shade.stroke(theme).0, ink) } else { self };
        if shade == Shade::Noticed { TileLook { inks: [ink; 2], ..look } } else { look }
    }

    /// The tile that a guard is about to step on.
    pub fn next_step(self, theme: &Theme, facing: Dir) -> TileLook {
        let glyphs = [TileLook::pair(theme, "◦", "o")[0], TileLook::arrow(theme, facing)];
        if self.bare {
            TileLook { bare: true, ..self.with(glyphs, theme.bright) }
        } else {
            self.marked(glyphs[0], theme.bright.fg)
        }
    }
}

fn intention(board: &mut Board, theme: &Theme, guard: &GuardView, thief: Pos) {
    if guard.next != guard.at {
        board.change(guard.next, |look| look.next_step(theme, guard.next_facing));
    }
    if theme.tile_width == 1 && guard.alert != Alert::Down && !guard.is_asleep() {
        // A narrow tile has no room for the arrow, so it goes on the tile he faces.
        let arrow = [TileLook::arrow(theme, guard.facing); 2];
        board.change_bare(guard.at + guard.facing, |look| look.with(arrow, theme.bright));
    }
    if matches!(guard.deed, Some(Deed::Aim | Deed::Shoot))
        && let Some(dir) = guard.at.dir_to(thief)
    {
        let arrow = TileLook::arrow(theme, dir);
        for at in guard.at.line_to(thief) {
            board.change_bare(at, |look| look.with([arrow, ' '], theme.bright));
        }
    }
}

/// Over his head if that hides nothing, else under his feet, else in place of his arrow.
fn badge(board: &mut Board, theme: &Theme, view: &View, guard: &GuardView) {
    let Some((glyphs, style)) = alert_badge(theme, guard.alert) else { return };
    let free = |&at: &Pos| {
        let wall = view.cell(at).is_some_and(|cell| cell.tile.is_solid());
        // The tiles beside the thief are kept for what a step there would risk.
        let bare = board.at(at).bare && at.steps(view.thief.at) > 1;
        board.camera.tiles().contains(at)
            && (wall || bare)
            && view.guards.iter().all(|g| g.next != at)
    };
    let short = if guard.alert == Alert::Hunting { '!' } else { '?' };
    match [guard.at + Dir::North, guard.at + Dir::South].into_iter().find(free) {
        Some(at) => {
            let ink = Style::new(style.bg.unwrap_or(style.fg)).on(theme.background).bold();
            board.change(at, |look| look.with(glyphs, ink));
        }
        None => board.change(guard.at, |look| look.marked(short, style.fg)),
    }
}

fn thief(under: TileLook, theme: &Theme, view: &View) -> TileLook {
    let (thief, look) = (&view.thief, TileLook::thief(theme));
    let in_thing = view.cell(thief.at).is_some_and(|cell| cell.tile.thing.hides());
    match thief.weapon {
        _ if view.outcome == Outcome::Dead => {
            look.with(['@', '†'], theme.danger.on(theme.background))
        }
        _ if view.guards.iter().any(|guard| guard.next == thief.at) => {
            look.marked(TileLook::pair(theme, "◦", "o")[0], Rgb::BLACK)
        }
        _ if in_thing => look.marked(under.glyphs[0], Rgb::BLACK),
        Some(Weapon::Blackjack) => look.marked('¬', Rgb::BLACK),
        Some(Weapon::Bow) => look.marked(')', Rgb::BLACK),
        None => look,
    }
}
