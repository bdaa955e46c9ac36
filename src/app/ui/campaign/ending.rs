//! The end of a campaign, won or lost.

use super::page::{READABLE, page};
use super::story;
use crate::app::ui::widgets::Answer;
use crate::app::ui::{Canvas, Input, Key};
use crate::engine::campaign::{Campaign, RETRY_PENALTY};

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
        let mut y =
            body.paragraph(0, 0, body.width(), &story::epilogue(campaign), theme.warning) + 1;
        let columns = |cells: [&str; 4]| {
            let [rank, loot, turns, score] = cells;
            format!("{rank:<9}{loot:>6}{turns:>8}{score:>8}")
        };
        const LEFT: i32 = 36;
        body.text(LEFT, y, &columns(["rank", "loot", "turns", "score"]), theme.dim);
        let mut number: u32 = 1;
        for haul in &campaign.hauls {
            y += 1;
            let style = if haul.escaped { theme.text } else { theme.danger };
            let loot = format!("{}/{}", haul.loot, haul.loot_total);
            let (turns, score) = (haul.turns.to_string(), haul.score().total().to_string());
            body.text_cut(
                2,
                y,
                LEFT - 3,
                &format!(
                    "{:<3}{}",
                    if haul.is_jailbreak { String::new() } else { number.to_string() },
                    haul.name
                ),
                style,
            );
            number += u32::from(haul.escaped && !haul.is_jailbreak);
            body.text(LEFT, y, &columns([&haul.verdict(), &loot, &turns, &score]), style);
        }
        let mut sum = |label: &str, points: String, style| {
            y += 1;
            body.text(5, y, label, style);
            body.text(LEFT, y, &columns(["", "", "", &points]), style);
        };
        if campaign.is_won() {
            sum("Purse", campaign.purse.to_string(), theme.text);
        }
        if campaign.retries > 0 {
            let penalty = campaign.retries.saturating_mul(RETRY_PENALTY);
            sum(&format!("Retries: {}", campaign.retries), format!("-{penalty}"), theme.text);
        }
        sum("Score", campaign.score().to_string(), theme.title);
        body.text(5, y + 1, &self.0, theme.good);
    }
}
