//! The sounds that the place itself makes, and the weather.

use super::Heist;
use crate::content::Thing;
use crate::engine::rng::Rng;
use crate::engine::senses::sound::{Sound, SoundKind};

impl Heist {
    /// Every sound of this turn.
    pub fn sounds(&self) -> Vec<Sound> {
        let (rules, now) = (self.rules(), self.world.turn);
        let striking = now >= rules.clock_period && now % rules.clock_period < rules.peal_turns;
        let mut sounds = self.world.sounds.clone();
        sounds.extend(self.estate.noisy.iter().filter_map(|&at| match self.thing(at) {
            Thing::Machine => Some(Sound::new(SoundKind::Machine, at, rules.machine_noise)),
            Thing::Fountain => Some(Sound::new(SoundKind::Fountain, at, rules.fountain_noise)),
            Thing::Clock if striking => Some(Sound::new(SoundKind::Clock, at, rules.clock_noise)),
            _ => None,
        }));
        let due =
            self.setup.level.sounds.iter().filter(|spec| now.is_multiple_of(spec.every.max(1)));
        sounds.extend(due.map(|spec| {
            let kind = if spec.suspicious { SoundKind::Noise } else { SoundKind::Din };
            Sound::new(kind, spec.at, spec.loudness.into())
        }));
        let rattles = self.world.rattles.keys();
        sounds.extend(rattles.map(|&at| Sound::new(SoundKind::Rattle, at, rules.rattle_noise)));
        if self.thunder_in() == Some(0) {
            sounds.push(Sound::new(SoundKind::Thunder, Default::default(), rules.thunder_noise));
        }
        sounds
    }

    /// Lightning strikes once in each stretch of `storm` turns, somewhere in its middle half.
    pub fn lightning_at(&self, turn: u32) -> bool {
        let period = u32::from(self.setup.level.storm);
        turn.checked_div(period).is_some_and(|stretch| {
            let mut rng = Rng::keyed(self.setup.seed, "lightning", &[stretch.into()]);
            turn % period == period / 4 + rng.below(period as usize / 2) as u32
        })
    }

    /// Turns until the thunder of a flash that has been seen; 0 while it rolls.
    pub fn thunder_in(&self) -> Option<u32> {
        let (rules, now) = (self.rules(), self.world.turn);
        let ages = 0..(rules.thunder_delay + rules.peal_turns).min(now + 1);
        let age = ages.rev().find(|age| self.lightning_at(now - age))?;
        Some(rules.thunder_delay.saturating_sub(age))
    }
}
