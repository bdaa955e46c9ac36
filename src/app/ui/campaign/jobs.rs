//! The choice between two jobs.

use super::page::{READABLE, fact, page};
use super::story;
use crate::app::ui::widgets::Answer;
use crate::app::ui::{Canvas, Input, Key, Keymap, MouseKind};
use crate::app::wording::capitalised;
use crate::engine::campaign::Prospect;
use crate::engine::campaign::{Campaign, HEISTS, Job};
use crate::engine::grid::{Pos, Rect};

const CARD_HEIGHT: i32 = 15;

pub struct Jobs {
    offers: Vec<(Job, Prospect)>,
    chosen: usize,
    /// Where the cards were last drawn.
    cards: Vec<Rect>,
}

/// The heading's note on every page between heists.
pub fn standing(campaign: &Campaign) -> String {
    format!("heist {} of {HEISTS}   purse {} crowns", campaign.level(), campaign.purse)
}

/// Returns the row after the fee and any bonus.
pub fn draw_pay(canvas: &mut Canvas, y: i32, job: &Job) -> i32 {
    let gold = canvas.theme.gold;
    let y = fact(canvas, y, "Fee", &format!("{} crowns", job.fee), gold);
    if job.bonus == 0 {
        return y;
    }
    fact(canvas, y, "Bonus", &format!("{} more: {}", job.bonus, job.clause.row().wish), gold)
}

impl Jobs {
    pub fn new(campaign: &Campaign) -> Jobs {
        let offers: Vec<_> =
            campaign.offers().into_iter().map(|job| (job, campaign.prospect(&job))).collect();
        let chosen = offers.iter().position(|(job, _)| job.seed == campaign.job.seed).unwrap_or(0);
        Jobs { offers, chosen, cards: Vec::new() }
    }

    pub fn handle(&mut self, input: Input, campaign: &mut Campaign, keymap: &Keymap) -> Answer<()> {
        let accepted = match input {
            Input::Key(Key::Esc) => return Answer::Cancelled,
            Input::Key(key) if key == Key::Tab || keymap.direction(key).is_some() => {
                self.chosen = (self.chosen + 1) % self.offers.len();
                false
            }
            Input::Mouse(mouse) => {
                let card = self.cards.iter().position(|card| card.contains(mouse.at));
                self.chosen = card.unwrap_or(self.chosen);
                card.is_some() && mouse.kind == MouseKind::Click
            }
            Input::Key(Key::Enter) => true,
            _ => return Answer::Ignored,
        };
        if !accepted {
            return Answer::Busy;
        }
        campaign.accept(self.offers[self.chosen].0);
        Answer::Chosen(())
    }

    pub fn draw(&mut self, canvas: &mut Canvas, campaign: &Campaign) {
        let theme = canvas.theme;
        let keys = "`←→` choose `Enter` take the job `Esc` save and leave";
        let heading = if self.offers.len() == 1 { "The last job" } else { "Two jobs" };
        let mut body = page(canvas, READABLE, (heading, &standing(campaign)), keys);
        body.text(0, 1, &format!("{}:", story::FENCE), theme.dim);
        let top = body.paragraph(0, 2, body.width(), &story::talk(campaign), theme.warning) + 1;
        let width = (body.width() - 2) / 2;
        self.cards.clear();
        for (index, (job, place)) in self.offers.iter().enumerate() {
            let area = Rect::sized(Pos::new(index as i32 * (width + 2), top), width, CARD_HEIGHT);
            let mut card = body.panel(area, &place.name);
            self.cards.push(card.area().grown(1));
            draw_card(&mut card, job, place);
            if index == self.chosen {
                card.centred(card.height() - 1, "› Take this job", theme.text);
                card.highlight(card.height() - 1);
            }
        }
    }
}

fn draw_card(card: &mut Canvas, job: &Job, prospect: &Prospect) {
    let theme = card.theme;
    card.text_cut(0, 1, card.width(), &capitalised(&prospect.brief), theme.bright);
    card.paragraph(0, 2, card.width(), &prospect.catch, theme.text);
    fact(card, 5, "Place", &prospect.place, theme.text);
    match job.gift {
        Some(gift) => fact(card, 8, "Known", &format!("the {}", gift.name()), theme.good),
        None => fact(card, 8, "Known", "nothing", theme.text),
    };
    draw_pay(card, 10, job);
}
