//! A campaign between heists. Every change is saved as it is made.

use super::standing::standing;
use super::{advance, ending, fence, jobs, new_campaign};
use crate::app::store::save::Game;
use crate::app::store::scores::Scores;
use crate::app::ui::widgets::Answer;
use crate::app::ui::{App, Canvas, Input, Screen, Transition};
use crate::engine::campaign::{Campaign, Stage};

enum InterludePage {
    Jobs(jobs::Jobs),
    Fence(fence::Fence),
    Ending(ending::Ending),
}

pub struct Interlude {
    game: Game,
    campaign: Campaign,
    page: InterludePage,
}

impl Interlude {
    pub fn new(mut game: Game, campaign: Campaign, app: &mut App) -> Interlude {
        let page = match campaign.stage {
            Stage::Choosing => InterludePage::Jobs(jobs::Jobs::new(&campaign)),
            Stage::Shopping | Stage::Working => InterludePage::Fence(fence::Fence::default()),
            Stage::Over => {
                game.close();
                let scores = Scores::load(&app.home).unwrap_or_default();
                InterludePage::Ending(ending::Ending(standing(&game, &scores)))
            }
        };
        Interlude { game, campaign, page }
    }
}

impl Screen for Interlude {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        match &mut self.page {
            InterludePage::Jobs(page) => page.draw(canvas, &self.campaign),
            InterludePage::Fence(page) => page.draw(canvas, &self.campaign),
            InterludePage::Ending(page) => page.draw(canvas, &self.campaign),
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let before = self.campaign.clone();
        let reply = match &mut self.page {
            InterludePage::Jobs(page) => page.handle(input, &mut self.campaign, &app.keymap),
            InterludePage::Fence(page) => page.handle(input, &mut self.campaign, &app.keymap),
            InterludePage::Ending(_) => ending::handle(input),
        };
        match reply {
            Answer::Chosen(()) if before.stage == Stage::Over => {
                return Transition::Replace(new_campaign(before.difficulty));
            }
            Answer::Chosen(()) => return Transition::Next,
            Answer::Cancelled => return Transition::Pop,
            Answer::Ignored => app.report_unused(input),
            _ if self.campaign != before => {
                self.game.set_campaign(self.campaign.clone());
                if let Some(trouble) = self.game.trouble() {
                    app.notify(trouble);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn next(self: Box<Self>, app: &mut App) -> Option<Box<dyn Screen>> {
        Some(advance(self.game, self.campaign, app))
    }
}
