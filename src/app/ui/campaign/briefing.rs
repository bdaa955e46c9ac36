//! The briefing. The heist is generated and proved while the player reads.

use crate::app::tasks::Prepare;
use crate::content::JobKind;
use std::cell::OnceCell;
use std::time::Duration;

use strum::VariantArray;

use super::page::{READABLE, fact, page};
use super::sketch::Sketch;
use super::{advance, begin, carry_on, jobs, story, watches};
use crate::app::platform::{Worker, clock};
use crate::app::store::save::Game;
use crate::app::store::scores::Scores;
use crate::app::ui::{App, Canvas, Input, Key, Mouse, MouseKind, Screen, Transition};
use crate::app::wording::capitalised;
use crate::content::Kit;
use crate::content::{Difficulty, Tool};
use crate::engine::campaign::{Campaign, Commission, Contract, Stage, Subject, Ware};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::level::Level;
use crate::engine::mapgen::LEVELS;
use crate::engine::sim::Heist;
use crate::engine::view::ObjectiveView;

const TEXT_WIDTH: i32 = 42;

struct Ready {
    heist: Heist,
    contract: Contract,
    sketch: Sketch,
    objective: ObjectiveView,
}

impl Ready {
    fn new(heist: Heist, contract: Contract) -> Ready {
        let view = heist.view();
        let sketch =
            Sketch::of_view(&view).of_floor(view.thief.at).near(Rect::around(view.thief.at, 8));
        Ready { sketch, objective: view.objective, heist, contract }
    }
}

pub struct Briefing {
    commission: Commission,
    /// The campaign's save.
    game: Option<Game>,
    work: Worker<Result<(Heist, Contract), String>>,
    result: Option<Result<Ready, String>>,
    /// Enter was pressed, perhaps before the heist was ready.
    eager: bool,
    /// The commission has changed since the work began. One job runs at a time.
    outdated: bool,
    /// Whether today's daily heist has been tried, once that has been looked up.
    tried: OnceCell<bool>,
}

impl Briefing {
    pub fn new(commission: Commission) -> Briefing {
        Briefing { work: Worker::run(Prepare(commission.clone())), ..Briefing::idle(commission) }
    }

    fn idle(commission: Commission) -> Briefing {
        let (work, tried) = (Worker::NONE, OnceCell::new());
        Briefing {
            commission,
            game: None,
            work,
            result: None,
            eager: false,
            outdated: false,
            tried,
        }
    }

    /// For a new place at this level.
    pub fn generated(level: u8, difficulty: Difficulty) -> Briefing {
        let subject = Subject::Generated(level.clamp(1, LEVELS));
        Briefing::new(Commission::new(subject, clock::fresh_seed(), difficulty))
    }

    /// For the first heist of a campaign or a series, which is in its save already.
    pub(super) fn of_saved(game: Game, commission: Commission) -> Briefing {
        let result = Some(Ok(Ready::new(game.heist().clone(), game.contract().clone())));
        Briefing { result, ..Briefing::idle(commission) }.continuing(game)
    }

    pub(super) fn continuing(self, game: Game) -> Briefing {
        Briefing { game: Some(game), ..self }
    }

    /// The commission as a key changes it, outside a campaign or a daily heist.
    fn altered(&self, key: Key, app: &App) -> Option<Commission> {
        if self.game.is_some() {
            return None;
        }
        let mut order = self.commission.clone();
        match (
            &mut order.subject,
            key,
            app.keymap.without(['r', 't', 'j'].map(Key::Char)).direction(key),
        ) {
            (
                Subject::Generated(_) | Subject::Map(_) | Subject::Layout(..) | Subject::Series(..),
                Key::Tab,
                _,
            ) => {
                let all = Difficulty::VARIANTS;
                order.difficulty = all[(order.difficulty as usize + 1) % all.len()];
            }
            (Subject::Generated(_) | Subject::Map(_), Key::Char('t'), _) if self.has_night() => {
                order.timed = Some(!self.commission.rules(&[]).timed)
            }
            (Subject::Generated(level) | Subject::Layout(_, level), _, Some(Dir::West))
                if *level > 1 =>
            {
                *level -= 1
            }
            (Subject::Generated(level) | Subject::Layout(_, level), _, Some(Dir::East))
                if *level < LEVELS =>
            {
                *level += 1
            }
            (Subject::Generated(_) | Subject::Layout(..), Key::Char('r'), _) => {
                order.seed = clock::fresh_seed()
            }
            (Subject::Layout(..), Key::Char('j'), _) => {
                let all = JobKind::VARIANTS;
                order.picks.job =
                    Some(all[(order.picks.job.unwrap_or_default() as usize + 1) % all.len()]);
            }
            _ => return None,
        }
        Some(order)
    }

    fn has_night(&self) -> bool {
        match &self.commission.subject {
            Subject::Map(level) => level.night.is_some(),
            _ => true,
        }
    }

    fn keys(&self) -> String {
        let choices = match self.commission.subject {
            Subject::Generated(_) => "`←→` level  `Tab` difficulty  `t` clock  `r` another",
            Subject::Layout(..) => "`←→` level `j` job `Tab` difficulty `r` afresh",
            Subject::Series(..) if self.game.is_none() => "`Tab` difficulty",
            Subject::Map(_) if self.has_night() => "`Tab` difficulty  `t` clock",
            Subject::Map(_) => "`Tab` difficulty",
            _ => match &self.result {
                Some(Ok(Ready { contract: Contract { wager: Some(wager), .. }, .. }))
                    if wager.is_taken =>
                {
                    "`w` call off the wager"
                }
                Some(Ok(Ready { contract: Contract { wager: Some(_), .. }, .. })) => {
                    "`w` take her wager"
                }
                _ => "",
            },
        };
        let back = match (self.fence_behind(), &self.game) {
            (Some(_), _) => "back to the fence",
            (None, Some(_)) => "save and leave",
            (None, None) => "back",
        };
        format!("`Enter` go in {choices} `Esc` {back}")
    }

    /// There is no going back with a bought plan, which he could return once he had read it.
    fn fence_behind(&self) -> Option<&Campaign> {
        let open = |state: &&Campaign| {
            state.heists_won() > 0 && state.bought(Ware::Plan) == 0 && !state.is_in_gaol()
        };
        self.commission.campaign().filter(open)
    }

    fn back(&mut self, app: &mut App) -> Transition {
        match (self.fence_behind().cloned(), self.game.take()) {
            (Some(state), Some(game)) => {
                let state = Campaign { stage: Stage::Shopping, is_wagering: false, ..state };
                Transition::Replace(advance(game, state, app))
            }
            _ => Transition::Pop,
        }
    }

    /// Tells whether there is a wager. It binds only once he has gone in.
    fn toggle_wager(&mut self, app: &mut App) -> bool {
        let Some(campaign) = self.commission.campaign() else { return false };
        let Some(Ok(ready)) = &mut self.result else { return false };
        let Some(wager) = &mut ready.contract.wager else { return false };
        let purse = campaign.purse;
        if wager.stake > purse {
            app.notify(format!("The stake is {} crowns, and you have {purse}.", wager.stake));
            return true;
        }
        wager.is_taken = !wager.is_taken;
        if let Some(game) = &mut self.game {
            game.set_campaign(Campaign { is_wagering: wager.is_taken, ..campaign.clone() });
        }
        true
    }

    fn go_in(&mut self, app: &mut App) -> Transition {
        let Some(Ok(Ready { heist, contract, .. })) = self.result.take_if(|result| result.is_ok())
        else {
            return Transition::Stay;
        };
        let screen = match self.game.take() {
            Some(mut game) => {
                if game.is_at_briefing() {
                    game.set_at_briefing(false);
                } else {
                    game.next_heist(heist, contract);
                }
                Some(carry_on(game, app))
            }
            None => begin((heist, contract), None, app),
        };
        screen.map_or(Transition::Pop, Transition::Replace)
    }

    fn draw_text(&self, canvas: &mut Canvas, ready: &Ready, app: &App) {
        let (theme, setup) = (canvas.theme, ready.heist.setup());
        let level = &setup.level;
        let prose = match level.briefing.as_str() {
            "" => format!("{}, and get out.", capitalised(&ready.objective.text)),
            briefing => app.keymap.fill(briefing),
        };
        let mut y = canvas.paragraph(0, 0, canvas.width(), &prose, theme.text) + 1;
        y = fact(canvas, y, "Guards", &guards(level), theme.text);
        y = fact(canvas, y, "Tools", &tools(level.kit), theme.text);
        if let Some(par) = ready.contract.par {
            y = fact(canvas, y, "Par", &format!("{par} turns, unseen and unheard"), theme.text);
        }
        let is_spared = matches!(&self.commission.subject, Subject::Campaign(campaign) if campaign.has_second_chance());
        let fatal = match setup.rules.health {
            blows if is_spared => format!("{blows} blows put you in gaol"),
            1 => "the first blow kills".into(),
            blows => format!("{blows} blows kill"),
        };
        if let Some(wager) = &ready.contract.wager {
            let (label, style) =
                if wager.is_taken { ("Wagered", theme.gold.bold()) } else { ("Wager", theme.gold) };
            let odds = format!(
                "{} to win {}: {}",
                wager.stake,
                wager.stake * wager.kind.row().odds,
                wager.terms(level)
            );
            y = fact(canvas, y, label, &odds, style);
        }
        y = fact(canvas, y, "Danger", &format!("{}: {fatal}", setup.difficulty), theme.text);
        match &self.commission.subject {
            Subject::Campaign(campaign) if !campaign.is_in_gaol() => {
                jobs::draw_pay(canvas, y + 1, &campaign.job)
            }
            &Subject::Daily(date) => {
                let look_up = || Scores::load(&app.home).is_ok_and(|s| s.first_try(date).is_some());
                let rule = if *self.tried.get_or_init(look_up) {
                    "you have had your try, so this one is not scored"
                } else {
                    "the same for everyone; your first try counts from when you go in"
                };
                fact(canvas, y + 1, "Today", rule, theme.gold)
            }
            _ => y,
        };
    }
}

fn listed(counts: impl Iterator<Item = (usize, String)>) -> String {
    let phrase = |(count, name): (usize, String)| match (count, name.strip_suffix("man")) {
        (0, _) => None,
        (1, _) => Some(format!("1\u{a0}{name}")),
        (_, Some(stem)) => Some(format!("{count}\u{a0}{stem}men")),
        _ => Some(format!("{count}\u{a0}{name}s")),
    };
    let phrases: Vec<String> = counts.filter_map(phrase).collect();
    if phrases.is_empty() { "none".into() } else { phrases.join(", ") }
}

fn guards(level: &Level) -> String {
    let count = |kind| level.guards.iter().filter(|guard| guard.kind == kind).count();
    listed(
        crate::content::GuardKind::VARIANTS
            .iter()
            .map(|&kind| (if kind.row().captive { 0 } else { count(kind) }, kind.to_string())),
    )
}

pub(super) fn tools(kit: Kit) -> String {
    let carried =
        |&tool: &Tool| (kit.count(tool).into(), Ware::Tool(tool).name().replace(' ', "\u{a0}"));
    listed(Tool::VARIANTS.iter().map(carried))
}

impl Screen for Briefing {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let theme = canvas.theme;
        let label = self.commission.occasion().label();
        let note = match self.commission.subject {
            // With the seed, `gen` would print the whole place.
            Subject::Campaign(_) | Subject::Daily(_) => label,
            Subject::Series(_, ref run) => format!("{}   {label}", run.series.name),
            Subject::Layout(_, level) => format!("Level {level}   seed {}", self.commission.seed),
            _ => format!("{label}   seed {}", self.commission.seed),
        };
        let mut body =
            page(canvas, (120, READABLE.1), (&self.commission.name(), &note), &self.keys());
        let mut top = 1;
        if let Some(campaign) =
            self.commission.campaign().filter(|state| state.hauls.is_empty() || state.is_in_gaol())
        {
            let line = format!("{} the fence: {}", story::FENCE, story::talk(campaign));
            top = body.paragraph(0, 0, body.width(), &line, theme.warning) + 1;
        }
        if let Subject::Series(_, run) = &self.commission.subject
            && run.hauls.is_empty()
            && !run.series.briefing.is_empty()
        {
            top = body.paragraph(0, 0, body.width(), &run.series.briefing, theme.warning) + 1;
        }
        let (width, height) = (body.width(), body.height() - top);
        match &self.result {
            Some(Ok(ready)) => {
                let left = TEXT_WIDTH + 2;
                let watches = watches::lines(theme, ready.heist.site(), width - left);
                let sketch_height = height - 1 - watches.len() as i32;
                for (y, line) in (top + sketch_height + 1..).zip(&watches) {
                    line.draw(&mut body, left, y);
                }
                self.draw_text(&mut body.sub(0, top, TEXT_WIDTH, height), ready, app);
                let floors = ready.heist.site().floors();
                let shown =
                    |&at: &Pos| floors.seen_on(floors.index(ready.heist.world().thief.at), at);
                let targets =
                    ready.objective.targets.iter().map(|at| (shown(at), '♦', theme.sound));
                let exits = ready.objective.exits.iter().map(|&at| (at, '»', theme.good));
                let start = (ready.heist.world().thief.at, '@', theme.bright);
                let pins: Vec<_> = targets.chain(exits).chain([start]).collect();
                ready.sketch.draw(&mut body.sub(left, top, width - left, sketch_height), &pins);
            }
            Some(Err(error)) => {
                let cause = format!("{}.", capitalised(error));
                body.paragraph(0, top, width, &cause, theme.danger);
            }
            None => {
                let dots = ".".repeat((clock::uptime().as_millis() / 150 % 4) as usize);
                body.centred(top + height / 2, &format!("Casing the place{dots:<3}"), theme.dim);
            }
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        if let Some(result) = self.work.poll() {
            self.eager &= result.is_ok() || self.outdated;
            self.result = Some(result.map(|(heist, contract)| Ready::new(heist, contract)));
        }
        match input {
            Input::Key(Key::Esc) => return self.back(app),
            Input::Key(Key::Enter | Key::Char(' '))
            | Input::Mouse(Mouse { kind: MouseKind::Click, .. }) => {
                self.eager = !matches!(self.result, Some(Err(_)))
            }
            Input::Key(Key::Char('w')) if self.toggle_wager(app) => {}
            Input::Key(key) if !self.eager => {
                if let Some(order) = self.altered(key, app) {
                    (self.commission, self.outdated) = (order, true);
                } else {
                    app.report_unused(input);
                }
            }
            _ => {}
        }
        if self.outdated && self.result.is_some() {
            *self = Briefing { eager: self.eager, ..Briefing::new(self.commission.clone()) };
        }
        if self.eager { self.go_in(app) } else { Transition::Stay }
    }

    fn timer(&self) -> Option<Duration> {
        self.work.timer()
    }
}
