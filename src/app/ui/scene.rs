//! The picture of a heist that play and replays share: the map, and the rows and panel around it.

use super::board::Board;
use super::minds::MindView;
use super::{Canvas, status};
use crate::engine::grid::{Pos, Rect};
use crate::engine::sim::Heist;
use crate::engine::view::View;
use ratatui::layout::Constraint::{Fill, Length};

/// The least width that has a side panel without the mind view.
const WIDE: i32 = 112;

/// It draws from a [`View`]. The `heist` itself is given only while the mind view shows.
#[derive(Default)]
pub struct HeistScene {
    pub board: Board,
    pub minds: MindView,
    pub shows_minds: bool,
    /// Where the mouse rests on the screen.
    pub hover: Option<Pos>,
}

impl HeistScene {
    /// Draws all but the map, and returns the room that is left for that.
    pub fn draw_status(
        &mut self,
        canvas: &mut Canvas,
        view: &View,
        heist: Option<&Heist>,
        legend: bool,
        panel_width: i32,
        focus: Pos,
    ) -> Rect {
        let rows = [Length(1), Fill(1), Length(legend.into()), Length(1)];
        let [header, mut map, legend, gauges] = canvas.rows(rows);
        status::header(&mut canvas.within(header), view, focus);
        self.board.legend(&mut canvas.within(legend), 0);
        status::gauges(&mut canvas.within(gauges), view);
        let mut panel = |width| {
            map.max.x -= width;
            Rect::sized(Pos::new(map.max.x + 1, map.min.y), width, map.height())
        };
        if let Some(heist) = heist {
            self.minds.draw_panel(&mut canvas.within(panel(MindView::WIDTH)), heist);
        } else if canvas.width() >= WIDE {
            status::side_panel(&mut canvas.within(panel(panel_width)), view);
        }
        map
    }

    /// Starts the picture of the map, which the screen adds to and then paints.
    pub fn show_map(&mut self, canvas: &Canvas, view: &View, heist: Option<&Heist>, focus: Pos) {
        self.board.show(canvas, view, focus);
        if let Some(heist) = heist {
            self.minds.draw_on_map(canvas.theme, &mut self.board, heist);
        }
    }

    /// The known tile under the mouse.
    pub fn hovered(&self, view: &View) -> Option<Pos> {
        self.board.camera.tile_at(self.hover?).filter(|&at| view.cell(at).is_some())
    }
}
