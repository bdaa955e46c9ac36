//! The sounds that the place itself makes, and the weather.

use super::Site;
use crate::engine::rng::Rng;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::World;

impl Site {
    /// Every sound of this turn.
    pub fn sounds(&self, world: &World, scene: &Scene) -> Vec<Sound> {
        let (rules, now) = (self.rules(), world.turn);
        let striking = now >= rules.clock_period && now % rules.clock_period < rules.peal_turns;
        let mut sounds = Vec::with_capacity(world.sounds.len() + self.noisy.len() + 1);
        sounds.extend(&world.sounds);
        for &at in &self.noisy {
            if let Some((kind, loudness)) = scene.tile(at).thing.row().hum
                && (kind != SoundKind::Clock || striking)
            {
                sounds.push(Sound::new(kind, at, loudness(rules)));
            }
        }
        for spec in self.level().sounds.iter().filter(|spec| now.is_multiple_of(spec.every.max(1)))
        {
            let kind = if spec.suspicious { SoundKind::Noise } else { SoundKind::Din };
            sounds.push(Sound::new(kind, spec.at, spec.loudness.into()));
        }
        let rattles = world.rattles.keys();
        sounds.extend(rattles.map(|&at| Sound::new(SoundKind::Rattle, at, rules.rattle_noise)));
        if self.is_hour_striking(now) {
            sounds.push(Sound::new(
                SoundKind::Hour,
                Default::default(),
                rules.household.hour_noise,
            ));
        }
        if self.thunder_in(now) == Some(0) {
            sounds.push(Sound::new(SoundKind::Thunder, Default::default(), rules.thunder_noise));
        }
        sounds
    }

    /// This turn's sounds but for the thief's last, which cannot cover his next.
    pub fn lasting_sounds(&self, world: &World, scene: &Scene) -> Vec<Sound> {
        let mut sounds = self.sounds(world, scene);
        sounds.retain(|sound| !sound.kind.row().betrays_thief);
        sounds
    }

    /// Lightning strikes once in each stretch of `storm` turns, somewhere in its middle half.
    pub fn lightning_at(&self, turn: u32) -> bool {
        let period = u32::from(self.level().storm);
        let Some(stretch) = turn.checked_div(period) else { return false };
        let mut rng = Rng::keyed(self.setup.seed, "lightning", &[stretch.into()]);
        turn % period == period / 4 + rng.below(period as usize / 2) as u32
    }

    /// Turns until the thunder of a flash that has been seen; 0 while it rolls.
    pub fn thunder_in(&self, now: u32) -> Option<u32> {
        let rules = self.rules();
        let ages = 0..(rules.thunder_delay + rules.peal_turns).min(now + 1);
        let age = ages.rev().find(|age| self.lightning_at(now - age))?;
        Some(rules.thunder_delay.saturating_sub(age))
    }
}
