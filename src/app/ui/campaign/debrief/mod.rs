//! The debrief: how the heist went, and what to do next.

mod report;

use super::page::page;
use super::standing::standing;
use super::{Briefing, advance, ask_difficulty, begin, launch, new_campaign};
use crate::app::store::save::{Game, Replay};
use crate::app::store::scores::Scores;
use crate::app::ui::replay::{ReplayScreen, ask_to_spoil};
use crate::app::ui::widgets::Dialog;
use crate::app::ui::{App, Canvas, Input, Key, Screen, Transition};
use crate::content::Difficulty;
use crate::engine::campaign::{Haul, Occasion, daily};
use crate::engine::sim::Heist;
use report::Report;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
enum WayOn {
    /// Settles a campaign's heist, for better or worse.
    Settle,
    Retry,
    NewHeist(u8),
    AskDifficulty,
    NewCampaign(Difficulty),
    Watch,
    WatchGhost,
    Leave,
}

enum DebriefPopup {
    Difficulty(Dialog<Difficulty>),
    /// True gives up the score, to watch the ghost route.
    Spoiler(Dialog<bool>),
}

pub struct Debrief {
    game: Game,
    report: Report,
    popup: Option<DebriefPopup>,
    /// The way on, which waits for par, since the score depends on it.
    chosen: Option<WayOn>,
}

fn from_the_start(game: &Game) -> Heist {
    // What the guards had learned by then decides where they search.
    let network = game.replay().seek(0).map(|start| start.heist.world().network);
    Heist::with_network(game.heist().setup().clone(), network.unwrap_or_default())
}

impl Debrief {
    pub fn new(game: Game, app: &mut App) -> Debrief {
        let mut debrief = Debrief { report: Report::new(&game), game, popup: None, chosen: None };
        debrief.show_score(app);
        debrief
    }

    /// A campaign is scored as a whole, at its ending.
    fn show_score(&mut self, app: &App) {
        self.report.haul = self.game.haul();
        if self.game.campaign().is_some() || self.awaits_par() {
            return;
        }
        let scores = Scores::load(&app.home).unwrap_or_default();
        self.report.standing = standing(&self.game, &scores);
        if let Occasion::Daily { date } = self.game.contract().occasion {
            self.report.share = scores.daily(date).map(|first| daily::share_line(date, first));
        }
    }

    fn awaits_par(&self) -> bool {
        self.report.haul.escaped && self.game.par_timer().is_some()
    }

    fn choices(&self) -> Vec<(Key, &'static str, WayOn)> {
        let campaign = self.game.campaign();
        let Haul { escaped, .. } = self.report.haul;
        let again = (Key::Char('r'), "retry", WayOn::Retry);
        let enter = |label, choice| (Key::Enter, label, choice);
        let mut choices = match (campaign, self.game.contract().occasion) {
            _ if self.game.may_retry() => {
                vec![
                    enter("retry", WayOn::Retry),
                    (Key::Char('x'), "end the campaign", WayOn::Settle),
                ]
            }
            (Some(_), _) => vec![enter("go on", WayOn::Settle)],
            (_, Occasion::Generated { level }) if escaped => {
                vec![enter("next level", WayOn::NewHeist(level.saturating_add(1))), again]
            }
            (_, Occasion::Generated { level }) => {
                vec![enter("new heist", WayOn::NewHeist(level)), again]
            }
            (_, Occasion::Tutorial) if escaped => {
                let single = (Key::Char('p'), "one heist", WayOn::NewHeist(1));
                vec![enter("start the campaign", WayOn::AskDifficulty), single]
            }
            (_, Occasion::Map | Occasion::Tutorial) if !escaped => {
                vec![enter("retry", WayOn::Retry)]
            }
            _ => vec![enter("done", WayOn::Leave), again],
        };
        choices.push((Key::Char('v'), "view replay", WayOn::Watch));
        if !self.game.contract().ghost.is_empty() {
            choices.push((Key::Char('g'), "ghost route", WayOn::WatchGhost));
        }
        let leave = if campaign.is_some() { "save and leave" } else { "leave" };
        choices.push((Key::Esc, leave, WayOn::Leave));
        choices
    }

    fn ghost_replay(&self) -> Replay {
        let mut ghost = Game::unsaved(from_the_start(&self.game));
        for &command in &self.game.contract().ghost {
            if ghost.step(command).is_err() {
                break;
            }
        }
        ghost.replay()
    }

    fn move_on(&mut self, choice: WayOn) -> Transition {
        self.chosen = Some(choice);
        if self.awaits_par() {
            self.report.standing = "Working out par for the score…".into();
            return Transition::Stay;
        }
        Transition::Next
    }

    /// What the popup's answer calls for, once it has one.
    fn answer(&mut self, input: Input, app: &mut App) -> Option<WayOn> {
        match self.popup.as_mut()? {
            DebriefPopup::Difficulty(dialog) => {
                dialog.handle(input, &app.keymap).close(&mut self.popup).map(WayOn::NewCampaign)
            }
            DebriefPopup::Spoiler(dialog) => {
                dialog.handle(input, &app.keymap).close(&mut self.popup).filter(|&yes| yes)?;
                let changed = app.or_notify(self.game.replay().spoil(&app.home))?;
                changed.notice().into_iter().for_each(|notice| app.notify(notice));
                self.game.unscore();
                self.report = Report::new(&self.game);
                Some(WayOn::WatchGhost)
            }
        }
    }

    fn ask(&mut self, popup: DebriefPopup) -> Transition {
        self.popup = Some(popup);
        Transition::Stay
    }
}

impl Screen for Debrief {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let game = &self.game;
        let keys: String =
            self.choices().iter().map(|(key, what, _)| format!("`{key}` {what}")).collect();
        let setup = game.heist().setup();
        let mut note = format!("{}   {}", game.contract().label(), setup.difficulty);
        if !self.report.is_secret {
            note += &format!("   seed {}", setup.seed);
        }
        let mut body = page(canvas, self.report.best_size(), (&setup.level.name, &note), &keys);
        self.report.draw(&mut body, game, game.par_timer().is_some());
        match &mut self.popup {
            Some(DebriefPopup::Difficulty(dialog)) => dialog.draw(canvas),
            Some(DebriefPopup::Spoiler(dialog)) => dialog.draw(canvas),
            None => {}
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        if self.game.poll_par() {
            self.show_score(app);
        }
        let pressed = if self.popup.is_some() {
            let Some(answer) = self.answer(input, app) else { return Transition::Stay };
            Some(answer)
        } else {
            self.choices().into_iter().find(|choice| input == Input::Key(choice.0)).map(|c| c.2)
        };
        let replay = match self.chosen.or(pressed) {
            Some(WayOn::AskDifficulty) => {
                return self.ask(DebriefPopup::Difficulty(ask_difficulty()));
            }
            Some(WayOn::Watch) => self.game.replay(),
            Some(WayOn::WatchGhost) if self.report.is_secret => {
                return self.ask(DebriefPopup::Spoiler(ask_to_spoil(false, true)));
            }
            Some(WayOn::WatchGhost) => self.ghost_replay(),
            Some(choice) => return self.move_on(choice),
            None => {
                match input.direction(&app.keymap) {
                    None => app.report_unused(input),
                    way => self.report.scroll(way),
                }
                return Transition::Stay;
            }
        };
        let viewer = app.or_notify(ReplayScreen::new(replay, launch));
        viewer.map_or(Transition::Stay, |viewer| Transition::push(viewer.playing()))
    }

    /// The score may have been given up in the viewer.
    fn uncovered(&mut self, app: &mut App) -> Transition {
        if self.report.is_secret {
            let mut replay = self.game.replay();
            replay.check_score(&app.home);
            if !replay.is_secret() {
                self.game.unscore();
                self.report = Report::new(&self.game);
            }
        }
        Transition::Stay
    }

    fn next(self: Box<Self>, app: &mut App) -> Option<Box<dyn Screen>> {
        let Debrief { mut game, report, chosen, .. } = *self;
        if let Some(mut campaign) = game.campaign().cloned() {
            match chosen? {
                WayOn::Settle => campaign.settle(report.haul, game.heist().world()),
                WayOn::Retry => campaign.retry(game.heist().world()),
                _ => return None,
            }
            return Some(advance(game, campaign, app));
        }
        game.close();
        let contract = game.contract().clone();
        let difficulty = match contract.occasion {
            Occasion::Tutorial => Default::default(),
            _ => game.heist().setup().difficulty,
        };
        match chosen? {
            WayOn::NewHeist(level) => Some(Box::new(Briefing::generated(level, difficulty))),
            WayOn::NewCampaign(difficulty) => new_campaign(difficulty, app),
            WayOn::Retry => begin((from_the_start(&game), contract), None, app),
            _ => None,
        }
    }

    fn timer(&self) -> Option<Duration> {
        self.game.par_timer()
    }
}
