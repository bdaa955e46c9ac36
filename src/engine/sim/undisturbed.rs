//! The guards' night as it would go with no thief in it, for planning a way through.

use super::Heist;
use super::systems::Log;
use crate::content::{Gait, Tile};
use crate::engine::grid::{Fov, Pos};
use crate::engine::senses::sight::{Eyes, Figure};
use crate::engine::senses::sound::{self, Ear, Sound};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::world::{Deed, Guard, GuardId};
use std::cell::OnceCell;

/// Further from any map than anything carries.
const NOWHERE: Pos = Pos::new(-1000, -1000);

impl Heist {
    pub(super) fn without_thief(&self) -> Heist {
        self.altered(|world| (world.thief.at, world.thief.dragging) = (NOWHERE, None))
    }

    /// A copy in which the guards have made their next moves, with no thief in their way.
    pub fn one_move_on(&self) -> Heist {
        let mut heist = self.without_thief();
        heist.turn(&mut Log::default()).guards_move(None);
        heist
    }

    /// A guard who can see the thief before the first turn, and where he stands.
    pub fn starts_in_sight(&self) -> Option<(GuardId, Pos)> {
        let guards = &self.world().guards;
        let id = guards.iter().position(|guard| guard.sees_thief && guard.is_watchful())?;
        Some((id, guards[id].at))
    }

    /// Every guard's eyes, if all stand at their posts and only the thief could ever move them.
    pub fn sentries(&self) -> Option<Vec<Eyes>> {
        let (level, world, rules) = (&self.setup().level, self.world(), self.rules());
        let is_eventless = level.script.is_empty()
            && level.sounds.iter().all(|sound| !sound.suspicious)
            && level.night.is_none()
            && world.turn == 0;
        let eyes = |guard: &Guard| {
            let post = guard.duty.post()?;
            let kind = rules.kind(guard.kind);
            let is_settled = (post.at, post.facing) == (guard.at, Some(guard.facing))
                && guard.gear.arrows >= kind.arrows;
            (is_eventless && is_settled && kind.person && !guard.is_asleep())
                .then(|| guard.eyes(rules))
        };
        world.guards.iter().map(eyes).collect()
    }

    /// What the guards who hold posts can sense as things stand.
    pub fn watch_from_posts(&self) -> Moment {
        let on_post = |guard: &Guard| guard.duty.post().is_some_and(|post| post.at == guard.at);
        Moment::of(&self.altered(|world| world.guards.retain(on_post)))
    }

    /// Each coming turn, from the next on, if the thief vanished now and left only his traces.
    pub fn undisturbed(&self) -> impl Iterator<Item = Moment> + use<> {
        let mut heist = self.without_thief();
        std::iter::repeat_with(move || {
            let before = heist.world().changes.clone();
            let mut log = Log::default();
            heist.turn(&mut log).guards_move(None);
            let moment =
                Moment { has_changed: heist.world().changes != before, ..Moment::of(&heist) };
            heist.turn(&mut log).guards_react(0);
            moment
        })
    }
}

/// One turn, as the guards sense it.
pub struct Moment {
    /// A door or the like has changed, so that it holds its own copy of the map.
    pub has_changed: bool,
    scene: Scene,

    watchers: Vec<Watcher>,
    hounds: Vec<Pos>,
    trodden: Vec<Pos>,
    sounds: Vec<Sound>,
}

struct Watcher {
    eyes: Eyes,
    /// A rat has none that matters. His eyes do, since he would run where the recording does not.
    ear: Option<Ear>,
    listens: bool,
    /// Cast when first needed, since a planner asks about many tiles.
    field: OnceCell<Fov>,
}

impl Moment {
    fn of(heist: &Heist) -> Moment {
        let (guards, rules) = (&heist.world().guards, heist.rules());
        let awake = || guards.iter().filter(|guard| !guard.is_down());
        let watchers = awake().map(|guard| Watcher {
            eyes: guard.eyes(rules),
            ear: guard.is_watchful().then(|| guard.ear()),
            listens: guard.intent.deed == Some(Deed::Listen),
            field: OnceCell::new(),
        });
        let hounds = awake().filter(|guard| rules.kind(guard.kind).smells).map(|guard| guard.at);
        let trodden =
            guards.iter().flat_map(|guard| guard.intent.steps.iter().copied().chain([guard.at]));
        let (watchers, hounds, trodden) = (watchers.collect(), hounds.collect(), trodden.collect());
        let (scene, sounds) =
            (heist.scene().clone(), heist.site().sounds(heist.world(), heist.scene()));
        Moment { has_changed: false, scene, watchers, hounds, trodden, sounds }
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
        let bonus = motion.map_or(0, |gait| self.scene.rules().gait_visibility(gait));
        let figure = Figure { at, bonus, crouched };
        let light = |pos| self.scene.light(pos);
        self.watchers.iter().any(|Watcher { eyes, field, .. }| {
            eyes.look(figure, &self.scene, light).is_some()
                && field.get_or_init(|| eyes.field(&self.scene)).contains(at)
        })
    }

    /// How many steps, diagonal ones too, the nearest hound is from a tile.
    pub fn steps_from_hound(&self, at: Pos) -> Option<i32> {
        self.hounds.iter().map(|hound| hound.king_steps(at)).min()
    }

    /// Whether someone who is listening would hear him breathe there.
    pub fn hears_breath(&self, at: Pos) -> bool {
        let breath = Sound::breath(at, self.scene.rules());
        let mut ears = self
            .watchers
            .iter()
            .filter(|watcher| watcher.listens)
            .filter_map(|watcher| watcher.ear);
        ears.any(|ear| breath.strength_above(0, ear, &self.scene).is_some())
    }

    pub fn hears(&self, sound: Sound) -> bool {
        self.watchers.iter().filter_map(|watcher| watcher.ear).any(|ear| {
            let unmasked =
                |strength| sound::masker(strength, &self.sounds, ear, &self.scene).is_none();
            sound.strength_above(0, ear, &self.scene).is_some_and(unmasked)
        })
    }
}
