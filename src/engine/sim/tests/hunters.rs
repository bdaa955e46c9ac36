//! No spot and no repeated act keeps a hunter off for ever.

use crate::content::{Gait, Kit, Thing};
use crate::engine::ai::Stimulus;
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::sim::testing::{Story, estate, look_round};
use crate::engine::sim::{Command, Refusal, Verb};
use crate::engine::world::{Alert, Deed, FactKind, Guard, Outcome, Weapon};
use strum::VariantArray;

const MOST_TURNS: u32 = 60;

#[test]
fn a_door_cannot_be_shut_in_his_face_for_ever() {
    for hunter in ['G', 'd'] {
        let grid = format!(
            "#############\n#>..#*......#\n#...'@....{hunter}&#\n#...#*......#\n#############"
        );
        let mut story = Story::posted(&grid, "west", "");
        story.play("wait w w");
        let mut held = false;
        while !story.is_hurt() {
            assert!(story.world().turn < 40, "{hunter}");
            let close = story.heist.check("close:e".parse().unwrap());
            held |= close == Err(Refusal::DoorHeld);
            // A hound cannot open it, so the thief teases it.
            let teases = hunter == 'd' && story.thing(4, 2) == Thing::ClosedDoor;
            story.play(if close.is_ok() {
                "close:e"
            } else if teases {
                "e"
            } else {
                "wait"
            });
        }
        assert!(held, "{hunter}");
    }
}

#[test]
fn a_hound_bays_at_a_window_and_in_the_end_comes_through() {
    let mut story =
        Story::posted("*,,#,,,,,,,\n,@,=,,d,,,,\n,,,#,,,,,,,", "west", "[map]\nambient = 80");
    story.until(10, |story| {
        story.guard(0).at == Pos::new(4, 1) && story.guard(0).alert() == Alert::Hunting
    });
    assert_eq!(story.play("wait*8").guard(0).at, Pos::new(4, 1));
    assert!(story.deeds(0).iter().any(|deed| matches!(deed, Deed::Shout(_))));
    assert!(story.until(20, Story::is_hurt).tells("frenzy"));
}

#[test]
fn water_and_crates_buy_time_and_no_more() {
    for grid in ["~~~~~,,,,\n~@~~~,,,G\n~~~~~,,,,", "##O,,,,\n,@O,G,,\n##O,,,,"] {
        let mut story = Story::posted(grid, "west", "[map]\nambient = 100\nmoon = 100");
        assert!(!story.play("wait*14").is_hurt());
        story.until(20, Story::is_hurt);
    }
}

#[test]
fn knocking_from_a_hiding_place_does_not_fool_him_for_ever() {
    let mut story = Story::posted(",,,,,,,,\n,@H,,,,,\n,,#,,,,G\n,,,,,,,,", "east", "");
    story.play("e").alert_all(Stimulus::Call { about: Pos::new(2, 3), turn: 1 });
    while story.world().thief.hidden {
        assert!(story.world().turn < 30);
        story.play("knock:s");
    }
    assert!((4..15).contains(&story.world().turn));
}

/// A spot near a guard, most often one that is awkward to get at.
fn spot(story: &Story, rng: &mut Rng) -> Option<Pos> {
    let guard = story.guard(rng.below(story.world().guards.len())).at;
    let tile = |at| story.heist.scene().tile(at);
    let free = |&at: &Pos| {
        tile(at).admits_thief() && !tile(at).is_opaque() && !story.world().is_occupied(at)
    };
    let mut spots: Vec<Pos> = Rect::around(guard, 6).tiles().filter(free).collect();
    let odd = |at: Pos| {
        tile(at).thing.is_opening()
            || !tile(at).admits(crate::content::Abilities::WALK) && !tile(at).is_solid()
    };
    if rng.percent(85) {
        spots.retain(|&at| odd(at) || at.sides().into_iter().any(odd));
    }
    rng.pick(&spots)
}

/// A few commands to repeat, which mostly bring him back to where he was.
fn habit(rng: &mut Rng) -> Vec<Command> {
    let (dir, verb) = (rng.pick(&Dir::CARDINAL).unwrap(), rng.pick(Verb::VARIANTS).unwrap());
    let go = |eighths| Command::Go(dir.turned(eighths));
    let mut habit = match rng.below(8) {
        0 => vec![Command::Wait],
        1 => vec![go(0), go(4)],
        2 => vec![go(0), go(0), go(4), go(4)],
        3 => [0, 2, 4, 6].iter().flat_map(|&turn| vec![go(turn); 1 + dir as usize % 3]).collect(),
        4 => Dir::CARDINAL.map(|dir| Command::Do(Verb::Close, dir)).into(),
        5 => vec![go(0), Command::Do(verb, dir)],
        6 => vec![Command::Draw(Weapon::Bow), Command::Wait, Command::Sheathe],
        _ => vec![Command::Do(verb, dir)],
    };
    if rng.percent(30) {
        habit.push(Command::Gait(rng.pick(Gait::VARIANTS).unwrap()));
    }
    habit
}

/// The longest that a hunter knew where the thief was with no blow landing.
fn longest_stand_off(seed: u64, trial: u64) -> u32 {
    let (mut story, mut rng) = (Story::of(estate(seed)), Rng::keyed(seed, "stand-off", &[trial]));
    let Some(at) = spot(&story, &mut rng) else { return 0 };
    let thief = &mut story.heist.world_mut().thief;
    (thief.at, thief.kit) = (at, Kit::EMPTY);
    look_round(&mut story.heist);
    story.alert_all(Stimulus::Call { about: at, turn: 0 });
    let (habit, mut since, mut longest) = (habit(&mut rng), 0, 0);
    while !story.is_hurt() && story.world().outcome == Outcome::Playing && story.world().turn < 100
    {
        let before = story.world().turn;
        for command in &habit {
            if story.heist.check(*command).is_ok() {
                story.play(&command.to_string());
            }
        }
        if story.world().turn == before && story.world().outcome == Outcome::Playing {
            story.play("wait");
        }
        let (now, at) = (story.world().turn, story.world().thief.at);
        let knows = |guard: &Guard| {
            let lead = guard.memory.latest(FactKind::Thief);
            guard.alert() == Alert::Hunting
                && lead.is_some_and(|fact| fact.age(now) <= 4 && fact.at.steps(at) <= 4)
        };
        if !story.world().guards.iter().any(knows) {
            since = now;
        }
        longest = longest.max(now - since);
        assert!(longest < MOST_TURNS, "seed {seed}, trial {trial}: {habit:?}");
    }
    longest
}

fn no_stand_off_lasts(seeds: std::ops::Range<u64>) {
    let trials = seeds.flat_map(|seed| (0..25).map(move |trial| longest_stand_off(seed, trial)));
    let lengths: Vec<u32> = trials.collect();
    let long = lengths.iter().filter(|&&turns| turns >= 15).count();
    println!(
        "{} trials, {long} stand-offs of 15 turns, the longest {:?}",
        lengths.len(),
        lengths.iter().max()
    );
    assert!(long * 100 >= lengths.len(), "too few stand-offs to show anything");
}

#[test]
fn no_spot_or_habit_keeps_a_hunter_off() {
    no_stand_off_lasts(0..32);
}

#[test]
#[ignore = "takes a minute"]
fn no_spot_or_habit_keeps_a_hunter_off_at_length() {
    no_stand_off_lasts(100..400);
}
