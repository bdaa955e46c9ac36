//! The built-in missions.

use super::preview;
use crate::app::store::scores::{ScoreTable, Scores};
use crate::app::ui::campaign::Briefing;
use crate::app::ui::campaign::page::{READABLE, page};
use crate::app::ui::widgets::{Answer, List};
use crate::app::ui::{App, Canvas, Input, Screen, Transition};
use crate::engine::campaign::SeriesRun;
use crate::engine::campaign::{Commission, Subject};
use crate::engine::level::Level;
use crate::engine::level::bundled::MISSIONS;
use crate::engine::level::{Series, bundled};
use std::sync::Arc;

const LIST_WIDTH: i32 = 34;

pub struct Missions {
    levels: Vec<Arc<Level>>,
    /// It is listed below the missions.
    series: Option<Series>,
    scores: Scores,
    list: List,
}

impl Missions {
    pub fn new(app: &App) -> Missions {
        Missions {
            levels: MISSIONS.iter().filter_map(|map| map.level().ok()).map(Arc::new).collect(),
            series: bundled::series(),
            scores: Scores::load(&app.home).unwrap_or_default(),
            list: List::default(),
        }
    }

    fn rows(&self) -> usize {
        self.levels.len() + self.series.iter().count()
    }
}

impl Screen for Missions {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let keys = "`↑↓` choose `Enter` play `Esc` back";
        let mut body = page(canvas, READABLE, ("Missions", "easiest first"), keys);
        let (width, height) = (body.width() - LIST_WIDTH - 2, body.height() - 2);
        let played = self.scores.table(ScoreTable::Maps);
        let mut list = body.sub(0, 1, LIST_WIDTH, height);
        let rows = self.rows();
        self.list.draw(&mut list, rows, |row, index| {
            let Some(Level { name, .. }) = self.levels.get(index).map(Arc::as_ref) else {
                let Some(series) = &self.series else { return };
                let is_won = self
                    .scores
                    .table(ScoreTable::Series)
                    .iter()
                    .any(|entry| entry.series.as_ref() == Some(&series.name));
                let end = row.text_before(
                    row.width(),
                    0,
                    if is_won { "Won" } else { "a series" },
                    row.theme.good,
                );
                row.text_cut(0, 0, end - 1, &series.name, row.theme.gold);
                return;
            };
            let mut hauls = played.iter().flat_map(|entry| &entry.hauls);
            let best = hauls.find(|haul| haul.escaped && haul.name == *name);
            let rank = best.map(|haul| haul.verdict()).unwrap_or_default();
            let end = row.text_before(row.width(), 0, &rank, row.theme.good);
            row.text_cut(0, 0, end - 1, name, row.theme.text);
        });
        if let Some(level) = self.levels.get(self.list.selected) {
            preview::draw(&mut body.sub(LIST_WIDTH + 2, 1, width, height), level, app);
        } else if let Some(series) = &self.series {
            preview::draw_series(&mut body.sub(LIST_WIDTH + 2, 1, width, height), series);
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        match self.list.handle(input, self.rows(), &app.keymap) {
            Answer::Chosen(index) => {
                let series = || Subject::of_series(SeriesRun::new(self.series.clone()?));
                let Some(subject) =
                    self.levels.get(index).cloned().map(Subject::Map).or_else(series)
                else {
                    return Transition::Stay;
                };
                let difficulty = self.scores.usual_difficulty();
                Transition::push(Briefing::new(Commission::new(subject, 0, difficulty)))
            }
            Answer::Cancelled => Transition::Pop,
            Answer::Busy => Transition::Stay,
            Answer::Ignored => {
                app.report_unused(input);
                Transition::Stay
            }
        }
    }

    fn uncovered(&mut self, app: &mut App) -> Transition {
        self.scores = Scores::load(&app.home).unwrap_or_default();
        Transition::Stay
    }
}
