//! A save gives back exactly the game that was played.

use super::*;
use crate::app::store::save::format::step::CHAPTER_STEPS;
use crate::app::store::save::metadata::{HeistHeader, Label};
use crate::app::store::save::recorder::Recorder;
use crate::app::store::save::{StepMarkKind, verify};
use crate::content::Rules;
use crate::engine::sim::Setup;
use crate::engine::view::Eye;
use crate::engine::world::Behaviour;
use std::sync::Arc;

/// A strange noise keeps the guards searching, and they cannot get at the thief.
const HAUNTED: &str = "
######################
#@__H#....*...#,,H,,,#
#____#...G..H.+,,,,,,#
#_$__#.Hn..G..#,,,,H,#
#____#....C...###+####
#.O.H#...G..H.#......#
#.&..#........+..H...#
#>.M.#..*.....#H.....#
######################

[[sound]]
at = [9, 7]
loudness = 16
every = 3
suspicious = true
";

fn light(heist: &Heist) -> Vec<i32> {
    let scene = heist.scene();
    heist.setup().level.tiles.bounds().tiles().map(|at| scene.light(at)).collect()
}

fn is_searching_as_a_squad(heist: &Heist) -> bool {
    let mut manoeuvres = heist.world().squads.iter().filter_map(|squad| squad.manoeuvre);
    manoeuvres.any(|manoeuvre| manoeuvre.behaviour == Behaviour::Search)
}

#[test]
fn resuming_at_every_step_goes_on_as_unbroken_play_does() {
    let (mut in_search, mut refused, mut timeless) = (0, 0, 0);
    for seed in 0..12 {
        let (scratch, mut rng) = (Scratch::new(), Rng::stream(seed, "commands"));
        let map = if seed % 4 == 0 { HAUNTED } else { BARRACKS };
        let mut unbroken = testing::heist(map);
        let mut printed = vec![unbroken.report(&unbroken.opening_events())];
        let mut game = scratch.start(map);
        for _ in 0..120 {
            let (command, turn) =
                (testing::random_command(&unbroken, &mut rng), unbroken.world().turn);
            let events = unbroken.step(command);
            assert_eq!(game.step(command), events, "seed {seed}, turn {turn}");
            let messages = game.messages().to_vec();
            drop(game);
            game = scratch.resume();
            assert_eq!(game.heist().world(), unbroken.world(), "seed {seed}, turn {turn}");
            assert_eq!((game.heist().hash(), game.messages()), (unbroken.hash(), &messages[..]));
            assert!(light(game.heist()) == light(&unbroken), "seed {seed}, turn {turn}");
            assert_eq!((game.damage(), game.trouble()), (None, None));

            printed.extend(events.as_ref().map(|events| unbroken.report(events)));
            in_search += usize::from(is_searching_as_a_squad(&unbroken));
            refused += usize::from(events.is_err());
            timeless += usize::from(events.is_ok() && unbroken.world().turn == turn);
            if is_over(&game) {
                break;
            }
        }
        let mut replay = Replay::open(&scratch.path).unwrap();
        assert!(verify(&mut replay).unwrap().holds());
        assert_eq!(lines(replay), printed);
    }
    assert!(in_search > 10 && refused > 10 && timeless > 10, "{in_search} {refused} {timeless}");
}

#[test]
fn any_step_can_be_sought_from_any_other_before_and_after_packing() {
    let scratch = Scratch::new();
    let mut game = scratch.start(CELL);
    let mut hashes = vec![game.heist().hash()];
    for _ in 0..2 * CHAPTER_STEPS + 40 {
        pace(&mut game, 1);
        hashes.push(game.heist().hash());
    }
    let loose = scratch.bytes();
    play(&mut game, WIN);
    assert!(scratch.bytes().len() < loose.len() / 2);
    for bytes in [loose, scratch.bytes()] {
        let (mut replay, mut rng) = (open(&bytes).unwrap(), Rng::stream(0, "seeks"));
        let edges = [CHAPTER_STEPS, CHAPTER_STEPS - 1, 0, 2 * CHAPTER_STEPS, 1, 1];
        for step in edges.into_iter().chain((0..200).map(|_| rng.below(hashes.len()))) {
            assert_eq!(replay.seek(step).unwrap().heist.hash(), hashes[step], "step {step}");
        }
    }
    assert_eq!(scratch.files(), 1);
}

#[test]
fn marks_and_turns_are_known_without_seeking() {
    let mut game = Game::unsaved(testing::heist(CELL));
    play(&mut game, "creep s walk s e e");
    let replay = game.replay();
    let marks: Vec<_> = replay.marks().map(|mark| (mark.step, mark.turn, mark.kind)).collect();
    assert_eq!(
        marks,
        [(4, 3, StepMarkKind::Loot), (6, game.heist().world().turn, StepMarkKind::Escape)]
    );
    assert_eq!([0, 1, 2, 3, 99].map(|turn| replay.step_at(turn)), [0, 2, 2, 4, 6]);
}

#[test]
fn a_job_that_takes_nothing_has_a_mark_too() {
    let map =
        "#####\n#@x>#\n#####\n[legend]\nx = 'desk'\n[[objective]]\nkind = 'plant'\nat = [2, 1]";
    let mut game = Game::unsaved(testing::heist(map));
    while !game.heist().site().is_done(0, game.heist().world()) {
        play(&mut game, "e");
    }
    assert_eq!(
        game.replay().marks().map(|mark| mark.kind).collect::<Vec<_>>(),
        [StepMarkKind::Loot]
    );
}

#[test]
fn one_file_holds_a_campaign_and_its_heists() {
    let scratch = Scratch::new();
    let (place, first) = (SavePlace::File(scratch.path.clone()), testing::heist(CELL));
    let mut campaign = crate::engine::campaign::Campaign::new(7, Default::default());
    let mut game =
        Game::create(first, Contract::default(), Some(campaign.clone()), &place).unwrap();
    play(&mut game, WIN);
    campaign.purse += 5;
    game.set_campaign(campaign.clone());
    let contract = Contract { par: Some(2), ghost: commands("e e"), ..Contract::default() };
    game.next_heist(testing::heist(BARRACKS), contract.clone());
    play(&mut game, "wait");
    game.unscore();
    play(&mut game, "wait");
    let id = game.id();
    drop(game);

    let game = scratch.resume();
    assert_eq!((game.campaign(), game.contract()), (Some(&campaign), &contract));
    assert_eq!((game.id(), game.scored(), game.heist().world().turn), (id, false, 2));
    let mut replay = game.replay();
    assert!(verify(&mut replay).unwrap().to_string().ends_with("turns in 2 heists"));
    replay.choose(0).unwrap();
    assert_eq!(replay.summary().title, "The Cell");
    assert_eq!(replay.summary().outcome, Outcome::Escaped);
}

#[test]
fn taking_over_makes_a_new_unscored_save_with_the_past_in_it() {
    let scratch = Scratch::new();
    let mut game = scratch.start(CELL);
    pace(&mut game, CHAPTER_STEPS + 30);
    play(&mut game, WIN);
    let (original, mut replay) = (scratch.bytes(), Replay::open(&scratch.path).unwrap());
    for step in [0, CHAPTER_STEPS - 1, CHAPTER_STEPS, CHAPTER_STEPS + 7] {
        let place = SavePlace::Folder(scratch.folder.path().into());
        let mut branch = Game::take_over(&mut replay, step, &place).unwrap();
        assert_eq!(branch.heist().hash(), replay.seek(step).unwrap().heist.hash());
        assert!(game.scored() && !branch.scored() && branch.id() != game.id());
        play(&mut branch, "wait wait");
        let mut saved = Replay::open(branch.path().unwrap()).unwrap();
        assert_eq!(
            verify(&mut saved).unwrap().to_string(),
            format!("verified: {} turns", step + 2)
        );
    }
    assert_eq!(scratch.bytes(), original);
}

/// The defaults cannot change while a test runs, so the save is made under other rules instead,
/// and is then opened by a game whose defaults and version differ from them.
#[test]
fn a_save_from_other_rules_resumes_and_replays_the_same_frames() {
    let today = testing::heist(BARRACKS).setup().clone();
    let mut rules = Rules { version: 0, torch_radius: 3, walk_visibility: 60, ..Rules::default() };
    (rules.boards_noise, rules.health, rules.kinds[0].sight) = (1, 9, 4);
    let (scratch, old) = (Scratch::new(), Setup { rules: Arc::new(rules), ..today.clone() });
    let picture = |heist: &Heist| {
        let view = heist.view_as(Eye::Truth);
        let tiles: Vec<_> =
            view.bounds.tiles().map(|at| (view.cell(at), view.danger(at))).collect();
        (tiles, view.thief.clone(), view.guards.clone(), heist.hash())
    };
    let mut game = scratch.start_with(Heist::new(old));
    let mut seen = vec![picture(game.heist())];
    assert_ne!(seen[0].0, picture(&Heist::new(today)).0);
    for command in commands("e s e e wait wait e wait wait") {
        game.step(command).unwrap();
        seen.push(picture(game.heist()));
    }
    drop(game);

    let mut replay = Replay::open(&scratch.path).unwrap();
    let replayed: Vec<_> = replay.frames().map(|frame| picture(&frame.unwrap().heist)).collect();
    assert!(replayed == seen);
    assert!(verify(&mut replay).unwrap().to_string().contains("rules version 0"));
    let mut game = scratch.resume();
    assert!(picture(game.heist()) == seen[9]);
    play(&mut game, "wait");
    assert_eq!(game.heist().setup().rules.health, 9);
}

/// A game in which a guard was hurt on turn 3 for no reason, as if the code had changed since.
fn from_other_code(version: u32) -> (Vec<u8>, Vec<u64>) {
    let mut setup = testing::heist(CELL).setup().clone();
    Arc::make_mut(&mut setup.rules).version = version;
    let (mut heist, mut recorder) = (Heist::new(setup.clone()), Recorder::default());
    let header = HeistHeader { setup, contract: Contract::default() };
    recorder.label(Label::new(true)).unwrap();
    recorder.heist(&header, &heist.opening_events(), &heist).unwrap();
    let mut hashes = vec![heist.hash()];
    for turn in 1..=6 {
        let events = heist.step(Command::Wait).unwrap();
        let mut world = heist.world().clone();
        world.guards[1].health -= u8::from(turn == 3);
        heist = heist.with_world(world).unwrap();
        recorder.step(Some(Command::Wait), &events, &heist).unwrap();
        hashes.push(heist.hash());
    }
    (recorder.journal.bytes().to_vec(), hashes)
}

#[test]
fn watching_and_resuming_simulate_nothing_and_verify_names_the_first_difference() {
    for version in [0, Rules::default().version] {
        let ((bytes, hashes), scratch) = (from_other_code(version), Scratch::new());
        std::fs::write(&scratch.path, &bytes).unwrap();
        assert_eq!(scratch.resume().heist().hash(), hashes[6]);
        let mut replay = open(&bytes).unwrap();
        let replayed: Vec<_> = replay.frames().map(|frame| frame.unwrap().heist.hash()).collect();
        assert_eq!(replayed, hashes);

        let verdict = verify(&mut replay).unwrap();
        let text = verdict.to_string();
        assert!(!verdict.holds());
        assert!(
            text.starts_with("turn 3 differs: state.guards[1].health was recorded as"),
            "{text}"
        );
        assert_eq!(text.contains("need not match"), version == 0, "{text}");
    }
}
