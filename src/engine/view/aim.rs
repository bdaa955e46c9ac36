//! The preview of a throw or a shot.

use super::belief::Guess;
use super::{Aim, Risk, View, forecast};
use crate::content::{Tool, ToolEffect};
use crate::engine::grid::{Pos, Rect};
use crate::engine::senses::Terrain;
use crate::engine::sim::{Refusal, tools};

impl View {
    /// It works before the bow is drawn.
    pub fn aim(&self, tool: Tool, at: Pos) -> Result<Aim, Refusal> {
        let rules = self.truth.rules();
        let lands = self.truth.check_aim(tool, at)?;
        let noise = tools::landing(tool, lands, rules);
        let (belief, bounds) = (self.belief(false, Guess::AsRemembered), self.bounds_on(true));
        let ear = |at| self.truth.watchman_ear(at);
        let spread = noise.spread(ear(at).hearing, &belief);
        let audible =
            |pos: &Pos| spread.strength(ear(*pos)).is_some() && !belief.tile(*pos).is_solid();
        let guards =
            self.guards.iter().map(|seen| (seen.id, &bounds.open.heist.world().guards[seen.id]));
        let listeners = guards.filter(|(_, guard)| guard.is_watchful());
        let hearers =
            listeners.map(|(id, guard)| (id, forecast::hearing(guard, noise, &bounds, false).0));
        let smokes = tool.row().effect == ToolEffect::Smoke;
        Ok(Aim {
            flight: self.thief.at.line_to(lands).collect(),
            loudness: noise.loudness.into(),
            carries: spread.reached().iter().copied().filter(audible).collect(),
            hearers: hearers.filter(|&(_, risk)| risk != Risk::Safe).collect(),
            smoke: if smokes { tools::cloud(lands, &belief) } else { Vec::new() },
            effect: self.effect_of(tool, lands),
        })
    }

    pub fn range(&self, tool: Tool) -> i32 {
        self.truth.range(tool)
    }

    fn is_lit(&self, at: Pos) -> bool {
        tools::is_lit(at, self.truth.site(), self.truth.world(), self.truth.scene())
    }

    fn effect_of(&self, tool: Tool, at: Pos) -> String {
        let (rules, scene) = (self.truth.rules(), self.truth.scene());
        let seen = self.guard_at(at).map(|guard| &self.truth.world().guards[guard.id]);
        let guard = seen.filter(|guard| !guard.is_down() && !guard.kind.row().captive);
        match (tool.row().effect, guard) {
            (ToolEffect::Lure, _) => "It will clatter there, and draw whoever hears it.".into(),
            (ToolEffect::Rattle, _) => format!(
                "It will clatter for {} turns: a lure, and cover for your noise.",
                rules.rattle_turns
            ),
            (ToolEffect::Replace, _) => {
                format!("It will pass for the prize for {} turns.", rules.household.replica_turns)
            }
            (ToolEffect::Jam, _) => "Guards will have to batter it down, or go round.".into(),
            (ToolEffect::Drug, Some(guard)) if guard.alert().is_at_ease() => format!(
                "It will fell the {}, and his fall will make noise {}.",
                guard.kind, rules.fall_noise
            ),
            (ToolEffect::Drug, Some(_)) => "He is on his guard, and it will miss.".into(),
            (ToolEffect::Smoke, _) => {
                format!("It will block sight and light for {} turns.", rules.smoke_turns)
            }
            (ToolEffect::Douse, Some(guard)) if guard.carries_light() => {
                "It will put out his light.".into()
            }
            (ToolEffect::Douse, _) if self.is_lit(at) => "It will put out the light.".into(),
            (ToolEffect::Douse, _) => "There is no light there to put out.".into(),
            (ToolEffect::Stun | ToolEffect::Drug, None) => "There is nobody there to hit.".into(),
            (ToolEffect::Stun, Some(guard)) => match tools::foil(guard, self.thief.at, scene) {
                Some(why) => format!("It will miss: the {} {why}.", guard.kind),
                None => format!(
                    "It will stun the {} for {} turns, and give you away.",
                    guard.kind, rules.stun_turns
                ),
            },
        }
    }

    /// What is worth aiming at, the nearest first.
    pub fn targets(&self, tool: Tool) -> Vec<Pos> {
        let awake = self.guards.iter().filter(|g| self.truth.world().guards[g.id].is_watchful());
        let mut targets: Vec<Pos> = match tool.row().effect {
            ToolEffect::Douse => {
                let lights = self.truth.sight().tiles().filter(|&at| self.is_lit(at));
                lights.chain(awake.filter(|guard| guard.lantern).map(|guard| guard.at)).collect()
            }
            ToolEffect::Stun | ToolEffect::Drug => awake.map(|guard| guard.at).collect(),
            ToolEffect::Replace | ToolEffect::Jam => {
                Rect::around(self.thief.at, 1).tiles().collect()
            }
            ToolEffect::Smoke => awake.map(|guard| guard.at).chain([self.thief.at]).collect(),
            // A lure is best as far from the thief as a guard will still hear it.
            ToolEffect::Lure | ToolEffect::Rattle => {
                let lure = |guard: Pos| {
                    let near = |&at: &Pos| {
                        at.steps(guard) <= 5 && self.truth.scene().tile(at).is_walkable()
                    };
                    let in_range = |at: &Pos| at.distance(self.thief.at) <= self.truth.range(tool);
                    let places = self.truth.sight().tiles().filter(near).filter(in_range);
                    places.max_by_key(|at| at.steps(self.thief.at) + at.steps(guard))
                };
                awake.filter_map(|guard| lure(guard.at)).collect()
            }
        };
        targets.retain(|&at| self.truth.check_aim(tool, at).is_ok());
        targets.sort_by_key(|&at| (at.distance_squared(self.thief.at), at));
        targets.dedup();
        targets
    }
}
