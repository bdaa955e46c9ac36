//! Whether a command would get the thief noticed, by the guards' own sight and hearing.

use super::belief::{Belief, Guess};
use super::{Forecast, MarkKind, Risk, View};
use crate::content::Knack;
use crate::content::{GuardKind, JobKind, Thing, ToolEffect};
use crate::engine::ai;
use crate::engine::grid::{Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::{Eyes, Figure, Look};
use crate::engine::senses::sound::{Ear, Sound, SoundKind, masker, masks};
use crate::engine::sim::{Act, Command, following, tools, wording};
use crate::engine::world::{Alert, Deed, Guard, GuardId, Thief};

/// Turns for which a guard who has gone out of sight is still reckoned with.
pub const RECENT: u32 = 10;

/// What the thief's act does, before the guards move.
struct Effect {
    thief: Thief,
    followers: Vec<Figure>,
    noise: Option<Sound>,
    altered: Vec<(Pos, Thing)>,
    /// Tiles that he fills or changes, so that a guard's move there may not happen.
    touched: Vec<Pos>,
    felled: Option<GuardId>,
    is_loud: bool,
    brighter: bool,
    darker: bool,
    /// Tiles that his smoke bomb will surely fill.
    smoke: Vec<Pos>,
}

/// The two bounds on one turn.
pub(super) struct Bounds<'a> {
    pub open: Belief<'a>,
    pub shut: Belief<'a>,
}

impl View {
    pub(super) fn bounds_on(&self, next_turn: bool) -> Bounds<'_> {
        Bounds {
            open: self.belief(next_turn, Guess::Open),
            shut: self.belief(next_turn, Guess::Shut),
        }
    }

    /// A refused command, and one that takes no time, count as safe. So does the noise of a lure.
    pub fn forecast(&self, command: Command) -> Forecast {
        let Ok(act) = self.check(command) else { return Forecast::default() };
        let nobody = self.guards.is_empty()
            && self
                .marks
                .iter()
                .all(|mark| matches!(mark.kind, MarkKind::Clue(_) | MarkKind::Sign));
        if nobody || !act.takes_time() {
            return Forecast::default();
        }
        if let Act::Use(tool, at) = act
            && tool.row().effect == ToolEffect::Stun
            && let Some(guard) = self.guard_at(at)
            && self.truth.world().guards[guard.id].is_watchful()
        {
            let why = format!("Your arrow would tell the {} where you are.", guard.kind);
            return Forecast { risk: Risk::Noticed, guard: Some(guard.id), why };
        }
        if let Act::Knack(Knack::Shoving, at) = act
            && let Some(guard) = self.guard_at(at)
        {
            let why = format!("The {} would know who shoved him.", guard.kind);
            return Forecast { risk: Risk::Noticed, guard: Some(guard.id), why };
        }
        let effect = self.effect(act);
        let next_turn = !act.is_free_stride(&self.thief);
        let mut bounds = self.bounds_on(next_turn);
        (bounds.open.altered, bounds.shut.altered) = (&effect.altered, &effect.altered);
        let seen = self.guards.iter().filter(|guard| Some(guard.id) != effect.felled);
        let verdicts = seen.filter_map(|guard| self.verdict(guard.id, &effect, &bounds, next_turn));
        let worst =
            verdicts.reduce(|worst, next| if next.risk > worst.risk { next } else { worst });
        worst.or_else(|| self.doubt(&effect)).unwrap_or_default()
    }

    fn effect(&self, act: Act) -> Effect {
        let (before, (after, noise)) = (&self.truth, self.truth.after(act));
        let falls = |&id: &GuardId| {
            after.world().guards[id].is_down() && !before.world().guards[id].is_down()
        };
        let felled = self.guards.iter().map(|guard| guard.id).find(falls);
        // A knock or a missile is meant to be heard.
        let lure = match act {
            Act::Knack(knack, _) => knack.row().is_lure,
            _ => matches!(act, Act::Knock(_) | Act::Use(..)) && felled.is_none(),
        };
        let is_loud = noise.is_some()
            || lure
            || matches!(act, Act::Switch(_) | Act::Work(_, JobKind::Sabotage));
        let noise = if lure { None } else { noise };
        let tool = if let Act::Use(tool, _) = act { Some(tool.row().effect) } else { None };
        let near = Rect::around(self.thief.at, 2 + self.thief.leading.len() as i32).tiles();
        let mut altered: Vec<_> = near.map(|at| (at, after.thing(at))).collect();
        altered.retain(|&(at, thing)| thing != before.thing(at));

        let bars = |&(at, thing): &(Pos, Thing)| {
            thing.is_door() || [thing, before.thing(at)].contains(&Thing::Crate)
        };
        let mut touched: Vec<Pos> =
            altered.iter().filter(|change| bars(change)).map(|&(at, _)| at).collect();
        if let Act::Push(from, to) | Act::Pull(from, to) = act {
            let beside = [from, to, self.thief.at].into_iter().flat_map(Pos::sides);
            touched.extend(beside.filter(|&at| before.thing(at).is_door()));
        }
        for (was, is) in before.world().guards.iter().zip(&after.world().guards) {
            if was.at != is.at || was.intent != is.intent {
                touched.push(is.at);
            }
        }
        let shuts_door = altered
            .iter()
            .any(|&(at, thing)| thing.is_shut_door() && !before.thing(at).is_shut_door());
        let darker = shuts_door
            || matches!(act, Act::Douse(_) | Act::Knack(Knack::LongArm, _))
            || felled.is_some()
            || tool == Some(ToolEffect::Douse);
        let smoke = match act {
            Act::Use(_, at) if tool == Some(ToolEffect::Smoke) => {
                tools::cloud(at, &self.belief(false, Guess::Shut))
            }
            _ => Vec::new(),
        };
        let brighter =
            matches!(act, Act::Open(_) | Act::Unlock(_) | Act::Unfasten(_) | Act::Relight(_));
        let followers = following::figures(after.world(), after.scene());
        let thief = after.world().thief.clone();
        Effect {
            thief,
            followers,
            noise,
            altered,
            touched,
            felled,
            is_loud,
            brighter,
            darker,
            smoke,
        }
    }

    fn verdict(
        &self,
        id: GuardId,
        effect: &Effect,
        bounds: &Bounds,
        next_turn: bool,
    ) -> Option<Forecast> {
        let guard = &bounds.open.heist.world().guards[id];
        if !guard.is_watchful() {
            return None;
        }
        let (kind, at) = (guard.kind, effect.thief.at);
        let says = |risk, why: String| Some(Forecast { risk, guard: Some(id), why });
        let upset = next_turn && self.may_upset(effect, bounds);
        let sure = if upset { Risk::Maybe } else { Risk::Noticed };
        if next_turn && self.truth.world().guards[id].treads(self.floors()).any(|tile| tile == at) {
            return says(sure, format!("The {kind} would walk into you."));
        }
        if next_turn
            && matches!(guard.intent.deed, Some(Deed::Check(place)) if ai::reveals(place, at, &bounds.open))
        {
            return says(Risk::Noticed, format!("The {kind} is about to look here."));
        }
        let unsure = || format!("The {kind} might notice you: it depends on what you cannot see.");
        if upset {
            return says(Risk::Maybe, unsure());
        }
        let own = effect.thief.figure(self.truth.rules());
        let (mut risk, look) = if effect.thief.hidden {
            (Risk::Safe, None)
        } else {
            sight(guard, own, effect, bounds)
        };
        if let Some(look) = look {
            let why = wording::sight(look, guard, &effect.thief, self.truth.rules());
            return says(Risk::Noticed, format!("The {kind} would see you: {why}."));
        }
        for &figure in &effect.followers {
            match sight(guard, figure, effect, bounds) {
                (_, Some(_)) => {
                    return says(Risk::Noticed, format!("The {kind} would see the prisoner."));
                }
                (seen, None) => risk = risk.max(seen),
            }
        }
        let listens = next_turn && guard.intent.deed == Some(Deed::Listen);
        let breath = listens.then(|| Sound::breath(at, self.truth.rules()));
        for noise in effect.noise.into_iter().chain(breath) {
            // A noise of his own may drown his breath.
            if noise.kind == SoundKind::Breath
                && effect.is_loud
                && noise.strength_above(0, guard.ear(), &bounds.open).is_some()
            {
                risk = Risk::Maybe;
                continue;
            }
            let (heard, strength) = hearing(guard, noise, bounds, effect.felled.is_some());
            if heard == Risk::Noticed {
                let why = wording::sound(noise, strength, guard.ear(), &effect.thief, &bounds.shut);
                return says(heard, format!("The {kind} would hear you: {why}."));
            }
            risk = risk.max(heard);
        }
        if risk == Risk::Safe { None } else { says(risk, unsure()) }
    }

    /// Whether the act gets in the way of someone's move, so that the moves shown may not all happen.
    fn may_upset(&self, effect: &Effect, bounds: &Bounds) -> bool {
        let at = effect.thief.at;
        let stirring = |pos: Pos| {
            self.marks.iter().any(|mark| mark.at == pos && mark.kind == MarkKind::Stirring)
        };
        let guards = || self.guards.iter().map(|seen| &self.truth.world().guards[seen.id]);
        let in_the_way = |guard: &Guard, pos: Pos| {
            guard.treads(self.floors()).any(|tile| tile == pos)
                || guard.intent.deed.and_then(Deed::door) == Some(pos)
        };
        // A guard whom he stops can stop others, and takes his lantern and his footsteps with him.
        let stops_one = guards().any(|guard| in_the_way(guard, at) && !guard.is_watchful());
        let contested = |&pos: &Pos| stirring(pos) || guards().any(|guard| in_the_way(guard, pos));
        stops_one
            || stirring(at)
            || bounds.open.tile(at).is_opaque()
            || effect.touched.iter().any(contested)
    }

    /// Guards who are only heard or remembered, as eyes. One who is heard may face any way.
    pub(super) fn unseen_watchers(
        &self,
        toward: Pos,
    ) -> impl Iterator<Item = (Eyes, GuardKind)> + '_ {
        let rules = self.truth.rules();
        self.marks.iter().filter_map(move |mark| {
            let (kind, facing, alert) = match mark.kind {
                MarkKind::LastSeen { kind, facing, alert, age, .. }
                    if age <= RECENT && !self.sees(mark.at) =>
                {
                    (kind, facing, alert)
                }
                MarkKind::Heard(SoundKind::Footsteps | SoundKind::Chatter) | MarkKind::Stirring => {
                    (GuardKind::Watchman, mark.at.dir_to(toward).unwrap_or_default(), Alert::Calm)
                }
                _ => return None,
            };
            let mut guard = Guard { kind, at: mark.at, facing, ..Guard::default() };
            (guard.traits.sight, guard.alertness.state) = (rules.kind(kind).sight, alert);
            guard.is_watchful().then(|| (guard.eyes(rules), kind))
        })
    }

    /// Whether eyes that may or may not be there would see a figure, as far as the thief knows the place.
    pub(super) fn might_see(&self, eyes: Eyes, figure: Figure, belief: &Belief) -> bool {
        let light = |pos| self.cell(pos).map_or(0, |cell| cell.light);
        eyes.look(figure, belief, light).is_some()
    }

    fn doubt(&self, effect: &Effect) -> Option<Forecast> {
        let rules = self.truth.rules();
        let mut belief = self.belief(false, Guess::AsRemembered);
        belief.altered = &effect.altered;
        let figure = effect.thief.figure(rules);
        let notices = |&(eyes, kind): &(Eyes, GuardKind)| {
            // Footsteps heard at a shut door come from behind it.
            let exposed = !effect.thief.hidden && !belief.is_opaque(eyes.at);
            let sees = exposed
                && self.might_see(eyes, figure, &belief)
                && eyes.field(&belief).contains(figure.at);
            let behind = if belief.is_opaque(eyes.at) { rules.door_loss * 10 } else { 0 };
            let ear = Ear { at: eyes.at, hearing: rules.kind(kind).hearing.into() };
            let heard = effect.noise.and_then(|noise| noise.strength_above(behind, ear, &belief));
            let unmasked =
                |strength| masker(strength, &belief.known_sounds(), ear, &belief).is_none();
            sees || eyes.at == figure.at || heard.is_some_and(unmasked)
        };
        self.unseen_watchers(figure.at).find(notices)?;
        let why = "Someone out of sight may be near enough to notice.".into();
        Some(Forecast { risk: Risk::Maybe, guard: None, why })
    }
}

/// Whether a guard would see the thief or a follower, and how, if he surely would.
fn sight(guard: &Guard, figure: Figure, effect: &Effect, bounds: &Bounds) -> (Risk, Option<Look>) {
    let eyes = guard.eyes(bounds.open.rules());
    let look = |belief: &Belief, fixed: Option<i32>| {
        let look = eyes.look(figure, belief, |pos| fixed.unwrap_or_else(|| belief.light(pos)))?;
        eyes.field(belief).contains(figure.at).then_some(look)
    };
    let smoked = figure.at != eyes.at + eyes.facing
        && (effect.smoke.contains(&figure.at) || effect.smoke.contains(&eyes.at));
    if smoked || look(&bounds.open, effect.brighter.then_some(100)).is_none() {
        return (Risk::Safe, None);
    }
    let sure =
        if effect.smoke.is_empty() { look(&bounds.shut, effect.darker.then_some(0)) } else { None };
    (if sure.is_some() { Risk::Noticed } else { Risk::Maybe }, sure)
}

/// Whether a guard would hear a noise, and its least strength. `hushed` is for an act that may end other sounds.
pub(super) fn hearing(guard: &Guard, noise: Sound, bounds: &Bounds, hushed: bool) -> (Risk, i32) {
    let ear = guard.ear();
    let Some(most) = noise.strength_above(0, ear, &bounds.open) else { return (Risk::Safe, 0) };
    if !hushed && masks(bounds.shut.din(ear), most) {
        return (Risk::Safe, 0);
    }
    match noise.strength_above(0, ear, &bounds.shut) {
        Some(least) if !masks(bounds.open.din(ear), least) => (Risk::Noticed, least),
        _ => (Risk::Maybe, 0),
    }
}
