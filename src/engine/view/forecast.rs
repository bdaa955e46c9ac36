//! Whether a command would get the thief noticed, by the guards' own sight and hearing.

use super::belief::{Belief, Guess};
use super::{Forecast, MarkKind, Risk, View};
use crate::content::{GuardKind, Thing};
use crate::engine::ai;
use crate::engine::grid::{Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::{Eyes, Figure};
use crate::engine::senses::sound::{Ear, Sound, SoundKind, masker, masks};
use crate::engine::sim::{Act, Command, wording};
use crate::engine::world::{Alert, Deed, Guard, GuardId, Thief};

/// Turns for which a guard who has gone out of sight is still reckoned with.
pub const RECENT: u32 = 10;

/// What the thief's act does, before the guards move.
struct Effect {
    thief: Thief,
    noise: Option<Sound>,
    altered: Vec<(Pos, Thing)>,
    /// Tiles that he fills or changes, so that a guard's move there may not happen.
    touched: Vec<Pos>,
    felled: Option<GuardId>,
    brighter: bool,
    darker: bool,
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

    /// A refused command, one that takes no time, and a throw (see [`View::aim`]) all count as safe.
    pub fn forecast(&self, command: Command) -> Forecast {
        let Ok(act) = self.check(command) else { return Forecast::default() };
        let nobody = self.guards.is_empty() && self.marks.is_empty();
        if nobody || !act.takes_time() || matches!(act, Act::Use(..)) {
            return Forecast::default();
        }
        let effect = self.effect(act);
        let next_turn = !act.is_free_stride(&self.truth.world().thief);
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
        // A knock is meant to be heard.
        let noise = noise.filter(|noise| noise.kind != SoundKind::Knock);
        let near = Rect::around(self.thief.at, 2).tiles();
        let altered: Vec<_> = near
            .filter(|&at| after.thing(at) != before.thing(at))
            .map(|at| (at, after.thing(at)))
            .collect();
        let felled = if let Act::Fell(id) = act { Some(id) } else { None };
        let bars = |&(at, thing): &(Pos, Thing)| {
            thing.is_door() || [thing, before.thing(at)].contains(&Thing::Crate)
        };
        let mut touched: Vec<Pos> =
            altered.iter().filter(|change| bars(change)).map(|&(at, _)| at).collect();
        if let Act::Push { from, to } = act {
            touched.extend(
                from.sides().into_iter().chain(to.sides()).filter(|&at| before.thing(at).is_door()),
            );
        }
        let pairs = before.world().guards.iter().zip(&after.world().guards);
        touched.extend(
            pairs
                .filter(|(was, is)| was.at != is.at || was.intent != is.intent)
                .map(|(_, is)| is.at),
        );
        let darker = matches!(act, Act::Close(_) | Act::Douse(_)) || felled.is_some();
        let brighter = matches!(act, Act::Open(_) | Act::Unlock(_));
        Effect {
            thief: after.world().thief.clone(),
            noise,
            altered,
            touched,
            felled,
            brighter,
            darker,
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
        if next_turn && guard.intent.steps.contains(&at) {
            return says(sure, format!("The {kind} would walk into you."));
        }
        if next_turn
            && matches!(guard.intent.deed, Some(Deed::Check(place)) if ai::reveals(place, at, &bounds.open))
        {
            return says(Risk::Noticed, format!("The {kind} is about to look here."));
        }
        let unsure = || format!("The {kind} might notice you: not all that matters is in view.");
        if upset {
            return says(Risk::Maybe, unsure());
        }
        let sight = self.would_see(guard, effect, bounds);
        let hearing = effect.noise.and_then(|noise| self.would_hear(guard, noise, effect, bounds));
        match (sight, hearing) {
            (Some(Some(why)), _) => {
                says(Risk::Noticed, format!("The {kind} would see you: {why}."))
            }
            (_, Some(Some(why))) => {
                says(Risk::Noticed, format!("The {kind} would hear you: {why}."))
            }
            (None, None) => None,
            _ => says(Risk::Maybe, unsure()),
        }
    }

    /// Whether the act gets in the way of someone's move, so that the moves shown may not all happen.
    fn may_upset(&self, effect: &Effect, bounds: &Bounds) -> bool {
        let at = effect.thief.at;
        let stirring = |pos: Pos| {
            self.marks.iter().any(|mark| mark.at == pos && mark.kind == MarkKind::Stirring)
        };
        let guards = || self.guards.iter().map(|seen| &self.truth.world().guards[seen.id]);
        let in_the_way = |guard: &Guard, pos: Pos| {
            guard.intent.steps.contains(&pos) || guard.intent.deed.and_then(Deed::door) == Some(pos)
        };
        // A guard whom he stops can stop others, and takes his lantern and his footsteps with him.
        let stops_one = guards().any(|guard| in_the_way(guard, at) && !guard.is_watchful());
        stops_one
            || stirring(at)
            || bounds.open.tile(at).is_opaque()
            || effect
                .touched
                .iter()
                .any(|&pos| stirring(pos) || guards().any(|guard| in_the_way(guard, pos)))
    }

    /// `None` if he surely would not; otherwise the cause, if he surely would.
    fn would_see(&self, guard: &Guard, effect: &Effect, bounds: &Bounds) -> Option<Option<String>> {
        let rules = self.truth.rules();
        let (eyes, figure) = (guard.eyes(rules), effect.thief.figure(rules));
        let look = |belief: &Belief, fixed: Option<i32>| {
            let light = |pos| fixed.unwrap_or_else(|| belief.light(pos));
            let look = eyes.look(figure, belief, light, rules)?;
            eyes.field(belief).contains(figure.at).then_some(look)
        };
        if effect.thief.hidden {
            return None;
        }
        look(&bounds.open, effect.brighter.then_some(100))?;
        let sure = look(&bounds.shut, effect.darker.then_some(0));
        Some(sure.map(|look| wording::sight(look, guard, &effect.thief, rules)))
    }

    fn would_hear(
        &self,
        guard: &Guard,
        noise: Sound,
        effect: &Effect,
        bounds: &Bounds,
    ) -> Option<Option<String>> {
        let (risk, strength) = self.hearing(guard, noise, bounds, effect.felled.is_some());
        let why = || wording::sound(noise, strength, guard.ear(), &effect.thief, &bounds.shut);
        (risk != Risk::Safe).then(|| (risk == Risk::Noticed).then(why))
    }

    /// Whether a guard would hear a noise, and its least strength. `hushed` is for an act that may end other sounds.
    pub(super) fn hearing(
        &self,
        guard: &Guard,
        noise: Sound,
        bounds: &Bounds,
        hushed: bool,
    ) -> (Risk, i32) {
        let (ear, rules) = (guard.ear(), self.truth.rules());
        let Some(most) = noise.strength_above(0, ear, &bounds.open, rules) else {
            return (Risk::Safe, 0);
        };
        if !hushed && masks(bounds.shut.din(ear), most) {
            return (Risk::Safe, 0);
        }
        let least = noise.strength_above(0, ear, &bounds.shut, rules);
        least
            .filter(|&least| !masks(bounds.open.din(ear), least))
            .map_or((Risk::Maybe, 0), |least| (Risk::Noticed, least))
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
        eyes.look(figure, belief, light, self.truth.rules()).is_some()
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
            let heard =
                effect.noise.and_then(|noise| noise.strength_above(behind, ear, &belief, rules));
            let unmasked =
                |strength| masker(strength, &belief.known_sounds(), ear, &belief, rules).is_none();
            sees || eyes.at == figure.at || heard.is_some_and(unmasked)
        };
        self.unseen_watchers(figure.at).find(notices)?;
        Some(Forecast {
            risk: Risk::Maybe,
            guard: None,
            why: "Someone out of sight may be near enough to notice.".into(),
        })
    }
}
