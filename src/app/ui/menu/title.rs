//! The title menu.

use super::browser::MapBrowser;
use super::missions::Missions;
use super::{banner, scores::ScoresScreen};
use crate::app::store::clock;
use crate::app::store::save::{self, Listed};
use crate::app::store::scores::{Scores, Table};
use crate::app::ui::board::Board;
use crate::app::ui::campaign::{Briefing, begin, launch, resume};
use crate::app::ui::editor::Editor;
use crate::app::ui::help::HelpScreen;
use crate::app::ui::options::OptionsScreen;
use crate::app::ui::replay::SavesBrowser;
use crate::app::ui::widgets::{Dialog, List, Reply, hints};
use crate::app::ui::{Action, Canvas, Context, Input, Key, Screen, Transition};
use crate::content::Difficulty;
use crate::engine::campaign::{Commission, Date, Occasion, Subject, daily};
use crate::engine::level::bundled::TUTORIAL;
use crate::engine::view::View;
use crate::engine::world::Outcome;
use std::sync::Arc;

const MENU_WIDTH: i32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Continue,
    Quick,
    Tutorial,
    Campaign,
    Daily,
    Missions,
    Maps,
    Replays,
    Editor,
    Scores,
    Options,
    Quit,
}

/// No key here moves the cursor up or down in any preset.
const MENU: [(Item, char, &str, &str); 12] = [
    (Item::Continue, 'c', "Continue", ""),
    (Item::Quick, 'p', "Play a heist", "One generated heist, at any level from 1 to 8."),
    (Item::Tutorial, 't', "Tutorial", "Shadow, noise and getting away, in five minutes."),
    (
        Item::Campaign,
        'n',
        "New campaign",
        "Eight heists, a fence, and guards who learn your habits.",
    ),
    (Item::Daily, 'd', "Daily heist", "The same heist for everyone today. Your first try counts."),
    (Item::Missions, 'm', "Missions", "Crafted heists, each built round one idea."),
    (Item::Maps, 'y', "Your maps", "Play a map file, or furnish a bare layout."),
    (
        Item::Replays,
        'r',
        "Replays and saves",
        "Watch any game, take over from any turn, or resume one.",
    ),
    (Item::Editor, 'e', "Map editor", "Draw a heist of your own, and play it at once."),
    (Item::Scores, 'h', "High scores", "Your best campaigns, dailies, heists and maps."),
    (Item::Options, 'o', "Options", "Colours, glyphs and keys."),
    (Item::Quit, 'q', "Quit", "Every game is saved on every turn."),
];

pub struct TitleScreen {
    list: List,
    /// The game to continue.
    latest: Option<Listed>,
    scores: Scores,
    today: Date,
    /// So that only a result that is new is printed on leaving.
    daily_was_done: bool,
    difficulty: Option<Dialog<Difficulty>>,
    scene: Option<View>,
}

impl TitleScreen {
    pub fn new(context: &Context) -> TitleScreen {
        let (scores, today) = (Scores::load(&context.home).unwrap_or_default(), clock::today());
        TitleScreen {
            list: List::default(),
            latest: save::latest_unfinished(&context.home.saves()),
            daily_was_done: scores.daily(today).is_some(),
            scores,
            today,
            difficulty: None,
            scene: banner::scene(),
        }
    }

    fn menu(&self) -> &'static [(Item, char, &'static str, &'static str)] {
        &MENU[usize::from(self.latest.is_none())..]
    }

    fn description(&self, item: Item) -> Option<String> {
        match item {
            Item::Continue => Some(match self.latest.as_ref()?.summary() {
                Ok(save) if save.outcome == Outcome::Playing => {
                    format!("{}: {}, turn {}.", save.occasion, save.title, save.turn)
                }
                Ok(save) => format!("{}: after {}.", save.occasion, save.title),
                Err(error) => error.to_string(),
            }),
            Item::Daily => Some(daily::share_line(self.today, self.scores.daily(self.today)?)),
            _ => None,
        }
    }

    fn is_newcomer(&self) -> bool {
        let tables = [Table::Campaigns, Table::Heists, Table::Maps];
        self.latest.is_none() && tables.iter().all(|&table| self.scores.table(table).is_empty())
    }

    fn open(&mut self, item: Item, context: &mut Context) -> Option<Box<dyn Screen>> {
        let difficulty = self.scores.usual_difficulty();
        Some(match item {
            Item::Continue => {
                let screen = resume(&self.latest.as_ref()?.path, context);
                context.or_notify(screen)?
            }
            Item::Quick => Box::new(Briefing::generated(1, difficulty)),
            Item::Tutorial => {
                let subject = Subject::Tutorial(Arc::new(context.or_notify(TUTORIAL.level())?));
                let order = Commission { subject, seed: 0, difficulty: Difficulty::Apprentice };
                begin(context.or_notify(order.prepare())?, None, context)?
            }
            Item::Campaign => {
                self.difficulty = Some(ask_difficulty());
                return None;
            }
            Item::Daily => daily_heist(context)?,
            Item::Missions => Box::new(Missions::new(context)),
            Item::Maps => Box::new(MapBrowser::new(context, difficulty)),
            Item::Replays => Box::new(SavesBrowser::new(context, launch)),
            Item::Editor => {
                let editor = Editor::open(None, context);
                Box::new(context.or_notify(editor)?)
            }
            Item::Scores => Box::new(ScoresScreen::new(context)),
            Item::Options => Box::new(OptionsScreen::new()),
            Item::Quit => return None,
        })
    }
}

fn ask_difficulty() -> Dialog<Difficulty> {
    Dialog::new("New campaign", "Eight heists. How hard should they be?")
        .answer('t', "Thief        the second blow kills, and ends it", Difficulty::Thief)
        .answer('a', "Apprentice   the fourth kills, and you may retry", Difficulty::Apprentice)
        .answer('m', "Master       the first blow kills, and ends it", Difficulty::Master)
}

/// A try that is under way is taken up again, so that it cannot be dropped for a better one.
fn daily_heist(context: &mut Context) -> Option<Box<dyn Screen>> {
    let date = clock::today();
    let label = Occasion::Daily { date }.label();
    let is_recent =
        |save: &Listed| save.modified.elapsed().map_or(true, |age| age.as_secs() < 86_400);
    let is_open = |save: &Listed| save.summary().is_ok_and(|s| !s.finished && s.occasion == label);
    match save::list(&context.home.saves()).into_iter().take_while(is_recent).find(is_open) {
        Some(save) => {
            let screen = resume(&save.path, context);
            context.or_notify(screen)
        }
        None => Some(Box::new(Briefing::new(Commission::daily(date)))),
    }
}

impl Screen for TitleScreen {
    fn draw(&mut self, whole: &mut Canvas, context: &Context) {
        let (theme, area, menu) = (whole.theme, whole.middle(80, 24), self.menu());
        let canvas = &mut whole.within(area);
        banner::draw_lettering(&mut canvas.sub(0, 1, 80, banner::HEIGHT));
        canvas.centred(5, "Get in. Take the prize. Keep to the dark.", theme.dim);
        let newcomer = self.is_newcomer();
        self.list.draw_with(
            &mut canvas.sub(3, 7, MENU_WIDTH, 12),
            menu.len(),
            |row, index, style| {
                let (_, key, label, _) = menu[index];
                row.put(0, 0, key, if style == theme.selected { style } else { theme.key });
                row.text(3, 0, label, style);
            },
        );
        if let Some(view) = &self.scene {
            Board::default().draw(&mut canvas.sub(32, 7, 44, 11), view, view.focus);
        }
        let (item, _, _, usual) = menu[self.list.selected];
        canvas.centred(20, self.description(item).as_deref().unwrap_or(usual), theme.text);
        if newcomer && item != Item::Tutorial {
            canvas.centred(21, "New here? Press t for the tutorial.", theme.good);
        }
        let help = context.keymap.label(Action::Help);
        hints(canvas, 23, &[("↑↓", "choose"), ("Enter", "open"), (&help, "how to play")]);
        canvas.text_before(79, 23, env!("CARGO_PKG_VERSION"), theme.faint);
        if let Some(dialog) = &mut self.difficulty {
            dialog.draw(canvas);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Transition {
        if let Some(mut dialog) = self.difficulty.take() {
            match dialog.handle(input, &context.keymap) {
                Reply::Chosen(difficulty) => {
                    return Transition::push(Briefing::campaign(difficulty));
                }
                Reply::Cancelled => {}
                _ => self.difficulty = Some(dialog),
            }
            return Transition::Stay;
        }
        let menu = self.menu();
        let index = match (self.list.handle(input, menu.len(), &context.keymap), input) {
            (Reply::Chosen(index), _) => Some(index),
            (Reply::Ignored, Input::Key(key))
                if context.keymap.action(key) == Some(Action::Help) =>
            {
                return Transition::push(HelpScreen::new());
            }
            (Reply::Ignored, Input::Key(Key::Char(key))) => {
                menu.iter().position(|row| row.1 == key)
            }
            _ => None,
        };
        let Some(index) = index else { return Transition::Stay };
        self.list.selected = index;
        match menu[index].0 {
            Item::Quit => Transition::Quit,
            item => self.open(item, context).map_or(Transition::Stay, Transition::Push),
        }
    }

    fn uncovered(&mut self, context: &mut Context) -> Transition {
        let item = self.menu()[self.list.selected].0;
        let before = self.latest.take().map(|save| (save.path, save.modified));
        *self = TitleScreen { daily_was_done: self.daily_was_done, ..TitleScreen::new(context) };
        // After a game was left unfinished, Enter should lead back into it.
        let now = self.latest.as_ref().map(|save| (save.path.clone(), save.modified));
        if now.is_none() || now == before {
            self.list.selected = self.menu().iter().position(|row| row.0 == item).unwrap_or(0);
        }
        Transition::Stay
    }

    /// The line to share is printed where it can be copied.
    fn closing(&mut self, context: &Context) -> Option<String> {
        let scores = Scores::load(&context.home).ok().filter(|_| !self.daily_was_done)?;
        Some(daily::share_line(self.today, scores.daily(self.today)?))
    }
}
