//! The table at the end of a campaign or a series: each heist, and what they come to.

use crate::app::ui::Canvas;
use crate::engine::campaign::{Haul, RETRY_PENALTY};

pub struct Account<'a> {
    pub hauls: &'a [Haul],
    pub purse: Option<u32>,
    pub retries: u32,
    pub score: u32,
}

impl Account<'_> {
    /// `standing` is its place in the score table, in words.
    pub fn draw(&self, body: &mut Canvas, mut y: i32, standing: &str) {
        let theme = body.theme;
        let columns = |cells: [&str; 4]| {
            let [rank, loot, turns, score] = cells;
            format!("{rank:<9}{loot:>6}{turns:>8}{score:>8}")
        };
        const LEFT: i32 = 36;
        body.text(LEFT, y, &columns(["rank", "loot", "turns", "score"]), theme.dim);
        let mut number: u32 = 1;
        for haul in self.hauls {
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
        if let Some(purse) = self.purse {
            sum("Purse", purse.to_string(), theme.text);
        }
        if self.retries > 0 {
            let penalty = self.retries.saturating_mul(RETRY_PENALTY);
            sum(&format!("Retries: {}", self.retries), format!("-{penalty}"), theme.text);
        }
        sum("Score", self.score.to_string(), theme.title);
        body.text(5, y + 1, standing, theme.good);
    }
}
