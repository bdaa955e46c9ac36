use super::*;
use crate::content::{Difficulty, Thing, Tool};
use crate::engine::grid::Pos;
use crate::engine::mapgen;
use crate::engine::sim::{Act, Setup, testing};
use crate::engine::world::Alert;

/// Passes on a player's commands, and keeps what each came to.
struct Watched<'a, P>(P, &'a mut Vec<Act>);

impl<P: Player> Player for Watched<'_, P> {
    fn choose(&mut self, view: &View) -> Option<Command> {
        let command = self.0.choose(view)?;
        self.1.push(view.check(command).expect("a bot should ask only for what can be done"));
        Some(command)
    }
}

fn careful(heist: Heist) -> (Heist, Vec<Act>) {
    let (bot, mut acts) = (Careful::new(&heist.view(), heist.setup().rules.clone()), Vec::new());
    (drive(heist, Watched(bot, &mut acts)).0, acts)
}

fn with_sentry(grid: &str, facing: &str, more: &str) -> Heist {
    testing::heist(&testing::posted(grid, facing, more))
}

fn assert_ghost(heist: &Heist) {
    assert_eq!(heist.world().outcome, Outcome::Escaped);
    assert_eq!(heist.world().tally.detections, []);
}

#[test]
fn both_explore_a_strange_house_for_its_prize_or_its_loot() {
    for treasure in ["&", "$"] {
        let map = "
###########
#@..#...#?#
#...+.#.%.#
#>..#.#.#.#
###########";
        for &style in BotStyle::VARIANTS {
            let (heist, _) = play(testing::heist(&map.trim().replace('?', treasure)), style);
            assert_eq!(heist.world().outcome, Outcome::Escaped, "{style:?} after {treasure}");
        }
    }
}

#[test]
fn both_give_up_when_there_is_no_way() {
    for &style in BotStyle::VARIANTS {
        let (heist, _) = play(testing::heist("########\n#@.>.#&#\n########"), style);
        assert_eq!(heist.world().outcome, Outcome::Playing);
        assert!(heist.world().turn < 10, "{style:?} took {} turns", heist.world().turn);
    }
}

#[test]
fn the_turn_limit_stops_a_player_who_only_waits() {
    struct Idler;
    impl Player for Idler {
        fn choose(&mut self, _: &View) -> Option<Command> {
            Some(Command::Wait)
        }
    }
    assert_eq!(drive(testing::heist("######\n#@.&>#\n######"), Idler).0.world().turn, TURN_LIMIT);
}

const TWO_WAYS: &str = "
###################
#,,,,,,,,,,,,,,,,,#
#,###############,#
#@,,,,,,,,,,,,,,,&#
#,,,,,,,*,G,,,,,,>#
###################";

#[test]
fn the_careful_go_round_by_the_dark_and_the_reckless_through_the_light() {
    let heist = with_sentry(TWO_WAYS, "west", "[map]\nplan = true");
    let (by_the_dark, _) = careful(heist.clone());
    assert_ghost(&by_the_dark);
    assert!(by_the_dark.world().tally.route.contains(Pos::new(9, 1)));
    assert!(play(heist, BotStyle::Reckless).0.world().tally.noticed > 0);
}

#[test]
fn the_careful_bot_creeps_over_boards_and_walks_on_carpet() {
    let quiet = careful(testing::heist("############\n#@,,,,,,,&>#\n############")).0;
    let loud = careful(testing::heist("############\n#@_______&>#\n############")).0;
    assert_eq!(loud.world().turn, quiet.world().turn + 7);
}

#[test]
fn the_careful_bot_peeks_before_it_opens_a_door_and_shuts_it_after() {
    let (heist, acts) = careful(testing::heist("###########\n#@.+....&>#\n###########"));
    let door = heist.setup().level.find(Thing::ClosedDoor).next().unwrap();
    let mut at_door = acts;
    at_door.retain(|act| matches!(act, Act::Peek(_) | Act::Open(_) | Act::Close(_)));
    assert_eq!(at_door, [Act::Peek(door), Act::Open(door), Act::Close(door)]);
}

#[test]
fn the_careful_bot_waits_for_a_patrol_to_turn_its_back() {
    let map = r#"
###################
########,,@,#######
#########,#########
########*,#########
#1,,,,,,,,,,,G,,,2#
#########,#########
#########,,,,&,>###
###################

[[guard]]
at = [13, 4]
facing = "west"
route = ["1", "2"]
lantern = true
"#;
    assert_ghost(&careful(testing::heist(map.trim())).0);
}

/// A sentry with his back to the wall watches the only way, which is lit.
const WATCHED_HALL: &str = "
#####################
#@,,,,,,,,,,,,,,,,&>#
#,,,,,,,,,,,,,,,*####
#,,,,,,,,,,,,,,,#####
#,,,,,,,,,,,,,,,#####
#,,,,,,,,,,,,,,,#####
#,,,,,,,,,,,,,,G#####
#####################";

#[test]
fn the_careful_bot_uses_a_tool_on_a_sentry_who_will_not_move() {
    let (heist, acts) = careful(with_sentry(WATCHED_HALL, "north", ""));
    assert_eq!(heist.world().outcome, Outcome::Escaped);
    let is_ploy = |act: &Act| matches!(act, Act::Use(Tool::Stone | Tool::WaterArrow, _));
    assert!(acts.iter().any(is_ploy), "{acts:?}");
}

#[test]
fn the_careful_bot_fells_a_sentry_who_stands_in_the_only_way() {
    let map = "##############\n#@,,,,,G,,,&>#\n##############";
    let (heist, acts) = careful(with_sentry(map, "east", ""));
    assert!(acts.contains(&Act::Fell(0)), "{acts:?}");
    assert_eq!(heist.world().outcome, Outcome::Escaped);
}

#[test]
fn the_careful_bot_gets_away_from_a_hunter_unhurt() {
    let map = "
########################
#,,*,,,,,,#,,,,,,,#,,,,#
#G,,,@,,,,',,,,,,,=,,,,#
#,,,,,,,,,#,,,,,,,#,&,,#
#,,,,,,,,,#,,,,,,,+,,,>#
########################";
    let mut heist = with_sentry(map, "east", "");
    while heist.world().guards[0].alert() != Alert::Hunting {
        testing::play(&mut heist, "wait");
    }
    let heist = careful(heist).0;
    assert_eq!(heist.world().outcome, Outcome::Escaped);
    assert_eq!(heist.world().thief.health, heist.setup().rules.health);
}

#[test]
fn the_creeper_creeps_even_on_carpet() {
    let turns = |style| {
        play(testing::heist("############\n#@,,,,,,,&>#\n############"), style).0.world().turn
    };
    assert!(turns(BotStyle::Creeper) >= turns(BotStyle::Careful) + 7);
}

#[test]
fn the_sapper_goes_out_of_his_way_to_fell_a_sentry() {
    let map = "###########\n#@,,,,,,&>#\n#,,,,,,,,,#\n#,,,,,,,,,#\n#,,,,G,,,,#\n###########";
    let is_felled =
        |style| play(with_sentry(map, "south", ""), style).0.world().guards[0].is_down();
    assert!(is_felled(BotStyle::Sapper) && !is_felled(BotStyle::Careful));
}

#[test]
fn the_skirter_goes_round_by_the_garden() {
    let map =
        "vvvvvvvvvvvv\nv##########v\nv##########v\n@,,,,,,,,,,&\n###########>\n[map]\nplan = true";
    let goes_round =
        |style| play(testing::heist(map), style).0.world().tally.route.contains(Pos::new(5, 0));
    assert!(goes_round(BotStyle::Skirter) && !goes_round(BotStyle::Careful));
}

fn generated(seed: u64, level: u8) -> Heist {
    let level = mapgen::generate(seed, level).unwrap().level;
    Heist::new(Setup::new(level, seed, Difficulty::Thief))
}

/// Of twelve heists. The bounds are wide enough for chance, so only a large drift crosses them.
#[test]
fn the_bots_escape_about_as_often_as_the_manual_says() {
    for (level, careful, reckless) in [(1, 10..=12, 0..=4), (6, 4..=11, 0..=2)] {
        let heists: Vec<Heist> = (0..12).map(|seed| generated(seed, level)).collect();
        for (style, usual) in [(BotStyle::Careful, careful), (BotStyle::Reckless, reckless)] {
            let endings = heists.iter().map(|heist| play(heist.clone(), style).0.world().outcome);
            let escapes = endings.filter(|&outcome| outcome == Outcome::Escaped).count();
            assert!(usual.contains(&escapes), "{style:?} at level {level}: {escapes}");
        }
    }
}

#[test]
fn a_bot_plays_the_same_game_every_time() {
    let heist = generated(1, 1);
    for &style in BotStyle::VARIANTS {
        assert_eq!(play(heist.clone(), style).0.hash(), play(heist.clone(), style).0.hash());
    }
}
