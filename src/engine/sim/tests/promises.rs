//! The screen never lies and never leaks, over seeded random play on generated estates.

use crate::engine::grid::{Dir, Pos};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::SoundKind;
use crate::engine::sim::testing::{Story, estate, random_command, scramble_unperceived};
use crate::engine::sim::{Act, Command, Heist, Verb};
use crate::engine::view::{Risk, View};
use crate::engine::world::{Event, GuardId};
use strum::VariantArray;

/// Random play that keeps dropping the thief near a guard, where forecasts matter.
fn wander(seeds: std::ops::Range<u64>, commands: usize, mut visit: impl FnMut(&Heist, &mut Rng)) {
    for seed in seeds {
        let (mut heist, mut rng) = (estate(seed), Rng::stream(seed, "wander"));
        for index in 0..commands {
            if index % 50 == 0 {
                heist = estate(seed);
                (0..index / 5).for_each(|_| _ = heist.step(Command::Wait));
                drop_near_a_guard(&mut heist, &mut rng);
            }
            heist.world_mut().thief.health = 2;
            visit(&heist, &mut rng);
            let _ = heist.step(random_command(&heist, &mut rng));
        }
    }
}

fn drop_near_a_guard(heist: &mut Heist, rng: &mut Rng) {
    let guard = heist.world().guards[rng.below(heist.world().guards.len())].at;
    let near = (0..99).map(|_| guard + Pos::new(rng.between(-6, 6), rng.between(-6, 6)));
    let mut free =
        near.filter(|&at| heist.scene().tile(at).is_walkable() && !heist.world().is_occupied(at));
    heist.world_mut().thief.at = free.next().unwrap_or(heist.world().thief.at);
    crate::engine::sim::testing::look_round(heist);
}

fn every_move() -> impl Iterator<Item = Command> {
    let verbs =
        Verb::VARIANTS.iter().flat_map(|&verb| Dir::CARDINAL.map(|dir| Command::Do(verb, dir)));
    let draw = Command::Draw(crate::engine::world::Weapon::Blackjack);
    Dir::CARDINAL.map(Command::Go).into_iter().chain([Command::Wait, draw]).chain(verbs)
}

/// Checks every forecast, and counts them by risk where a guard is in view.
fn check_forecasts(seeds: std::ops::Range<u64>) -> [usize; 3] {
    let mut counts = [0; 3];
    wander(seeds, 300, |heist, _| {
        let view = heist.view();
        let in_view = |id: &GuardId| view.guards.iter().any(|guard| guard.id == *id);
        for command in every_move().filter(|_| !view.guards.is_empty()) {
            let mut after = heist.clone();
            let Ok(events) = after.step(command) else { continue };
            let forecast = view.forecast(command);
            let risk = if forecast.guard.is_some() { forecast.risk } else { Risk::Safe };
            let noticer = |event: &Event| match *event {
                Event::Heard { guard, sound: SoundKind::Fall, .. } => Some(guard),
                _ => event.noticer(),
            };
            let noticed = events.iter().filter_map(noticer).any(|id| in_view(&id));
            let context = || {
                let (seed, story) = (heist.setup().seed, Story::of(heist.clone()));
                format!(
                    "seed {seed}, `{command}`: {forecast:?}\n{events:?}\n{:?}\n{}",
                    view.guards,
                    story.telling(1)
                )
            };
            assert!(risk == Risk::Maybe || noticed == (risk == Risk::Noticed), "{}", context());
            counts[risk as usize] += 1;
            if let Ok(Act::Step(to)) = view.check(command) {
                let seen = events.iter().any(|e| matches!(e, Event::Seen { guard } | Event::Found { guard } if in_view(guard)));
                let shown = view.danger(to);
                assert!(
                    shown == Risk::Maybe || seen == (shown == Risk::Noticed),
                    "overlay {shown:?}, {}",
                    context()
                );
            }
        }
    });
    counts
}

fn assert_maybe_is_rare([safe, maybe, noticed]: [usize; 3]) {
    println!("with a guard in view: {safe} safe, {maybe} maybe, {noticed} noticed");
    assert!(safe > 1000 && noticed > 1000 && maybe * 25 < safe + noticed);
}

#[test]
fn the_screen_never_lies() {
    assert_maybe_is_rare(check_forecasts(0..16));
}

#[test]
#[ignore = "takes minutes"]
fn the_screen_never_lies_at_length() {
    assert_maybe_is_rare(check_forecasts(0..400));
}

/// Everything that a view will answer.
fn answers(view: &View) -> Vec<String> {
    let tile = |at| (at, view.cell(at), view.danger(at), view.earshot(at), view.on_route(at));
    let tiles = view.bounds.tiles().map(|at| format!("{:?}", tile(at)));
    let moves = every_move()
        .map(|command| format!("{:?} {:?}", view.check(command), view.forecast(command)));
    let View { thief, din, objective, guards, marks, .. } = view;
    tiles
        .chain(moves)
        .chain([format!("{thief:?} {din:?} {objective:?} {guards:?} {marks:?}")])
        .collect()
}

#[test]
fn the_view_never_leaks() {
    let mut moved = 0;
    wander(0..16, 100, |heist, rng| {
        if rng.percent(8) {
            let other = scramble_unperceived(heist, rng);
            moved += heist
                .world()
                .guards
                .iter()
                .zip(&other.world().guards)
                .filter(|(a, b)| a.at != b.at)
                .count();
            for (a, b) in answers(&heist.view()).iter().zip(answers(&other.view())) {
                assert_eq!(
                    *a,
                    b,
                    "seed {}\n{}",
                    heist.setup().seed,
                    Story::of(heist.clone()).telling(1)
                );
            }
        }
    });
    assert!(moved > 200);
}

#[test]
fn the_lightmap_kept_up_turn_by_turn_equals_one_from_scratch() {
    use crate::engine::senses::Scene;
    use crate::engine::senses::light::Lamp;
    let mut changed = 0;
    wander(0..16, 200, |heist, rng| {
        if rng.percent(10) {
            let (mut level, rules) = ((*heist.setup().level).clone(), heist.rules());
            level.tiles.bounds().tiles().for_each(|at| level.tiles.set(at, heist.scene().tile(at)));
            level.lights.retain(|light| !heist.world().dark.contains(&light.at));
            let torches = level.find(crate::content::Thing::Torch).map(|at| Lamp::torch(at, rules));
            let bearers = heist.world().guards.iter().filter(|guard| guard.carries_light());
            let lamps = torches
                .chain(level.lights.iter().map(|&light| light.into()))
                .chain(bearers.map(|g| Lamp::lantern(g.at, rules)));
            let glows: Vec<_> = lamps
                .map(|lamp| crate::engine::senses::light::Glow::cast(lamp, heist.scene()))
                .collect();
            let flash = if heist.site().lightning_at(heist.world().turn) {
                rules.lightning_light
            } else {
                0
            };
            for (at, tile) in level.tiles.iter() {
                let sky = Scene::ambient(heist.scene(), tile)
                    + if tile.is_outdoors() { flash } else { 0 };
                let light = sky + glows.iter().map(|glow| glow.at(at)).sum::<i32>();
                assert_eq!(
                    heist.scene().light(at),
                    light.min(100),
                    "seed {} at {at}",
                    heist.setup().seed
                );
            }
            changed += heist.world().changes.len() + heist.world().smoke.len();
        }
    });
    assert!(changed > 200);
}

#[test]
fn travel_goes_round_the_light() {
    let story = Story::new(
        ",,,,,,,,,,,,,,,\n,#############,\n@,,,,,,*,,,,,,,\n,,,,,,,,,,,,,,,\n[map]\nplan = true",
    );
    let way = story.heist.view().travel(Pos::new(14, 2)).unwrap();
    assert!(way.contains(&Pos::new(7, 0)));
}
