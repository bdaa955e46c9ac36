//! The choice of whom to play a campaign as.

use strum::VariantArray;

use super::page::{READABLE, fact, page};
use super::{briefing, start, story};
use crate::app::platform::clock;
use crate::app::ui::widgets::{Answer, List};
use crate::app::ui::{App, Canvas, Input, Screen, Transition};
use crate::app::wording::capitalised;
use crate::content::{Difficulty, ThiefKind};
use crate::engine::campaign::Campaign;

pub struct ThiefChoice {
    difficulty: Difficulty,
    list: List,
}

impl ThiefChoice {
    pub fn new(difficulty: Difficulty) -> ThiefChoice {
        ThiefChoice { difficulty, list: List::default() }
    }
}

impl Screen for ThiefChoice {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let (theme, thieves) = (canvas.theme, ThiefKind::VARIANTS);
        let heading = ("Whose wrist did she catch?", &*self.difficulty.to_string());
        let mut body = page(canvas, READABLE, heading, "`↑↓` choose `Enter` begin `Esc` back");
        let top = body.paragraph(0, 1, body.width(), story::PROLOGUE, theme.warning) + 1;
        self.list.draw(
            &mut body.sub(0, top, 40, thieves.len() as i32),
            thieves.len(),
            |row, index| {
                let thief = thieves[index].row();
                row.text(
                    0,
                    0,
                    &format!("{}, who lives by {}", thief.name, thief.lives_by),
                    theme.text,
                );
            },
        );
        let thief = thieves[self.list.selected];
        let (row, kit) = (thief.row(), Campaign::default().played_as(thief).kit);
        let gift = format!("{}. {}", capitalised(&row.gift.label()), row.gift.row().pitch);
        let y = fact(&mut body, top + thieves.len() as i32 + 1, "Gift", &gift, theme.good);
        let y = fact(&mut body, y, "Flaw", row.flaw, theme.warning);
        fact(&mut body, y, "Kit", &briefing::tools(kit), theme.text);
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        match self.list.handle(input, ThiefKind::VARIANTS.len(), &app.keymap) {
            Answer::Chosen(index) => {
                let campaign = Campaign::new(clock::fresh_seed(), self.difficulty)
                    .played_as(ThiefKind::VARIANTS[index]);
                return start::start(campaign, app).map_or(Transition::Stay, Transition::Replace);
            }
            Answer::Cancelled => return Transition::Pop,
            Answer::Ignored => app.report_unused(input),
            Answer::Busy => {}
        }
        Transition::Stay
    }
}
