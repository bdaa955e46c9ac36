//! The screen never leaks: what the thief cannot perceive has no bearing on the frame.

use crate::app::store::settings::Settings;
use crate::app::ui::Theme;
use crate::app::ui::board::Overlay;
use crate::app::ui::paint::{Depth, ScreenBuffer};
use crate::app::ui::play::scene::PlayScene;
use crate::app::ui::play::warning::Warning;
use crate::app::ui::play::{Mode, menus};
use crate::content::Tool;
use crate::engine::grid::{Dir, Pos};
use crate::engine::rng::Rng;
use crate::engine::sim::testing::{estate, random_command, scramble_unperceived};
use crate::engine::sim::{Command, Heist};
use crate::engine::world::Outcome;
use strum::VariantArray;

/// Every overlay, and every mode that says something about the world.
pub(super) fn frames(heist: &Heist, cursor: Pos, tool: Tool) -> Vec<ScreenBuffer> {
    let (view, settings) = (heist.view(), Settings::default());
    let (theme, keymap) = (Theme::new(Depth::True, false, &settings), settings.keymap());
    let steps = Dir::CARDINAL.map(Command::Go);
    let warnings =
        steps.map(|step| Mode::Warned(Warning::new(step.into(), view.forecast(step), None)));
    let targets = view.targets(tool).into_iter().take(1).chain([cursor]);
    let modes = (targets.map(|at| Mode::Aiming(tool, at)))
        .chain([Mode::Looking(cursor), menus::deeds(&view).map_or(Mode::Free, Mode::Menu)])
        .chain(warnings);
    let overlays = Overlay::VARIANTS.iter().map(|&overlay| (overlay, Mode::Free));
    let draw = |(overlay, mode)| {
        let (mut scene, mut frame) = (PlayScene::new(&[]), ScreenBuffer::default());
        (scene.shared.board.overlay, scene.mode) = (overlay, mode);
        frame.draw((160, 48), &theme, |canvas| scene.draw(canvas, &keymap, &view, &[], None, None));
        frame
    };
    overlays.chain(modes.map(|mode| (Overlay::Danger, mode))).map(draw).collect()
}

fn never_leaks(seeds: u64, turns: u32) {
    let (mut compared, mut different) = (0, 0);
    for seed in 0..seeds {
        let mut heist = estate(seed);
        let (mut rng, mut first) = (Rng::stream(seed, "leaks"), true);
        while heist.world().outcome == Outcome::Playing && heist.world().turn < turns {
            // The first moment is turn 0.
            if !std::mem::take(&mut first)
                && (heist.step(random_command(&heist, &mut rng)).is_err() || !rng.percent(12))
            {
                continue;
            }
            let other = scramble_unperceived(&heist, &mut rng);
            let near = heist.world().thief.at + Pos::new(rng.between(-9, 9), rng.between(-9, 9));
            let (cursor, tool) = (heist.view().bounds.nearest(near), rng.pick(Tool::VARIANTS));
            let [real, changed] = [&heist, &other].map(|it| frames(it, cursor, tool.unwrap()));
            assert_eq!(real.len(), changed.len());
            assert_eq!(heist.view().surroundings(), other.view().surroundings());
            for (real, changed) in real.iter().zip(&changed) {
                let turn = heist.world().turn;
                let (before, after) = (real.text(), changed.text());
                assert!(real == changed, "seed {seed}, turn {turn}:\n{before}\n{after}");
            }
            compared += 1;
            different += u32::from(other.hash() != heist.hash());
        }
    }
    println!("{compared} moments compared; the hidden state differed in {different}");
    assert!(different * 10 > compared * 9, "too little was changed to show anything");
}

#[test]
fn the_screen_never_leaks() {
    never_leaks(8, 150);
}

#[test]
#[ignore = "takes about a minute"]
fn the_screen_never_leaks_in_a_long_run() {
    never_leaks(120, 300);
}
