//! The screen never lies and never leaks, over seeded random play on generated estates.

use crate::content::Knack;
use crate::content::Tool;
use crate::engine::grid::{Dir, Pos};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::senses::light::{Glow, Lamp};
use crate::engine::senses::sound::SoundKind;
use crate::engine::sim::testing::with_knacks;
use crate::engine::sim::testing::{Story, estate, level_now, random_command, scramble_unperceived};
use crate::engine::sim::{Act, Command, Heist, Verb};
use crate::engine::view::{Risk, View};
use crate::engine::world::{Event, GuardId};
use strum::VariantArray;

/// Random play that keeps dropping the thief near a guard, where forecasts matter.
fn wander(seeds: std::ops::Range<u64>, commands: usize, mut visit: impl FnMut(&Heist, &mut Rng)) {
    for seed in seeds {
        let start = estate(seed);
        let start = if seed % 3 == 0 { with_knacks(&start, Knack::VARIANTS) } else { start };
        let (mut heist, mut rng) = (start.clone(), Rng::stream(seed, "wander"));
        for index in 0..commands {
            if index % 50 == 0 {
                heist = start.clone();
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
    Dir::CARDINAL
        .map(Command::Go)
        .into_iter()
        .chain([Command::Wait, draw, Command::Draw(crate::engine::world::Weapon::Bow)])
        .chain(verbs)
}

fn situation(heist: &Heist) -> String {
    let (seed, guards) = (heist.setup().seed, heist.view().guards);
    format!("seed {seed}\n{guards:?}\n{}", Story::of(heist.clone()).telling(1))
}

/// Checks every forecast, and counts them by risk where a guard is in view.
fn check_forecasts(seeds: std::ops::Range<u64>) -> [usize; 3] {
    let mut counts = [0; 3];
    wander(seeds, 300, |heist, _| {
        let view = heist.view();
        if view.guards.is_empty() {
            return;
        }
        let is_true = |risk, noticed| risk == Risk::Maybe || noticed == (risk == Risk::Noticed);
        let in_view = |id: &GuardId| view.guards.iter().any(|guard| guard.id == *id);
        let throw = |&tool: &Tool| Some(Command::Use(tool, *view.targets(tool).first()?));
        // A blunt arrow that misses still rouses him, though no event says that he noticed.
        let throws =
            Tool::VARIANTS.iter().filter(|&&tool| tool != Tool::BluntArrow).filter_map(throw);
        for command in every_move().chain(throws).chain(heist.knack_commands()) {
            let mut after = heist.clone();
            let Ok(events) = after.step(command) else { continue };
            let forecast = view.forecast(command);
            let risk = if forecast.guard.is_some() { forecast.risk } else { Risk::Safe };
            let noticer = |event: &Event| match *event {
                Event::Heard { guard, sound: SoundKind::Fall, .. } => Some(guard),
                _ => event.noticer(),
            };
            let noticed = events.iter().filter_map(noticer).any(|id| in_view(&id));
            let context = || format!("`{command}`: {forecast:?}\n{events:?}\n{}", situation(heist));
            assert!(is_true(risk, noticed), "{}", context());
            counts[risk as usize] += 1;
            if let Ok(Act::Step(to)) = view.check(command) {
                let shows = |event: &Event| match event {
                    Event::Seen { guard } | Event::Found { guard } => in_view(guard),
                    // No gait hides breath from a listener, so the overlay shows that too.
                    Event::Heard { guard, sound: SoundKind::Breath, .. } => in_view(guard),
                    _ => false,
                };
                let (shown, seen) = (view.danger(to), events.iter().any(shows));
                assert!(is_true(shown, seen), "overlay {shown:?}, {}", context());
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
        .chain(view.knack_deeds().into_iter().map(|(deed, _)| deed))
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
            let guards = heist.world().guards.iter().zip(&other.world().guards);
            moved += guards.filter(|(a, b)| a.at != b.at).count();
            for (a, b) in answers(&heist.view()).iter().zip(answers(&other.view())) {
                assert_eq!(*a, b, "{}", situation(heist));
            }
        }
    });
    assert!(moved > 200);
}

#[test]
fn the_lightmap_kept_up_turn_by_turn_equals_one_from_scratch() {
    let mut changed = 0;
    wander(0..16, 200, |heist, rng| {
        if rng.percent(10) {
            let (mut level, rules) = (level_now(heist), heist.rules());
            let (scene, seed) = (heist.scene(), heist.setup().seed);
            level.lights.retain(|light| !heist.world().dark.contains(&light.at));
            let torches = level.find(crate::content::Thing::Torch).map(|at| Lamp::torch(at, rules));
            let bearers = heist.world().guards.iter().filter(|guard| guard.carries_light());
            let lamps = torches
                .chain(level.lights.iter().map(|&light| light.into()))
                .chain(bearers.map(|g| Lamp::lantern(g.at, rules)));
            let glows: Vec<_> = lamps.map(|lamp| Glow::cast(lamp, scene)).collect();
            let flashes = heist.site().lightning_at(heist.world().turn);
            for (at, tile) in level.tiles.iter() {
                let flash = if flashes && tile.is_outdoors() { rules.lightning_light } else { 0 };
                let lit: i32 = glows.iter().map(|glow| glow.at(at)).sum();
                let light = scene.ambient(tile) + flash + lit;
                assert_eq!(scene.light(at), light.min(100), "seed {seed} at {at}");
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
    let way = story.heist.view().travel(Pos::new(14, 2), &[]).unwrap();
    assert!(way.contains(&Pos::new(7, 0)));
}
