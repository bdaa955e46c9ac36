//! What the danger, sound, route and scent overlays show.

use super::belief::{Belief, Guess};
use super::{Earshot, Eye, Risk, View, forecast};
use crate::engine::ai;
use crate::engine::grid::{Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::Figure;
use crate::engine::senses::sound::{Sound, SoundKind, masks};
use crate::engine::sim::Act;
use crate::engine::world::{Deed, Thief};
use std::collections::BTreeMap;

/// Overlays are worked out this far from the middle of the view.
const REACH: i32 = 100;

impl View {
    /// Whether known guards would see him if his next step, in his gait, ended there. On his own tile, if he waited.
    pub fn danger(&self, pos: Pos) -> Risk {
        self.dangers.get_or_init(|| self.find_dangers()).get(&pos).copied().unwrap_or_default()
    }

    fn figure_at(&self, at: Pos) -> Figure {
        let motion = (at != self.thief.at).then(|| self.thief.next_gait());
        Thief { at, motion, ..self.thief.own.clone() }.figure(self.truth.rules())
    }

    fn find_dangers(&self) -> BTreeMap<Pos, Risk> {
        let mut dangers = BTreeMap::new();
        let mut mark = |pos: Pos, risk: Risk| {
            let known: &mut Risk = dangers.entry(pos).or_default();
            *known = risk.max(*known);
        };
        let rules = self.truth.rules();
        let sheltered = |pos: Pos| pos == self.thief.at && self.thief.hidden;
        let enterable = |&pos: &Pos| {
            !sheltered(pos)
                && self.recall(pos).is_some_and(|tile| tile.admits_thief() && !tile.is_opaque())
        };
        let next_turn = !Act::Step(self.thief.at).is_free_stride(&self.thief);
        let watching = self.guards.iter().filter(|guard| guard.at.king_steps(self.focus) <= REACH);
        for seen in watching.filter(|guard| !matches!(self.eye, Eye::Guard(id) if id != guard.id)) {
            let bounds = self.bounds_on(next_turn);
            let guard = &bounds.open.heist.world().guards[seen.id];
            if !guard.is_watchful() {
                continue;
            }
            let eyes = guard.eyes(rules);
            let sure_field = eyes.field(&bounds.shut);
            let sees = |pos, belief: &Belief| {
                eyes.look(self.figure_at(pos), belief, |at| belief.light(at)).is_some()
            };
            let field = eyes.field(&bounds.open);
            for pos in field.tiles().filter(|&pos| eyes.could_see(pos, rules)).filter(enterable) {
                if sure_field.contains(pos) && sees(pos, &bounds.shut) {
                    mark(pos, Risk::Noticed);
                } else if sees(pos, &bounds.open)
                    && (self.sees(pos) || self.might_see(eyes, self.figure_at(pos), &bounds.open))
                {
                    mark(pos, Risk::Maybe);
                }
            }
            if next_turn {
                self.truth.world().guards[seen.id]
                    .treads(self.floors())
                    .for_each(|pos| mark(pos, Risk::Noticed));
                if guard.intent.deed == Some(Deed::Listen) {
                    let near =
                        Rect::around(guard.at, rules.household.breath_noise + guard.ear().hearing)
                            .tiles();
                    for pos in
                        near.filter(|&pos| self.recall(pos).is_some_and(|tile| tile.admits_thief()))
                    {
                        mark(
                            pos,
                            forecast::hearing(guard, Sound::breath(pos, rules), &bounds, false).0,
                        );
                    }
                }
                if let Some(Deed::Check(place)) = guard.intent.deed {
                    let near = Rect::around(place, 1).tiles();
                    let opened = near.filter(|&pos| ai::reveals(place, pos, &bounds.open));
                    opened.for_each(|pos| mark(pos, Risk::Noticed));
                }
            }
        }
        let belief = self.belief(false, Guess::AsRemembered);
        for (eyes, _) in
            self.unseen_watchers(self.thief.at).filter(|(eyes, _)| !belief.is_opaque(eyes.at))
        {
            for pos in eyes.field(&belief).tiles().filter(enterable) {
                if self.might_see(eyes, self.figure_at(pos), &belief) {
                    mark(pos, Risk::Maybe);
                }
            }
        }
        dangers
    }

    /// How a step where he stands would sound next turn to a watchman on a tile.
    pub fn earshot(&self, pos: Pos) -> Option<Earshot> {
        self.earshots.get_or_init(|| self.find_earshots()).get(&pos).copied()
    }

    fn find_earshots(&self) -> BTreeMap<Pos, Earshot> {
        let belief = self.belief(true, Guess::AsRemembered);
        let ear = |at| self.truth.watchman_ear(at);
        let hearing = ear(self.thief.at).hearing;
        let standable = |&&pos: &&Pos| !belief.tile(pos).is_solid();
        let mut din: BTreeMap<Pos, i32> = BTreeMap::new();
        let mut thunder = 0;
        for sound in belief.known_sounds() {
            if sound.kind.row().everywhere {
                thunder = sound.best_strength(ear(sound.at), self.floors()).max(thunder);
            } else if self.floors().local(sound.at).king_steps(self.floors().local(self.focus))
                <= REACH / 2
            {
                let spread = sound.spread(hearing, &belief);
                for &pos in spread.reached().iter().filter(standable) {
                    let level = din.entry(pos).or_default();
                    *level = spread.strength(ear(pos)).unwrap_or(0).max(*level);
                }
            }
        }
        let noisy = din.iter().filter(|(_, level)| **level > 0);
        let mut shown: BTreeMap<_, _> = noisy.map(|(&pos, _)| (pos, Earshot::Din)).collect();
        let step = Sound::new(SoundKind::Step, self.thief.at, self.thief.step_noise)
            .spread(hearing, &belief);
        for &pos in step.reached().iter().filter(standable) {
            if let Some(strength) = step.strength(ear(pos)) {
                let masked = masks(din.get(&pos).copied().unwrap_or(0).max(thunder), strength);
                shown.insert(pos, if masked { Earshot::Masked } else { Earshot::Heard });
            }
        }
        shown
    }

    /// Whether he has watched a patrol pass there.
    pub fn on_route(&self, pos: Pos) -> bool {
        self.truth.world().knowledge.routes.contains(pos)
    }

    /// How fresh his trail is there, 0 to 100.
    pub fn scent(&self, pos: Pos) -> i32 {
        let lasts = self.truth.rules().scent_turns;
        let fresh =
            |left: &u32| lasts.saturating_sub(self.turn.saturating_sub(*left)) * 100 / lasts;
        self.truth.world().scent.get(&pos).map_or(0, fresh) as i32
    }
}
