//! What passes between two guards. Only this file of the `ai` has the place as it really stands,
//! and all that it will say is whether one can see or hear the other.

use crate::content::Muffling;
use crate::engine::grid::Pos;
use crate::engine::senses::sound::{self, Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::Guard;

pub struct Air<'a> {
    scene: &'a Scene,
    /// The sounds that go on, and drown talk.
    din: Vec<Sound>,
}

impl<'a> Air<'a> {
    pub fn new(scene: &'a Scene, mut sounds: Vec<Sound>) -> Air<'a> {
        sounds.retain(|sound| sound.kind.row().steady);
        Air { scene, din: sounds }
    }

    /// A colleague does not hide, so a line of sight is enough.
    pub(super) fn shows(&self, other: Pos, eyes: Pos, sight: u8) -> bool {
        eyes.king_steps(other) <= i32::from(sight).max(1) && self.scene.is_clear(eyes, other)
    }

    /// Whether words can be made out. They go round corners and through windows, but no shut door.
    pub fn carries(&self, loudness: i32, speaker: Pos, hearer: &Guard) -> bool {
        let (voice, ear) = (Sound::new(SoundKind::Chatter, speaker, loudness), hearer.ear());
        let Some(strength) = voice.strength_through(Muffling::Window, ear, self.scene) else {
            return false;
        };
        sound::masker(strength, &self.din, ear, self.scene).is_none()
    }
}
