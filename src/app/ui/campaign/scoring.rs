//! Puts a finished game in the score table.

use crate::app::platform::clock;
use crate::app::store::map_file::shown;
use crate::app::store::save::Game;
use crate::app::store::scores::{Recorded, ScoreEntry, Scores};
use crate::app::ui::App;
use crate::engine::campaign::Haul;

/// Says where the game stands. Doing it again for the same game adds nothing.
pub fn record(game: &Game, hauls: Vec<Haul>, score: u32, app: &mut App) -> String {
    if !game.scored() {
        return "Not scored".into();
    }
    let setup = game.heist().setup();
    let entry = ScoreEntry {
        game: game.id(),
        date: clock::today(),
        occasion: game.contract().occasion,
        difficulty: setup.difficulty,
        seed: game.campaign().map_or(setup.seed, |campaign| campaign.seed),
        score,
        hauls,
    };
    let table = entry.table().to_string().to_lowercase();
    let recorded = Scores::record(&app.home, entry);
    let Some(Recorded { place, set_aside }) = app.or_notify(recorded) else {
        return "The score was not saved".into();
    };
    if let Some(kept) = set_aside {
        app.notify(format!("The old scores were damaged. They are kept as {}.", shown(&kept)));
    }
    match place {
        None => "Only a day's first try counts".into(),
        Some((_, 1)) => String::new(),
        Some(_) if score == 0 => String::new(),
        Some((1, count)) => format!("The best of your {count} {table}"),
        Some((place, count)) => format!("Number {place} of your {count} {table}"),
    }
}
