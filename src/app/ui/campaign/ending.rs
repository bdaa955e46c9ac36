//! The end of a campaign, won or lost.

use super::account::Account;
use super::page::{READABLE, page};
use super::story;
use crate::app::ui::widgets::Answer;
use crate::app::ui::{Canvas, Input, Key};
use crate::engine::campaign::Campaign;

/// Holds the campaign's place in the score table, in words.
pub struct Ending(pub String);

/// To choose is to start again.
pub fn handle(input: Input) -> Answer<()> {
    match input {
        Input::Key(Key::Char('n')) => Answer::Chosen(()),
        Input::Key(Key::Enter | Key::Esc) => Answer::Cancelled,
        _ => Answer::Ignored,
    }
}

impl Ending {
    pub fn draw(&self, canvas: &mut Canvas, campaign: &Campaign) {
        let theme = canvas.theme;
        let heading = if campaign.is_won() {
            "The debt is paid"
        } else if campaign.is_abandoned() {
            "The debt stands"
        } else {
            "The candle goes out"
        };
        let note = campaign.difficulty.to_string();
        let keys = "`n` new campaign `Enter` done";
        let mut body = page(canvas, READABLE, (heading, &note), keys);
        let y = body.paragraph(0, 0, body.width(), &story::epilogue(campaign), theme.warning) + 1;
        let purse = campaign.is_won().then_some(campaign.purse);
        let account = Account {
            hauls: &campaign.hauls,
            purse,
            retries: campaign.retries,
            score: campaign.score(),
        };
        account.draw(&mut body, y, &self.0);
    }
}
