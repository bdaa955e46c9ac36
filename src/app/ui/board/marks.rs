//! What the thief knows of without seeing it: sounds, last known places and the objective.

use super::{Board, Lighting, TileLook};
use crate::app::ui::{Depth, Rgb, Style, Theme};
use crate::content::{Ground, Thing, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::sound::SoundKind;
use crate::engine::view::{MarkKind, View};

pub(super) fn draw(board: &mut Board, theme: &Theme, view: &View) {
    let objective = &view.objective;
    let goal = |thing| {
        TileLook::tile(theme, Tile::new(Ground::Stone, thing), Lighting { light: 0, seen: true })
    };
    let goals = [(&objective.targets, goal(Thing::Prize)), (&objective.exits, goal(Thing::Exit))];
    for (places, goal) in goals {
        for &at in places {
            board.change_bare(at, |look| TileLook { paper: look.paper, ..goal });
        }
    }
    for mark in &view.marks {
        board.change(mark.at, |look| look.mark(theme, mark.kind));
    }
    let (places, goal) = goals[usize::from(objective.done)];
    let nearest = places.iter().min_by_key(|at| at.distance_squared(view.thief.at));
    if let Some(&at) = nearest
        && !places.iter().any(|&at| board.camera.tiles().contains(at))
    {
        at_edge(board, theme, at, TileLook { paper: theme.panel, ..goal });
    }
}

/// Shows something that is off the screen at the nearest edge.
pub(super) fn at_edge(board: &mut Board, theme: &Theme, at: Pos, look: TileLook) {
    let edge = board.camera.tiles().nearest(at);
    if let Some(dir) = edge.dir_to(at) {
        board.change(edge, |_| look.off_screen(theme, dir));
    }
}

impl TileLook {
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
