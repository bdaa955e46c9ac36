//! A campaign between heists. Every change is saved as it is made.

use super::{Briefing, advance, ending, fence, jobs, scoring};
use crate::app::store::save::Game;
use crate::app::ui::widgets::Answer;
use crate::app::ui::{App, Canvas, Input, Screen, Transition};
use crate::engine::campaign::{Campaign, Stage};

enum InterludePage {
    Jobs(jobs::Jobs),
    Fence(fence::Fence),
    Ending(ending::Ending),
}

pub struct Interlude {
    /// `None` once it has been handed to the next screen.
    game: Option<Game>,
    campaign: Campaign,
    page: InterludePage,
}

impl Interlude {
    pub fn new(mut game: Game, campaign: Campaign, app: &mut App) -> Interlude {
        let page = match campaign.stage {
            Stage::Choosing => InterludePage::Jobs(jobs::Jobs::new(&campaign)),
            Stage::Shopping | Stage::Working => InterludePage::Fence(fence::Fence::default()),
            Stage::Over => {
                let (hauls, score) = (campaign.hauls.clone(), campaign.score());
                let standing = scoring::record(&game, hauls, score, app);
                game.close();
                InterludePage::Ending(ending::Ending(standing))
            }
        };
        Interlude { game: Some(game), campaign, page }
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
        let Some(mut game) = self.game.take() else { return Transition::Pop };
        let before = self.campaign.clone();
        let reply = match &mut self.page {
            InterludePage::Jobs(page) => page.handle(input, &mut self.campaign, &app.keymap),
            InterludePage::Fence(page) => page.handle(input, &mut self.campaign, &app.keymap),
            InterludePage::Ending(_) => ending::handle(input),
        };
        match reply {
            Answer::Chosen(()) if before.stage == Stage::Over => {
                return Transition::replace(Briefing::campaign(before.difficulty));
            }
            Answer::Chosen(()) => return advance(game, self.campaign.clone(), app),
            Answer::Cancelled => return Transition::Pop,
            _ if self.campaign != before => {
                game.set_campaign(self.campaign.clone());
                game.trouble().inspect(|&trouble| app.notify(trouble));
            }
            _ => {}
        }
        self.game = Some(game);
        Transition::Stay
    }
}
