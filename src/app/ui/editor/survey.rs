//! What the editor works out about a level as it changes: faults, light and the overlays.

use strum::{IntoStaticStr, VariantArray};

use crate::app::ui::board::Shade;
use crate::content::{Difficulty, Gait, Rules};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::level::{self, Fault, Level};
use crate::engine::senses::sound::{Ear, Sound, SoundKind, masks};
use crate::engine::senses::{Scene, Terrain};
use crate::engine::sim::{Command, Heist, Setup};
use crate::engine::view::{Eye, Risk};
use crate::engine::world::{Alert, Outcome};

/// The danger overlay follows the patrols for this many turns,
const WATCH_TURNS: usize = 80;
/// or for fewer if that would be more than this many turns of one guard.
const WATCH_BUDGET: usize = 1500;
/// The most sources that the sound overlay spreads.
const MAX_SOURCES: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum EditorOverlay {
    #[default]
    Plan,
    Light,
    Sound,
    Danger,
    Mesh,
    Proof,
}

impl EditorOverlay {
    pub fn cycled(self, places: i32) -> EditorOverlay {
        let all = EditorOverlay::VARIANTS;
        all[(self as i32 + places).rem_euclid(all.len() as i32) as usize]
    }

    pub fn legend(self) -> &'static [(Shade, &'static str)] {
        match self {
            EditorOverlay::Plan | EditorOverlay::Mesh => &[],
            EditorOverlay::Light => &[(Shade::Light(1), "dark"), (Shade::Light(8), "bright")],
            EditorOverlay::Sound => {
                &[(Shade::Heard, "noisy"), (Shade::Masked, "masked"), (Shade::Din, "din")]
            }
            EditorOverlay::Danger => &[(Shade::Noticed, "seen now"), (Shade::Maybe, "on patrol")],
            EditorOverlay::Proof => &[
                (Shade::Ghost, "ghost"),
                (Shade::Route, "patrol"),
                (Shade::Unwatched, "unseen"),
                (Shade::Noticed, "barred"),
            ],
        }
    }
}

pub struct MapSurvey {
    pub revision: u64,
    pub overlay: EditorOverlay,
    pub faults: Vec<Fault>,
    pub scene: Scene,
    pub shades: Grid<Option<Shade>>,
    /// The mesh: each tile's region, counted from 1, and the pairs of tiles that join regions.
    pub regions: Grid<u32>,
    pub portals: Vec<(Pos, Pos)>,
    /// Whether the overlay is empty for want of a level that can be played.
    pub is_blocked: bool,
    /// The heist, for as long as the proof overlay is waiting for a study of it.
    pub unproven: Option<Heist>,
}

/// A heist at its first turn, or the fault that prevents one.
pub fn start(level: &Level) -> Result<Heist, Box<Fault>> {
    match level::validate(level).into_iter().next() {
        Some(fault) => Err(fault.into()),
        None => Ok(Heist::new(Setup::new(level.clone(), 0, Difficulty::default()))),
    }
}

impl MapSurvey {
    pub fn new(level: &Level, revision: u64, overlay: EditorOverlay) -> MapSurvey {
        let rules = Rules::default();
        let heist = start(level).ok();
        let mut survey = MapSurvey {
            revision,
            overlay,
            faults: level::check(level),
            scene: Scene::new(level, &rules),
            shades: Grid::default(),
            regions: Grid::default(),
            portals: Vec::new(),
            is_blocked: false,
            unproven: None,
        };
        // The lack of a thief is reported at the first tile, which is not at fault.
        if level.start.is_none() {
            for fault in &mut survey.faults {
                fault.at.take_if(|at| *at == Pos::default());
            }
        }
        let watcher = heist.as_ref().and_then(Heist::starts_in_sight);
        survey.faults.extend(watcher.map(|(guard, at)| Fault::starts_in_sight(level, guard, at)));
        match (overlay, heist) {
            (EditorOverlay::Plan, _) => {}
            (EditorOverlay::Light, _) => survey.shades = light(level, &survey.scene),
            (EditorOverlay::Sound, _) => survey.shades = sound(level, &survey.scene, &rules),
            (EditorOverlay::Danger, Some(heist)) => survey.shades = danger(level, heist),
            (EditorOverlay::Mesh, Some(heist)) => {
                let (regions, portals) = heist.mesh();
                (survey.regions, survey.portals) = (level.tiles.map(|_| 0), portals);
                for (region, number) in regions.into_iter().zip(1..) {
                    region.tiles().for_each(|pos| survey.regions.set(pos, number));
                }
            }
            (EditorOverlay::Proof, Some(heist)) => survey.unproven = Some(heist),
            (_, None) => survey.is_blocked = true,
        }
        survey
    }
}

fn light(level: &Level, scene: &Scene) -> Grid<Option<Shade>> {
    Grid::from_fn(level.tiles.width(), level.tiles.height(), |pos| {
        Some(scene.light(pos) / 10)
            .filter(|&tens| tens > 0)
            .map(|tens| Shade::Light(tens.min(9) as u8))
    })
}

/// For a watchman beside each tile: whether he would hear a walking step on it, given the din.
fn sound(level: &Level, scene: &Scene, rules: &Rules) -> Grid<Option<Shade>> {
    let hearing = rules.kind(Default::default()).hearing.into();
    let hums = level.tiles.iter().filter_map(|(at, tile)| Some((at, tile.thing.row().hum?)));
    let built = hums.map(|(at, (_, loudness))| (at, loudness(rules)));
    let placed = level.sounds.iter().map(|sound| (sound.at, sound.loudness.into()));
    let mut din = level.tiles.map(|_| 0);
    for (at, loudness) in placed.chain(built).take(MAX_SOURCES) {
        let spread = Sound::new(SoundKind::Din, at, loudness).spread(hearing, scene);
        for &at in spread.reached() {
            din.update(at, |din| {
                *din = spread.strength(Ear { at, hearing }).unwrap_or(0).max(*din)
            });
        }
    }
    Grid::from_fn(din.width(), din.height(), |at| {
        let noise = rules.step_noise(Gait::Walk, level.tiles.at(at).ground);
        let beside = Ear { at: at + Pos::new(1, 0), hearing };
        let step = Sound::new(SoundKind::Step, at, noise).best_strength(beside, scene.floors());
        match din.at(at) {
            din if step > 0 && masks(din, step) => Some(Shade::Masked),
            _ if noise > rules.stone_noise => Some(Shade::Heard),
            din => (din > 0).then_some(Shade::Din),
        }
    })
}

/// Where a walking thief would be seen at the start, and at some time while the guards patrol.
fn danger(level: &Level, mut heist: Heist) -> Grid<Option<Shade>> {
    let mut shades = level.tiles.map(|_| None);
    for turn in 0..=WATCH_TURNS.min(WATCH_BUDGET / level.guards.len().max(1)) {
        let view = heist.view_as(Eye::Truth);
        if view.outcome != Outcome::Playing || view.guards.iter().any(|g| g.alert == Alert::Hunting)
        {
            break;
        }
        for guard in &view.guards {
            let own = level.guards.get(guard.id).and_then(|spec| spec.sight);
            let sight = own.unwrap_or(heist.setup().rules.kind(guard.kind).sight);
            for pos in
                Rect::around(guard.at, i32::from(sight) + 2).intersection(shades.bounds()).tiles()
            {
                if shades.at(pos).is_none() && view.danger(pos) == Risk::Noticed {
                    shades.set(pos, Some(if turn == 0 { Shade::Noticed } else { Shade::Maybe }));
                }
            }
        }
        drop(view);
        if heist.step(Command::Wait).is_err() {
            break;
        }
    }
    shades
}
