//! What the thief knows of without seeing it: sounds, last known places and the objective.

use super::{Board, Lighting, TileLook};
use crate::app::ui::{Depth, Rgb, Style, Theme};
use crate::content::{Ground, Thing, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::sound::SoundKind;
use crate::engine::view::{MarkKind, View};

pub(super) fn draw(board: &mut Board, theme: &Theme, view: &View, focus: Pos) {
    let (objective, floors) = (&view.objective, view.floors());
    let goal = |thing| {
        TileLook::tile(theme, Tile::new(Ground::Stone, thing), Lighting { light: 0, seen: true })
    };
    let (prize, exit) = (goal(Thing::Prize), goal(Thing::Exit));
    for mark in view.marks.iter().filter(|mark| matches!(mark.kind, MarkKind::Clue(_))) {
        board.change(mark.at, |look| look.mark(theme, mark.kind));
    }
    for (places, goal) in [
        (&objective.extras, prize.extra(theme)),
        (&objective.targets, prize),
        (&objective.exits, exit),
    ] {
        for &at in places {
            board.change(at, |look| look.goal(goal));
        }
    }
    for mark in view.marks.iter().filter(|mark| !matches!(mark.kind, MarkKind::Clue(_))) {
        if floors.same(mark.at, focus) {
            board.change(mark.at, |look| look.mark(theme, mark.kind));
        } else if matches!(mark.kind, MarkKind::Heard(_)) {
            let shown = floors.seen_on(floors.index(focus), mark.at);
            board.change(shown, |look| {
                look.on_another_floor(theme, look.mark(theme, mark.kind), mark.at < focus)
            });
        }
    }
    let (places, goal) =
        if objective.done { (&objective.exits, exit) } else { (&objective.targets, prize) };
    let is_shown = |&at: &Pos| board.camera.tiles().contains(at) && floors.same(at, focus);
    if let Some(&at) = places.iter().min_by_key(|&&at| floors.distance(view.thief.at, at))
        && !places.iter().any(is_shown)
    {
        let shown = floors.seen_on(floors.index(focus), at);
        if shown != at {
            board.change_bare(shown, |look| look.on_another_floor(theme, goal, at < focus));
        }
        at_edge(board, theme, shown, TileLook { paper: theme.panel, ..goal });
    }
}

/// Shows something that is off the screen at the nearest edge.
pub(super) fn at_edge(board: &mut Board, theme: &Theme, at: Pos, look: TileLook) {
    let edge = board.camera.tiles().nearest(at);
    if let Some(dir) = edge.dir_to(at)
        && board.camera.is_on_floor(at)
    {
        board.change(edge, |_| look.off_screen(theme, dir));
    }
}

impl TileLook {
    /// A goal takes a bare tile, and stands beside a thing that it is not.
    fn goal(self, goal: TileLook) -> TileLook {
        match self.glyphs[0] {
            _ if self.bare => TileLook { paper: self.paper, ..goal },
            own if own == goal.glyphs[0] => self,
            _ => TileLook { bold: true, inks: goal.inks, ..self }
                .marked(goal.glyphs[0], goal.inks[0]),
        }
    }

    /// The mark of an optional job.
    pub fn extra(self, theme: &Theme) -> TileLook {
        self.with(TileLook::pair(theme, "◊ ", "& "), theme.gold.bold())
    }

    /// What is right over or under this tile.
    pub fn on_another_floor(self, theme: &Theme, other: TileLook, is_above: bool) -> TileLook {
        let pointer = TileLook::pair(theme, "⇡⇣", "^v")[usize::from(!is_above)];
        let sign = if other.bare || self.bare || theme.tile_width == 1 { 0 } else { 1 };
        let glyphs =
            if theme.tile_width == 1 { [pointer; 2] } else { [other.glyphs[sign], pointer] };
        TileLook {
            glyphs,
            inks: [other.inks[sign]; 2],
            paper: theme.panel,
            bold: false,
            bare: false,
        }
    }

    /// The air outside a window.
    pub fn drop(self, theme: &Theme) -> TileLook {
        self.with(TileLook::pair(theme, "⇣ ", "v "), theme.dim)
    }

    /// With a pointer that cannot be taken for a facing.
    pub fn off_screen(self, theme: &Theme, dir: Dir) -> TileLook {
        let pointer =
            if theme.ascii { '|' } else { ['▲', '►', '▼', '◄'][dir as usize / 2] };
        self.marked(pointer, self.inks[0])
    }

    pub fn mark(self, theme: &Theme, kind: MarkKind) -> TileLook {
        let sound = theme.sound.bold();
        let (glyphs, style) = match kind {
            MarkKind::Heard(SoundKind::Footsteps) => (TileLook::pair(theme, "♪ ", ";;"), sound),
            MarkKind::Heard(_) => (TileLook::pair(theme, "♫ ", "()"), sound),
            MarkKind::Rattle => (TileLook::pair(theme, "¤≈", "0~"), sound),
            MarkKind::Suspected => (TileLook::pair(theme, "◎ ", "[]"), theme.warning.bold()),
            MarkKind::Stirring => return self.marked('!', theme.warning.fg),
            MarkKind::Sign => (TileLook::pair(theme, "✗ ", "X "), theme.warning.bold()),
            MarkKind::Clue(_) if theme.tile_width == 1 && !self.bare => return self,
            MarkKind::Clue(_) => (TileLook::pair(theme, "‡ ", "? "), theme.gold),
            MarkKind::LastSeen { kind, .. } => {
                let row = kind.row();
                let style = Style::new(Rgb::indexed(row.colour)).on(theme.panel);
                return self.with([row.letter, '\''], style);
            }
        };
        if self.bare || theme.tile_width == 1 {
            self.with(glyphs, style)
        } else {
            self.marked(glyphs[0], style.fg)
        }
    }

    pub fn smoke(self, theme: &Theme) -> TileLook {
        // With few colours, shaded blocks are walls.
        let unicode = if theme.depth >= Depth::Indexed { "▒░" } else { "{}" };
        self.with(TileLook::pair(theme, unicode, "{}"), theme.dim)
    }
}
