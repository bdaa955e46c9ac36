//! How the showcases are recorded.

use super::showcases::{CLAIMS, frames};
use super::*;
use crate::app::store::save::tests::{bytes_of, commands, kept};
use crate::content::{ActionKind, Difficulty, Gait, GoalKind, Thing, Tool};
use crate::engine::grid::Pos;
use crate::engine::mapgen;
use crate::engine::rng::Rng;
use crate::engine::sim::{Command, Heist, Setup, testing};
use crate::engine::solve::ghost::{self, Budget, Solution};
use crate::engine::view::Eye;
use crate::engine::world::{Alert, Guard};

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

const LONG_GALLERY: &str = r#"
############################
#,*,,,,,,,,,,,,*,,,,,,,,,,*#
#,,,,,,,,,,,,,,,,,,,,,,,,,,#
#,,&G,,,,,,,,,,,,,,,,,,,,,,#
#,,,,,,,,,,,,,,,,,,,,,,,,,,#
#,,,,,,,,,,,,,,,,,,,,,,,,,H#
##=######=#####=#######+####
#v@vvv"vvvvvvvvvvv"vvvvvvv>#
############################

[map]
name = "The Long Gallery"
prize = "the miniature"
plan = true
moon = 8

[[guard]]
at = [4, 3]
facing = "northwest"
route = []
"#;

const TOLL_HOUSE: &str = r#"
###############################
#vvv"vvvvvvvTvvvvvvv"vvvvvvvvv#
#v#####=####+#########=###v"vv#
#v#H,,,,,#,,,,,,*#,,,,,,H#vvvv#
#v#,,&1,,+,,,,,,,+,,C,G,,+vvv>#
#v#,@,,,*#,B,,,G2#*,,,,,,#vvvv#
#v###=######+#########=###vTvv#
#vv"vvvvvv"vvvvvvvv"vvvvvvv"vv#
#v"vvvvTvvvvvv"vvvvvvvv"vvvvvv#
###############################

[map]
name = "The Toll House"
prize = "the toll chest"
plan = true
second_act = true

[[tag]]
name = "2"
pause = 9

[[guard]]
at = [15, 5]
route = ["2", "1"]

[[guard]]
at = [20, 4]
route = []

[[guard]]
at = [22, 4]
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
    (0..24).map(|seed| {
        let proven = mapgen::generate(seed, 4).unwrap();
        played(Heist::new(Setup::new(proven.level, seed, Difficulty::Thief)), &proven.route)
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
        go_to(&mut game, level.targets()[0]);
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

fn wait_until(game: &mut Game, happened: impl Fn(&Guard) -> bool) {
    for _ in 0..80 {
        if !game.heist().world().guards.iter().any(&happened) {
            game.step(Command::Wait).ok();
        }
    }
}

fn finish_unnoticed(mut game: Game) -> Option<Game> {
    let Solution::Route { commands, .. } = ghost::solve(game.heist(), Budget::QUICK) else {
        return None;
    };
    commands.into_iter().for_each(|command| drop(game.step(command)));
    Some(game)
}

/// He shoots out the torch by the prize, and then the one that the watchman is making for.
fn spoiled_plans() -> impl Iterator<Item = Game> {
    (0..12).filter_map(|delay| {
        let mut game =
            played(testing::heist(LONG_GALLERY), &commands("bow water_arrow:2,1 sheathe"));
        go_to(&mut game, Pos::new(15, 7));
        wait_until(&mut game, |guard| guard.means_to(ActionKind::Relight));
        let shot = format!("{} bow water_arrow:15,1 sheathe", "wait ".repeat(delay));
        commands(&shot).into_iter().for_each(|command| drop(game.step(command)));
        wait_until(&mut game, |guard| guard.plan.first().is_some_and(|step| step.at.x > 20));
        finish_unnoticed(game)
    })
}

/// He takes the prize, and lies up in the garden until the gate is held.
fn second_acts() -> impl Iterator<Item = Game> {
    let start = testing::heist(TOLL_HOUSE);
    let bushes: Vec<Pos> = start.setup().level.find(Thing::Bush).collect();
    bushes.into_iter().filter_map(move |bush| {
        let mut game = played(start.clone(), &commands("n e s s s"));
        go_to(&mut game, bush);
        game.step(Command::Gait(Gait::Creep)).ok();
        wait_until(&mut game, |guard| {
            guard.task.goal == GoalKind::GuardExit && guard.at == guard.task.at
        });
        finish_unnoticed(game)
    })
}

/// Keeps whichever attempt shows the most, so that a change of rules needs no new script.
#[test]
#[ignore = "writes into saves/"]
fn record_saves_for_the_showcases() {
    let attempts: [Vec<Game>; 5] = [
        ghost_runs().collect(),
        squad_searches().collect(),
        vec![masking_trick()],
        spoiled_plans().collect(),
        second_acts().collect(),
    ];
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
