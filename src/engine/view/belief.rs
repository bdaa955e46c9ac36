//! The place as the thief believes it, and the bounds within which the next turn must lie.
//!
//! What he cannot see may be either way, so each question is put twice: to a place where all that is
//! unknown is open and bright, and to one where it is shut and dark. Equal answers are certain.

use super::{Eye, View};
use crate::content::{Ground, Rules, Thing, Tile};
use crate::engine::grid::{Floors, Grid, Pos};
use crate::engine::senses::light::{Glow, Lamp};
use crate::engine::senses::sound::{self, Ear, Sound, SoundKind};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::Heist;

/// How to take what is not in view.
#[derive(Clone, Copy, PartialEq)]
pub enum Guess {
    Open,
    AsRemembered,
    Shut,
}

/// The turn to come, if the thief did nothing to it.
#[derive(Clone)]
pub struct Outlook {
    pub heist: Heist,
    /// The light if only the lanterns he can see moved. Where the true light differs, he sees it waver.
    foreseen: Scene,
}

pub struct Belief<'a> {
    view: &'a View,
    pub heist: &'a Heist,
    foreseen: &'a Scene,
    guess: Guess,
    /// What the thief's own act changes.
    pub altered: &'a [(Pos, Thing)],
}

impl View {
    /// The place now, or once the guards have made their moves.
    pub(super) fn belief(&self, next_turn: bool, guess: Guess) -> Belief<'_> {
        let (heist, foreseen) = if next_turn {
            let outlook = self.outlook.get_or_init(|| self.look_ahead());
            (&outlook.heist, &outlook.foreseen)
        } else {
            (&self.truth, self.truth.scene())
        };
        Belief { view: self, heist, foreseen, guess, altered: &[] }
    }

    fn look_ahead(&self) -> Outlook {
        let heist = self.truth.one_move_on();
        if self.eye != Eye::Thief {
            return Outlook { foreseen: heist.scene().clone(), heist };
        }
        let both = self.truth.world().guards.iter().zip(&heist.world().guards);
        let bearers = both.map(|(now, next)| if self.sees(now.at) { next } else { now });
        let mut foreseen = self.truth.scene().clone();
        foreseen.set_flash(0);
        foreseen.set_dawn(heist.site().dawn_light(heist.world().turn));
        let bearers = bearers.filter(|guard| guard.carries_light());
        foreseen.carry(bearers.map(|guard| Lamp::lantern(guard.at, heist.rules())));
        Outlook { heist, foreseen }
    }

    pub(super) fn light_from_known_lamps(&self) -> Grid<u8> {
        let (belief, truth) = (self.belief(false, Guess::AsRemembered), &self.truth);
        let fittings =
            truth.site().floor_plan.objects_near(self.focus, 2 * crate::engine::grid::MAX_SIDE);
        let torches = fittings.filter(|&at| belief.tile(at).thing == Thing::Torch);
        let extra =
            truth.setup().level.lights.iter().filter(|light| self.recall(light.at).is_some());
        let extra = extra
            .filter(|light| !truth.world().dark.contains(&light.at))
            .map(|&light| light.into());
        let mut light = Grid::filled(self.bounds.width(), self.bounds.height(), 0_u8);
        for lamp in torches.map(|at| Lamp::torch(at, truth.rules())).chain(extra) {
            for (pos, more) in Glow::cast(lamp, &belief).tiles() {
                light.update(pos, |light| *light = light.saturating_add(more as u8));
            }
        }
        light
    }
}

impl Belief<'_> {
    /// The most light a tile can have when guessing `Open`, and otherwise the least.
    pub fn light(&self, pos: Pos) -> i32 {
        let light = self.heist.scene().light(pos);
        let sure = self.view.eye != Eye::Thief
            || (self.view.sees(pos) && light == self.foreseen.light(pos));
        match self.guess {
            _ if sure => light,
            Guess::Open => 100,
            _ => 0,
        }
    }

    /// The sounds of this belief's turn that the thief can account for.
    pub fn known_sounds(&self) -> Vec<Sound> {
        let seen = |at: Pos| {
            self.view.guards.iter().any(|guard| self.heist.world().guards[guard.id].at == at)
        };
        let known = |sound: &Sound| match sound.kind {
            SoundKind::Thunder | SoundKind::Hour | SoundKind::Rattle => true,
            // A machine out of sight is taken to be as he last saw it.
            SoundKind::Machine => false,
            kind if kind.row().steady => self.view.recall(sound.at).is_some(),
            SoundKind::Footsteps
            | SoundKind::Chatter
            | SoundKind::Shout
            | SoundKind::Banging
            | SoundKind::Snore => seen(sound.at),
            _ => false,
        };
        let mut sounds = self.heist.site().sounds(self.heist.world(), self.heist.scene());
        sounds.retain(known);
        for &at in &self.heist.site().noisy {
            if let Some((SoundKind::Machine, loudness)) =
                self.view.recall(at).and_then(|tile| tile.thing.row().hum)
            {
                sounds.push(Sound::new(SoundKind::Machine, at, loudness(self.rules())));
            }
        }
        sounds
    }

    /// The most din a guard in view can have when guessing `Open`, and otherwise the least.
    /// The thief can tell from his manner when he hears more or less than the known sounds explain, but not how much.
    pub fn din(&self, ear: Ear) -> i32 {
        let heist = self.heist;
        let level = |found: Option<(Sound, i32)>| found.map_or(0, |(_, strength)| strength);
        let known = level(sound::strongest(&self.known_sounds(), ear, self));
        let sounds = heist.site().lasting_sounds(heist.world(), heist.scene());
        let real = level(sound::strongest(&sounds, ear, heist.scene()));
        match self.guess {
            Guess::Open if real > known => i32::MAX,
            Guess::Shut if real < known => 0,
            _ => known,
        }
    }
}

impl Terrain for Belief<'_> {
    fn rules(&self) -> &Rules {
        self.heist.rules()
    }

    fn floors(&self) -> &Floors {
        self.view.floors()
    }

    fn tile(&self, pos: Pos) -> Tile {
        if self.view.eye != Eye::Thief || self.view.sees(pos) || !self.view.bounds.contains(pos) {
            let tile = self.heist.scene().tile(pos);
            let altered = self.altered.iter().find(|(at, _)| *at == pos);
            return altered.map_or(tile, |&(_, thing)| Tile { thing, ..tile });
        }
        let Some(tile) = self.view.recall(pos) else {
            // Solid, and cover too: the worst an unknown tile can be for a watcher.
            let (open, shut) = (Tile::bare(Ground::Stone), Tile::new(Ground::Void, Thing::Crate));
            return if self.guess == Guess::Open { open } else { shut };
        };
        match (self.guess, tile.thing) {
            (Guess::Open, Thing::Crate) => Tile::bare(tile.ground),
            (Guess::Open, door) if door.is_shut_door() => Tile::bare(tile.ground),
            (Guess::Shut, Thing::OpenDoor) => Tile { thing: Thing::ClosedDoor, ..tile },
            _ => tile,
        }
    }

    fn is_smoky(&self, pos: Pos) -> bool {
        self.heist.scene().is_smoky(pos)
    }
}
