//! Brief flourishes over the map. They tell nothing that the messages do not, and any key ends them.

use crate::app::ui::board::{Board, TileLook};
use crate::app::ui::{Depth, Rgb, Style, Theme};
use crate::engine::grid::Pos;
use crate::engine::senses::sound::SoundKind;
use crate::engine::view::View;
use crate::engine::world::Event;
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(45);
const FRAMES: i32 = 5;
/// The quietest sound that makes a ring, and the furthest a ring is drawn.
const LOUD: u8 = 6;
const WIDEST_RING: i32 = 10;

#[derive(Clone, Copy, Debug)]
enum Animation {
    Ring {
        at: Pos,
        radius: i32,
    },
    /// A light dying, from the rim of its pool inward.
    Embers(Pos),
    Glint(Pos),
    Lightning,
    Blow,
}

#[derive(Debug, Default)]
pub struct Animations {
    running: Vec<Animation>,
    frame: i32,
}

impl Animations {
    pub fn start(&mut self, events: &[Event]) {
        let perceived = events.iter().filter(|event| event.is_perceived());
        *self = Animations { running: perceived.filter_map(animation_of).collect(), frame: 0 };
    }

    pub fn advance(&mut self) {
        self.frame += 1;
        if self.frame >= FRAMES {
            *self = Animations::default();
        }
    }

    pub fn timer(&self) -> Option<Duration> {
        (!self.running.is_empty()).then_some(FRAME)
    }

    pub fn draw(&self, theme: &Theme, board: &mut Board, view: &View) {
        let frame = self.frame;
        let open = |at| view.cell(at).is_some_and(|cell| !cell.tile.is_solid());
        let mut wash = |wanted: &dyn Fn(Pos) -> bool, glyph: char, ink: Rgb, paper: u8| {
            for at in board.camera.tiles().tiles().filter(|&at| wanted(at) && open(at)) {
                if theme.depth >= Depth::Indexed {
                    board.change(at, |look| TileLook { paper: Rgb::indexed(paper), ..look });
                }
                board.change_bare(at, |look| look.with([glyph, ' '], Style::new(ink)));
            }
        };
        for &animation in &self.running {
            match animation {
                Animation::Ring { at, radius } => {
                    let reach = (radius * (frame + 1) + FRAMES - 1) / FRAMES;
                    wash(&|p| p.distance(at) == reach, '○', theme.sound.fg, 23);
                }
                Animation::Embers(at) => {
                    let reach = (FRAMES - 1 - frame) * 2 / 3;
                    wash(&|p| p.distance(at) <= reach, '∙', theme.gold.fg, 58);
                }
                Animation::Glint(at) if frame < 3 => {
                    let ray = |p: Pos| p.steps(at) == 1 + frame % 2 && p.king_steps(at) == 1;
                    wash(&ray, '✦', theme.gold.fg, 58);
                }
                Animation::Lightning if frame < 2 => {
                    let outdoors =
                        |p| view.cell(p).is_some_and(|c| c.in_view && c.tile.is_outdoors());
                    wash(&outdoors, '\'', Rgb::WHITE, 103);
                }
                Animation::Blow if frame < 3 => {
                    wash(&|p| p.king_steps(view.thief.at) <= 1, '*', Rgb::WHITE, 124)
                }
                Animation::Glint(_) | Animation::Lightning | Animation::Blow => {}
            }
        }
    }
}

fn animation_of(event: &Event) -> Option<Animation> {
    match *event {
        // Steady sounds, and steps, would ring on every turn.
        Event::Noise { sound: SoundKind::Step | SoundKind::Rattle | SoundKind::Noise, .. } => None,
        Event::Noise { at, loudness, sound } if loudness >= LOUD => {
            let sudden = sound.row().suspicious || sound == SoundKind::Banging;
            sudden.then_some(Animation::Ring { at, radius: i32::from(loudness).min(WIDEST_RING) })
        }
        Event::LightOut { at } => Some(Animation::Embers(at)),
        Event::Took { at, .. } => Some(Animation::Glint(at)),
        Event::Lightning => Some(Animation::Lightning),
        Event::Hurt { .. } => Some(Animation::Blow),
        _ => None,
    }
}
