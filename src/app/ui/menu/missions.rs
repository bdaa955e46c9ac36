//! The built-in missions.

use super::preview;
use crate::app::store::scores::{Scores, Table};
use crate::app::ui::campaign::Briefing;
use crate::app::ui::campaign::page::{READABLE, page};
use crate::app::ui::widgets::{List, Reply};
use crate::app::ui::{Canvas, Context, Input, Screen, Transition};
use crate::engine::campaign::{Commission, Subject};
use crate::engine::level::Level;
use crate::engine::level::bundled::MISSIONS;
use std::sync::Arc;

const LIST_WIDTH: i32 = 34;

pub struct Missions {
    levels: Vec<Arc<Level>>,
    scores: Scores,
    list: List,
}

impl Missions {
    pub fn new(context: &Context) -> Missions {
        Missions {
            levels: MISSIONS.iter().filter_map(|map| map.level().ok()).map(Arc::new).collect(),
            scores: Scores::load(&context.home).unwrap_or_default(),
            list: List::default(),
        }
    }
}

impl Screen for Missions {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let keys = [("↑↓", "choose"), ("Enter", "play"), ("Esc", "back")];
        let mut body = page(canvas, READABLE, ("Missions", "easiest first"), &keys);
        let (width, height) = (body.width() - LIST_WIDTH - 2, body.height() - 2);
        let played = self.scores.table(Table::Maps);
        let mut list = body.sub(0, 1, LIST_WIDTH, height);
        self.list.draw_with(&mut list, self.levels.len(), |row, index, style| {
            let name = &self.levels[index].name;
            let mut hauls = played.iter().flat_map(|entry| &entry.hauls);
            let best = hauls.find(|haul| haul.escaped && haul.name == *name);
            let rank = best.map(|haul| haul.verdict()).unwrap_or_default();
            let ink = if style == row.theme.selected { style } else { row.theme.good };
            let end = row.text_before(row.width(), 0, &rank, ink);
            row.text_cut(0, 0, end - 1, name, style);
        });
        if let Some(level) = self.levels.get(self.list.selected) {
            preview::draw(&mut body.sub(LIST_WIDTH + 2, 1, width, height), level, context);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Transition {
        match self.list.handle(input, self.levels.len(), &context.keymap) {
            Reply::Chosen(index) => {
                let subject = Subject::Map(self.levels[index].clone());
                let difficulty = self.scores.usual_difficulty();
                Transition::push(Briefing::new(Commission { subject, seed: 0, difficulty }))
            }
            Reply::Cancelled => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn uncovered(&mut self, context: &mut Context) -> Transition {
        self.scores = Scores::load(&context.home).unwrap_or_default();
        Transition::Stay
    }
}
