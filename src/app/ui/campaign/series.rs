//! A series between its heists, and at its end.

use super::Briefing;
use super::account::Account;
use super::page::{READABLE, page};
use super::standing::standing;
use crate::app::store::save::Game;
use crate::app::store::scores::Scores;
use crate::app::ui::{App, Canvas, Input, Key, Screen, Transition};
use crate::engine::campaign::{Commission, SeriesRun, Subject};

/// The briefing of the next heist or the next try, or else the ending.
pub fn go_on(mut game: Game, run: SeriesRun, app: &App) -> Box<dyn Screen> {
    if let Some(subject) = Subject::of_series(run.clone()) {
        return Box::new(
            Briefing::new(Commission::like(game.heist().setup(), subject)).continuing(game),
        );
    }
    game.close();
    let standing = standing(&game, &Scores::load(&app.home).unwrap_or_default());
    Box::new(SeriesEnding { run, standing })
}

struct SeriesEnding {
    run: SeriesRun,
    standing: String,
}

impl Screen for SeriesEnding {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let (run, theme) = (&self.run, canvas.theme);
        let mut body = page(canvas, READABLE, (&run.series.name, "the end"), "`Enter` done");
        let y = body.paragraph(0, 0, body.width(), &run.series.ending, theme.warning) + 1;
        Account { hauls: &run.hauls, purse: None, retries: run.retries, score: run.score() }.draw(
            &mut body,
            y,
            &self.standing,
        );
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        if matches!(input, Input::Key(Key::Enter | Key::Esc)) {
            return Transition::Pop;
        }
        app.report_unused(input);
        Transition::Stay
    }
}
