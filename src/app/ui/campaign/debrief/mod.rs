//! The debrief: how the heist went, and what to do next.

mod report;

use super::page::page;
use super::{Briefing, advance, begin, launch, scoring};
use crate::app::platform::Worker;
use crate::app::store::save::{Game, Replay};
use crate::app::store::scores::Scores;
use crate::app::ui::replay::ReplayScreen;
use crate::app::ui::{App, Canvas, Input, Key, Screen, Transition};
use crate::engine::campaign::{Contract, Haul, Occasion, daily};
use crate::engine::sim::Heist;
use crate::engine::solve::ghost::Budget;
use report::Report;
use std::time::Duration;

/// Enough for a map of ordinary size, and over before the debrief has been read.
const PAR_BUDGET: Budget = Budget { nodes: 200_000 };

#[derive(Clone, Copy, PartialEq, Eq)]
enum WayOn {
    /// Settles a campaign's heist, for better or worse.
    Settle,
    Retry,
    NewHeist(u8),
    Watch,
    WatchGhost,
    Leave,
}

pub struct Debrief {
    game: Game,
    contract: Contract,
    /// A map comes without a proof, so its par is found now.
    solving: Worker<Contract>,
    report: Report,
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
        let (contract, report) = (game.contract().clone(), Report::new(&game));
        let solving = if contract.par.is_some() {
            Worker::NONE
        } else {
            let (mut contract, setup) = (contract.clone(), game.heist().setup().clone());
            Worker::start(move || {
                contract.solve(&Heist::new(setup), PAR_BUDGET);
                contract
            })
        };
        let mut debrief = Debrief { game, contract, solving, report, chosen: None };
        if !debrief.solving.is_pending() || !debrief.report.haul.escaped {
            debrief.score(app);
        }
        debrief
    }

    /// A campaign is scored as a whole, at its ending.
    fn score(&mut self, app: &mut App) {
        if self.game.campaign().is_some() {
            return;
        }
        let haul = &self.report.haul;
        self.report.standing =
            scoring::record(&self.game, vec![haul.clone()], haul.score().total(), app);
        if let Occasion::Daily { date } = self.contract.occasion {
            let scores = Scores::load(&app.home).unwrap_or_default();
            self.report.share = scores.daily(date).map(|first| daily::share_line(date, first));
        }
    }

    fn choices(&self) -> Vec<(Key, &'static str, WayOn)> {
        let campaign = self.game.campaign();
        let Haul { escaped, .. } = self.report.haul;
        let again = (Key::Char('r'), "retry", WayOn::Retry);
        let enter = |label, choice| (Key::Enter, label, choice);
        let mut choices = match (campaign, self.contract.occasion) {
            (Some(campaign), _) if !escaped && campaign.may_retry() => {
                vec![enter("retry", WayOn::Retry), (Key::Char('x'), "give up", WayOn::Settle)]
            }
            (Some(_), _) => vec![enter("go on", WayOn::Settle)],
            (_, Occasion::Generated { level }) if escaped => {
                vec![enter("next level", WayOn::NewHeist(level.saturating_add(1))), again]
            }
            (_, Occasion::Generated { level }) => {
                vec![enter("new heist", WayOn::NewHeist(level)), again]
            }
            (_, Occasion::Tutorial) if escaped => {
                vec![enter("a real heist", WayOn::NewHeist(1))]
            }
            (_, Occasion::Map | Occasion::Tutorial) if !escaped => {
                vec![enter("retry", WayOn::Retry)]
            }
            _ => vec![enter("done", WayOn::Leave), again],
        };
        choices.push((Key::Char('v'), "view replay", WayOn::Watch));
        if !self.contract.ghost.is_empty() {
            choices.push((Key::Char('g'), "ghost route", WayOn::WatchGhost));
        }
        let leave = if campaign.is_some() { "save and leave" } else { "leave" };
        choices.push((Key::Esc, leave, WayOn::Leave));
        choices
    }

    fn ghost_replay(&self) -> Replay {
        let mut ghost = Game::unsaved(from_the_start(&self.game));
        for &command in &self.contract.ghost {
            if ghost.step(command).is_err() {
                break;
            }
        }
        ghost.replay()
    }

    fn move_on(&mut self, choice: WayOn) -> Transition {
        self.chosen = Some(choice);
        if self.report.haul.escaped && self.solving.is_pending() {
            self.report.standing = "Working out par for the score…".into();
            return Transition::Stay;
        }
        Transition::Next
    }
}

impl Screen for Debrief {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let game = &self.game;
        let keys: String =
            self.choices().iter().map(|(key, what, _)| format!("`{key}` {what}")).collect();
        let setup = game.heist().setup();
        let note =
            format!("{}   {}   seed {}", self.contract.label(), setup.difficulty, setup.seed);
        let mut body = page(canvas, self.report.best_size(), (&setup.level.name, &note), &keys);
        self.report.draw(&mut body, game, self.solving.is_pending());
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        if let Some(contract) = self.solving.poll() {
            (self.report.haul.par, self.contract) = (contract.par, contract);
            self.score(app);
        }
        let pressed = self.choices().into_iter().find(|choice| input == Input::Key(choice.0));
        let replay = match self.chosen.or(pressed.map(|choice| choice.2)) {
            Some(WayOn::Watch) => self.game.replay(),
            Some(WayOn::WatchGhost) => self.ghost_replay(),
            Some(choice) => return self.move_on(choice),
            None => {
                self.report.scroll(input.direction(&app.keymap));
                return Transition::Stay;
            }
        };
        let viewer = app.or_notify(ReplayScreen::new(replay, launch));
        viewer.map_or(Transition::Stay, |viewer| Transition::push(viewer.playing()))
    }

    fn next(self: Box<Self>, app: &mut App) -> Option<Box<dyn Screen>> {
        let Debrief { mut game, contract, report, chosen, .. } = *self;
        if let Some(mut campaign) = game.campaign().cloned() {
            match chosen? {
                WayOn::Settle => campaign.settle(report.haul, game.heist().world()),
                WayOn::Retry => campaign.retry(game.heist().world()),
                _ => return None,
            }
            return Some(advance(game, campaign, app));
        }
        game.close();
        let difficulty = match contract.occasion {
            Occasion::Tutorial => Default::default(),
            _ => game.heist().setup().difficulty,
        };
        match chosen? {
            WayOn::NewHeist(level) => Some(Box::new(Briefing::generated(level, difficulty))),
            WayOn::Retry => begin((from_the_start(&game), contract), None, app),
            _ => None,
        }
    }

    fn timer(&self) -> Option<Duration> {
        self.solving.timer()
    }
}
