//! A campaign between heists. Every change is saved as it is made.

use super::{Briefing, advance, ending, fence, jobs, scoring};
use crate::app::store::save::Game;
use crate::app::ui::widgets::Reply;
use crate::app::ui::{Canvas, Context, Input, Screen, Transition};
use crate::engine::campaign::{Campaign, Stage};

enum Page {
    Jobs(jobs::Jobs),
    Fence(fence::Fence),
    Ending(ending::Ending),
}

pub struct Interlude {
    /// `None` once it has been handed to the next screen.
    game: Option<Game>,
    campaign: Campaign,
    page: Page,
}

impl Interlude {
    pub fn new(mut game: Game, campaign: Campaign, context: &mut Context) -> Interlude {
        let page = match campaign.stage {
            Stage::Choosing => Page::Jobs(jobs::Jobs::new(&campaign)),
            Stage::Shopping | Stage::Working => Page::Fence(fence::Fence::default()),
            Stage::Over => {
                let (hauls, score) = (campaign.hauls.clone(), campaign.score());
                let standing = scoring::record(&game, hauls, score, context);
                game.close();
                Page::Ending(ending::Ending(standing))
            }
        };
        Interlude { game: Some(game), campaign, page }
    }
}

impl Screen for Interlude {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        match &mut self.page {
            Page::Jobs(page) => page.draw(canvas, &self.campaign),
            Page::Fence(page) => page.draw(canvas, &self.campaign),
            Page::Ending(page) => page.draw(canvas, &self.campaign),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Transition {
        let Some(mut game) = self.game.take() else { return Transition::Pop };
        let before = self.campaign.clone();
        let reply = match &mut self.page {
            Page::Jobs(page) => page.handle(input, &mut self.campaign, &context.keymap),
            Page::Fence(page) => page.handle(input, &mut self.campaign, &context.keymap),
            Page::Ending(_) => ending::handle(input),
        };
        match reply {
            Reply::Chosen(()) if before.stage == Stage::Over => {
                return Transition::replace(Briefing::campaign(before.difficulty));
            }
            Reply::Chosen(()) => return advance(game, self.campaign.clone(), context),
            Reply::Cancelled => return Transition::Pop,
            _ if self.campaign != before => {
                game.set_campaign(self.campaign.clone());
                game.trouble().inspect(|&trouble| context.notify(trouble));
            }
            _ => {}
        }
        self.game = Some(game);
        Transition::Stay
    }
}
