//! A finished game's place in the score table, in words.

use crate::app::store::save::Game;
use crate::app::store::scores::Scores;

pub fn standing(game: &Game, scores: &Scores) -> String {
    let Some((entry, place, count)) = scores.place(game.id()).filter(|_| game.scored()) else {
        return if game.owes_score() {
            "The score was not saved".into()
        } else if scores.is_later_try(game.id(), game.contract().occasion) {
            "Only a day's first try counts".into()
        } else {
            "Not scored".into()
        };
    };
    let table = entry.table().to_string().to_lowercase();
    match place {
        _ if count == 1 || entry.score == 0 => String::new(),
        1 => format!("The best of your {count} {table}"),
        _ => format!("Number {place} of your {count} {table}"),
    }
}
