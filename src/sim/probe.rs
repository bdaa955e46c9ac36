//! The guards' night as it would go with no thief in it, for planning a way through.

use super::{Heist, sensing};
use crate::grid::Pos;
use crate::rules::{Gait, Rules, Tile};
use crate::senses::sight::{Eyes, Figure};
use crate::senses::sound::{self, Ear, Sound};
use crate::senses::{Scene, Terrain};
use std::sync::Arc;

/// Further from any map than anything carries.
const NOWHERE: Pos = Pos::new(-1000, -1000);

impl Heist {
    pub(super) fn without_thief(&self) -> Heist {
        let mut heist = self.clone();
        heist.world.thief.at = NOWHERE;
        heist.world.thief.dragging = None;
        heist
    }

    /// Each coming turn, from the next on, if the thief vanished now and left only his traces.
    pub fn undisturbed(&self) -> impl Iterator<Item = Moment> + use<> {
        let mut heist = self.without_thief();
        std::iter::repeat_with(move || {
            heist.move_world(None);
            let moment = Moment::of(&heist);
            heist.react(0);
            heist.events.clear();
            moment
        })
    }
}

/// One turn, as the guards sense it.
pub struct Moment {
    scene: Scene,
    rules: Arc<Rules>,
    watchers: Vec<(Eyes, Ear)>,
    trodden: Vec<Pos>,
    sounds: Vec<Sound>,
}

impl Moment {
    fn of(heist: &Heist) -> Moment {
        let (guards, rules) = (&heist.world.guards, heist.setup.rules.clone());
        let watchful = guards.iter().filter(|guard| sensing::is_watchful(guard, &rules));
        let watchers =
            watchful.map(|guard| (sensing::eyes(guard, &rules), sensing::ear(guard))).collect();
        let trodden =
            guards.iter().flat_map(|guard| guard.intent.steps.iter().copied().chain([guard.at]));
        Moment {
            scene: heist.scene.clone(),
            rules,
            watchers,
            trodden: trodden.collect(),
            sounds: heist.sounds(),
        }
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        self.scene.tile(pos)
    }

    /// Whether a guard steps onto a tile this turn, or stays on it.
    pub fn is_taken(&self, pos: Pos) -> bool {
        self.trodden.contains(&pos)
    }

    /// Whether an unarmed thief there would be seen, having moved in a gait or kept still.
    pub fn sees(&self, at: Pos, motion: Option<Gait>, crouched: bool) -> bool {
        let figure = Figure {
            at,
            bonus: motion.map_or(0, |gait| self.rules.gait_visibility(gait)),
            crouched,
        };
        let light = |pos| self.scene.light(pos);
        self.watchers.iter().any(|(eyes, _)| {
            eyes.look(figure, &self.scene, light, &self.rules).is_some()
                && eyes.field(&self.scene).contains(at)
        })
    }

    pub fn hears(&self, sound: Sound) -> bool {
        self.watchers.iter().any(|&(_, ear)| {
            let unmasked = |strength| {
                sound::masker(strength, &self.sounds, ear, &self.scene, &self.rules).is_none()
            };
            sound.strength_above(0, ear, &self.scene, &self.rules).is_some_and(unmasked)
        })
    }
}
