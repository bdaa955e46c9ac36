//! The score tables.

use super::record::RecordScreen;
use crate::app::store::scores::{ScoreEntry, ScoreTable, Scores};
use crate::app::ui::campaign::page::{READABLE, page};
use crate::app::ui::widgets::{Answer, List};
use crate::app::ui::{App, Canvas, Input, Key, Screen, Transition};
use crate::engine::campaign::{HEISTS, Occasion, daily};
use crate::engine::grid::Dir;
use strum::VariantArray;

pub struct ScoresScreen {
    scores: Scores,
    tab: usize,
    list: List,
}

impl ScoresScreen {
    pub fn new(app: &mut App) -> ScoresScreen {
        let scores = app.or_notify(Scores::load(&app.home)).unwrap_or_default();
        let tab = ScoreTable::VARIANTS.iter().position(|&table| !scores.table(table).is_empty());
        ScoresScreen { scores, tab: tab.unwrap_or(0), list: List::default() }
    }
}

/// What was played, and how it ended.
fn summary(entry: &ScoreEntry) -> (String, String) {
    let last = entry.hauls.last().cloned().unwrap_or_default();
    match entry.occasion {
        Occasion::Campaign { .. } if last.escaped => (format!("All {HEISTS} heists"), "Won".into()),
        Occasion::Campaign { level, .. } => {
            (format!("Heist {level}, {}", last.name), last.verdict())
        }
        Occasion::Generated { level } => (format!("Level {level}, {}", last.name), last.verdict()),
        Occasion::Series { .. } => (entry.series.clone().unwrap_or_default(), "Won".into()),
        _ => (last.name.clone(), last.verdict()),
    }
}

fn detail(entry: &ScoreEntry) -> String {
    match (entry.occasion, entry.hauls.as_slice()) {
        (Occasion::Daily { date }, [haul]) => daily::share_line(date, haul),
        (Occasion::Generated { level }, _) => {
            format!("Play it again: lampblack play --level {level} --seed {}", entry.seed)
        }
        (Occasion::Campaign { .. } | Occasion::Series { .. }, hauls) => {
            hauls.iter().map(|haul| haul.verdict()).collect::<Vec<_>>().join(", ")
        }
        (_, [haul]) => format!("Loot {} of {}, {} turns", haul.loot, haul.loot_total, haul.turns),
        _ => String::new(),
    }
}

impl Screen for ScoresScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let theme = canvas.theme;
        let keys = "`←→` table `↑↓` choose `r` your record and feats `Esc` back";
        let mut body = page(canvas, READABLE, ("High scores", ""), keys);
        let mut x = 0;
        for (tab, table) in ScoreTable::VARIANTS.iter().enumerate() {
            let style = if tab == self.tab { theme.selected } else { theme.dim };
            if tab == self.tab {
                body.point(x + 1, 0);
            }
            x = body.text(x, 0, &format!(" {table} "), style) + 2;
        }
        let entries = self.scores.table(ScoreTable::VARIANTS[self.tab]);
        let (width, height) = (body.width(), body.height());
        if entries.is_empty() {
            return body.centred(height / 2, "Nothing here yet.", theme.dim);
        }
        self.list.draw(&mut body.sub(0, 2, width, height - 5), entries.len(), |row, index| {
            let ScoreEntry { score, difficulty, date, .. } = entries[index];
            let (name, result) = summary(entries[index]);
            let place = if entries[index].is_scored_the_old_way() {
                "old".into()
            } else {
                format!("{}.", index + 1)
            };
            let x = row.text(0, 0, &format!("{place:>4} {score:>5}  "), theme.text);
            let facts = format!("{result:<9}{difficulty:<12}{date}");
            let end = row.text_before(row.width(), 0, &facts, theme.text);
            row.text_cut(x, 0, end - x - 1, &name, theme.text);
        });
        body.text_cut(2, height - 2, width - 2, &detail(entries[self.list.selected]), theme.gold);
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let (tabs, rows) =
            (ScoreTable::VARIANTS.len(), self.scores.table(ScoreTable::VARIANTS[self.tab]).len());
        let step =
            match (self.list.handle(input, rows, &app.keymap.without([Key::Char('r')])), input) {
                (Answer::Cancelled, _) => return Transition::Pop,
                (Answer::Ignored, Input::Key(key)) => match (key, app.keymap.direction(key)) {
                    (Key::Char('r'), _) => {
                        return Transition::push(RecordScreen::new(self.scores.clone()));
                    }
                    (Key::Tab, _) | (_, Some(Dir::East)) => 1,
                    (Key::BackTab, _) | (_, Some(Dir::West)) => tabs - 1,
                    _ => {
                        app.report_unused(input);
                        return Transition::Stay;
                    }
                },
                _ => return Transition::Stay,
            };
        (self.tab, self.list) = ((self.tab + step) % tabs, List::default());
        Transition::Stay
    }
}
