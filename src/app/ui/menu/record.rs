//! The player's record: totals from the score tables, and the feats.

use strum::VariantArray;

use crate::app::store::scores::{ScoreTable, Scores};
use crate::app::ui::campaign::page::{READABLE, fact, page};
use crate::app::ui::widgets::{Answer, List};
use crate::app::ui::{App, Canvas, Input, Screen, Transition};
use crate::app::wording::capitalised;
use crate::content::Feat;
use crate::engine::campaign::Haul;
use crate::engine::world::Rank;

const NAME_WIDTH: i32 = 26;

pub struct RecordScreen {
    scores: Scores,
    list: List,
}

impl RecordScreen {
    pub fn new(scores: Scores) -> RecordScreen {
        RecordScreen { scores, list: List::default() }
    }

    fn totals(&self) -> [(&'static str, String); 3] {
        let hauls = || self.scores.entries().iter().flat_map(|entry| &entry.hauls);
        let count = |wanted: fn(&Haul) -> bool| hauls().filter(|haul| wanted(haul)).count();
        let (escapes, ghosts) =
            (count(|haul| haul.escaped), count(|haul| haul.escaped && haul.rank == Rank::Ghost));
        let campaigns = self.scores.table(ScoreTable::Campaigns);
        let won = campaigns
            .iter()
            .filter(|entry| entry.hauls.last().is_some_and(|haul| haul.escaped))
            .count();
        let (bets, bets_won) = (
            count(|haul| haul.bet.is_some()),
            count(|haul| haul.bet.is_some_and(|bet| bet.is_won)),
        );
        [
            ("Heists", format!("escaped {escapes} of {}, {ghosts} as a Ghost", hauls().count())),
            ("Debts", format!("paid {won} of {}", campaigns.len())),
            ("Wagers", format!("won {bets_won} of {bets}")),
        ]
    }
}

impl Screen for RecordScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let (theme, feats, totals, scores) =
            (canvas.theme, Feat::VARIANTS, self.totals(), &self.scores);
        let earned = feats.iter().filter(|&&feat| scores.feat(feat).is_some()).count();
        let note = format!("{earned} of {} feats", feats.len());
        let mut body = page(canvas, READABLE, ("Your record", &note), "`↑↓` choose `Esc` back");
        let top =
            totals.iter().fold(0, |y, (label, total)| fact(&mut body, y, label, total, theme.text))
                + 1;
        let (width, height) = (body.width(), body.height());
        self.list.draw(
            &mut body.sub(0, top, width, height - top - 2),
            feats.len(),
            |row, index| {
                let (feat, is_earned) = (feats[index], scores.feat(feats[index]).is_some());
                let (tick, style) = if is_earned { ('x', theme.good) } else { (' ', theme.text) };
                row.text(0, 0, &format!("[{tick}] {}", capitalised(&feat.label())), style);
                row.text_cut(NAME_WIDTH, 0, row.width() - NAME_WIDTH, feat.row().how, theme.dim);
            },
        );
        let feat = feats[self.list.selected];
        let when =
            scores.feat(feat).map_or(String::new(), |first| format!(" Done on {}.", first.date));
        body.paragraph(2, height - 2, width - 2, &format!("{}{when}", feat.row().how), theme.gold);
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        match self.list.handle(input, Feat::VARIANTS.len(), &app.keymap) {
            Answer::Cancelled => return Transition::Pop,
            Answer::Ignored => app.report_unused(input),
            Answer::Busy | Answer::Chosen(_) => {}
        }
        Transition::Stay
    }
}
