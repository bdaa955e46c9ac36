//! Each showcase shows what it says, and how they are recorded.

use super::*;
use crate::app::store::save::Frame;
use crate::app::store::save::tests::{bytes_of, commands, kept};
use crate::app::ui::replay::showcases::SHOWCASES;
use crate::content::{Difficulty, Gait, Tool};
use crate::engine::grid::Pos;
use crate::engine::mapgen;
use crate::engine::rng::Rng;
use crate::engine::senses::sound::SoundKind;
use crate::engine::sim::{Command, Heist, Setup, testing};
use crate::engine::solve::ghost::{self, Budget, Solution};
use crate::engine::view::Eye;
use crate::engine::world::{Alert, Behaviour, Deed, Event, Outcome, Progress, Rank, Role};
use std::collections::BTreeSet;

fn frames(mut replay: Replay) -> Vec<Frame> {
    replay.frames().map(Result::unwrap).collect()
}

fn events(frames: &[Frame]) -> impl Iterator<Item = &Event> {
    frames.iter().flat_map(|frame| &frame.events)
}

fn escapes_as(frames: &[Frame]) -> Option<Rank> {
    let world = frames.last()?.heist.world();
    (world.outcome == Outcome::Escaped).then(|| world.tally.rank())
}

/// The moves that the thief made within four tiles of a guard, if he got out as a ghost.
fn close_shaves(frames: &[Frame]) -> usize {
    let close = |frame: &&Frame| {
        let view = frame.heist.view();
        matches!(frame.command, Some(Command::Go(_)))
            && view.guards.iter().any(|guard| guard.at.distance(view.thief.at) <= 4)
    };
    if escapes_as(frames) == Some(Rank::Ghost) { frames.iter().filter(close).count() } else { 0 }
}

/// The places that a squad checked in one whole search, each of them once, with an exit held.
fn places_searched(frames: &[Frame]) -> usize {
    let search_has = |frame: &Frame, wanted| {
        frame.events.iter().any(|event| match *event {
            Event::Squad { behaviour: Behaviour::Search, progress, .. } => progress == wanted,
            _ => false,
        })
    };
    let end = frames.iter().position(|frame| search_has(frame, Progress::Finished)).unwrap_or(0);
    let start = frames[..end].iter().rposition(|frame| search_has(frame, Progress::Started));
    let search = &frames[start.unwrap_or(end)..end];
    let checked = events(search).filter_map(|event| match *event {
        Event::Did { deed: Deed::Check(at), .. } => Some(at),
        _ => None,
    });
    let checked: Vec<Pos> = checked.collect();
    let mut orders = search.iter().flat_map(|f| &f.heist.world().guards).filter_map(|g| g.order);
    let orderly = orders.any(|order| order.role == Role::HoldExit)
        && BTreeSet::from_iter(&checked).len() == checked.len();
    if orderly && escapes_as(frames).is_some() { checked.len() } else { 0 }
}

/// The thief's steps that a machine hid from a guard, if he got out as a ghost.
fn steps_masked(frames: &[Frame]) -> usize {
    let masked = |event: &&Event| {
        matches!(event, Event::Masked { sound: SoundKind::Step, by: SoundKind::Machine, .. })
    };
    if escapes_as(frames) == Some(Rank::Ghost) { events(frames).filter(masked).count() } else { 0 }
}

type Measure = fn(&[Frame]) -> usize;

/// In the order of [`SHOWCASES`]: the file, what it must show, and how often at least.
const CLAIMS: [(&str, Measure, usize); 3] = [
    ("ghost-run.lampblack", close_shaves, 8),
    ("squad-search.lampblack", places_searched, 4),
    ("masking-trick.lampblack", steps_masked, 6),
];

#[test]
fn each_showcase_shows_what_it_says() {
    for (showcase, (name, measure, least)) in SHOWCASES.iter().zip(CLAIMS) {
        assert!(measure(&frames(showcase.replay().unwrap())) >= least, "{name}");
    }
}

#[test]
fn the_masking_trick_is_told_in_words_and_the_thief_alone_does_not_know_of_it() {
    let mut viewer = Driver::new(SHOWCASES[2].screen(launch).unwrap());
    viewer.expect("starts the pump");
    while !viewer.text().contains("masked by a machine") {
        let before = viewer.text();
        assert_ne!(viewer.press("Right").text(), before);
    }
    viewer.press("v v").expect("thief").expect_no("masked by");
}

const WATCH_HOUSE: &str = r#"
######################
#>v"vvvTvvvvvv"vvTvvH#
#vvvvvvvvvvvvvvvvvvvv#
###=#############=####
#H,,,,H#H,,,,#H.....O#
#,,,,,,+,,&@,'...n...#
#,n,,,*#,,,,*#*.....H#
###+######'######+####
#H.....#.....#......H#
#......+.....+.......#
#..n...#....*#...O...#
###+####.....####+####
#H.....#.G.G.#.......#
#.*....+..C..+..n..H.#
#....H.#.G.G.#*......#
######################

[map]
name = "The Watch House"
prize = "the watch book"
plan = true
"#;

const PUMP_ROOM: &str = r#"
###########################
#vv"vvT::::::::::::Tvv"vvv#
#vvvvv*::::::::::::*vvvvvv#
#########==##++##==########
#H,,,,,,#__________#,,,,,*#
#,,n,,,,#__G__G____#,,,$,,#
#,,,,,,,,m_________#,,,,,,#
#@,,,,,,,,_________,,,&,,>#
###########################

[map]
name = "The Pump Room"
prize = "the miller's seal"
plan = true

[legend]
m = ["carpet", "idle_machine"]

[[guard]]
at = [11, 5]
facing = "north"
route = []

[[guard]]
at = [14, 5]
facing = "north"
route = []
"#;

fn played(heist: Heist, route: &[Command]) -> Game {
    let mut game = Game::unsaved(heist);
    route.iter().for_each(|&command| drop(game.step(command)));
    game
}

/// Walks until he stands there, or until it is clear that he never will.
fn go_to(game: &mut Game, goal: Pos) {
    for _ in 0..80 {
        let (view, at) = (game.heist().view_as(Eye::Truth), game.heist().world().thief.at);
        let next = view.travel(goal, &[]).and_then(|way| at.dir_to(*way.first()?));
        if next.is_none_or(|dir| game.step(Command::Go(dir)).is_err()) {
            return;
        }
    }
}

fn wait_out_the_search(game: &mut Game) {
    for _ in 0..120 {
        if game.heist().world().guards.iter().any(|guard| guard.alert() >= Alert::Searching) {
            game.step(Command::Wait).ok();
        }
    }
}

fn ghost_runs() -> impl Iterator<Item = Game> {
    (0..24).filter_map(|seed| {
        let heist = Heist::new(Setup::new(mapgen::lay_out(seed, 4, 0)?, seed, Difficulty::Thief));
        let Solution::Route { commands, .. } = ghost::solve(&heist, Budget::QUICK) else {
            return None;
        };
        Some(played(heist, &commands))
    })
}

/// He takes the prize, shows himself, hides, and leaves when the house is quiet again.
fn squad_searches() -> impl Iterator<Item = Game> {
    let mut level = (*testing::heist(WATCH_HOUSE).setup().level).clone();
    for guard in &mut level.guards {
        (guard.route, guard.facing) = (Some(Vec::new()), Some(crate::engine::grid::Dir::North));
    }
    let hideouts = level.tiles.iter().filter(|(_, tile)| tile.thing.hides()).map(|(at, _)| at);
    let hideouts: Vec<Pos> = hideouts.collect();
    (0..500).map(move |seed| {
        let mut game =
            Game::unsaved(Heist::new(Setup::new(level.clone(), seed, Difficulty::Thief)));
        let mut rng = Rng::stream(seed, "flight");
        go_to(&mut game, level.objectives()[0]);
        for _ in 0..rng.below(4) {
            let smoke = Command::Use(Tool::SmokeBomb, Pos::new(10, rng.between(6, 9)));
            let dodges = [Command::Wait, Command::Gait(Gait::Run), smoke];
            game.step(rng.pick(&dodges).unwrap()).ok();
        }
        go_to(&mut game, Pos::new(rng.pick(&[6, 14]).unwrap(), 5));
        game.step(Command::Gait(rng.pick(&[Gait::Walk, Gait::Run]).unwrap())).ok();
        go_to(&mut game, rng.pick(&hideouts).unwrap());
        wait_out_the_search(&mut game);
        game.step(Command::Gait(Gait::Walk)).ok();
        go_to(&mut game, level.exits()[0]);
        game
    })
}

fn masking_trick() -> Game {
    let walk = |pump: &str| {
        let route = format!("{} {pump} {}", "e ".repeat(8), "e ".repeat(24));
        played(testing::heist(PUMP_ROOM), &commands(&route))
    };
    assert!(walk("wait").heist().world().tally.noticed > 0, "the pump must be needed");
    walk("n")
}

/// Keeps whichever attempt shows the most, so that a change of rules needs no new script.
#[test]
#[ignore = "writes into saves/"]
fn record_saves_for_the_showcases() {
    let attempts: [Vec<Game>; 3] =
        [ghost_runs().collect(), squad_searches().collect(), vec![masking_trick()]];
    for (games, (name, measure, least)) in attempts.into_iter().zip(CLAIMS) {
        let measured = games.into_iter().map(|game| (measure(&frames(game.replay())), game));
        let brevity = |game: &Game| std::cmp::Reverse(game.heist().world().turn);
        let (most, mut game) =
            measured.max_by_key(|(shown, game)| (*shown, brevity(game))).unwrap();
        assert!(most >= least, "{name} would show only {most}");
        println!("{name}: {most} in {} turns", game.heist().world().turn);
        game.finish_packing();
        game.close();
        std::fs::write(kept(name), bytes_of(&game)).unwrap();
    }
}
