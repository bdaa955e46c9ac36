//! A guard acts on what he has seen or been told, and on nothing else.

use crate::content::{Muffling, Thing};
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::{Pos, Rect};
use crate::engine::rng::Rng;
use crate::engine::senses::Terrain;
use crate::engine::senses::sound::{Sound, SoundKind};
use crate::engine::sim::Heist;
use crate::engine::sim::systems::Log;
use crate::engine::sim::testing::{Story, estate, set_thing};
use crate::engine::world::{Event, FactKind, Guard};

fn pass_turn(heist: &mut Heist) {
    let mut log = Log::default();
    heist.turn(&mut log).guards_move(None);
    heist.turn(&mut log).guards_react(0);
}

/// An estate some turns into a quiet night, a search or a hunt.
fn lively(seed: u64, rng: &mut Rng) -> Heist {
    let mut heist = estate(seed).without_thief();
    let (rules, about) = (heist.rules().clone(), heist.site().jobs[0].places[0]);
    let news =
        [None, Some(Stimulus::Bell { about, steps: 0 }), Some(Stimulus::Call { about, turn: 0 })];
    if let Some(news) = rng.pick(&news).unwrap() {
        heist
            .world_mut()
            .guards
            .iter_mut()
            .for_each(|guard| _ = ai::notice(guard, news, 0, &rules));
    }
    (0..rng.between(1, 20)).for_each(|_| pass_turn(&mut heist));
    heist
}

/// Changes what would matter most to him if he knew: his way, his lights or a colleague.
fn meddle(heist: &mut Heist, id: usize, rng: &mut Rng) -> Option<()> {
    let guards = heist.world().guards.clone();
    let way: Vec<Pos> =
        guards[id].executor.path().chain(guards[id].plan.iter().map(|step| step.at)).collect();
    let end = *way.last()?;
    let nearest = |wanted: fn(Thing) -> bool| {
        let found = Rect::around(end, 8).tiles().filter(|&at| wanted(heist.thing(at)));
        found.filter(|&at| !heist.world().is_occupied(at)).min_by_key(|at| at.steps(end))
    };
    match rng.below(5) {
        0 => {
            let at = rng.pick(&way).filter(|&at| {
                heist.thing(at) == Thing::Nothing && !heist.world().is_occupied(at)
            })?;
            set_thing(heist, at, Thing::Crate);
        }
        1 => {
            let door = nearest(Thing::is_door)?;
            let other = if heist.thing(door) == Thing::ClosedDoor {
                Thing::LockedDoor
            } else {
                Thing::ClosedDoor
            };
            set_thing(heist, door, rng.pick(&[other, Thing::OpenDoor])?);
        }
        2 => {
            let torch = nearest(|thing| thing == Thing::Torch)?;
            set_thing(heist, torch, Thing::DeadTorch);
        }
        3 => {
            let bell = heist.setup().level.find(Thing::Bell).next()?;
            set_thing(heist, bell, Thing::CutBell);
        }
        _ => {
            let other = (0..guards.len())
                .filter(|&other| other != id)
                .min_by_key(|&other| guards[other].at.steps(end))?;
            let (now, rules) = (heist.world().turn, heist.rules().clone());
            ai::fell(&mut heist.world_mut().guards[other], now, &rules);
        }
    }
    *heist = heist.altered(|_| {});
    Some(())
}

/// Whether any difference between the two nights is within his sight or earshot in either.
fn could_tell(id: usize, nights: [&Heist; 2], told: &[bool]) -> bool {
    let [a, b] = nights;
    nights.into_iter().any(|heist| {
        let (me, scene, rules) = (&heist.world().guards[id], heist.scene(), heist.rules());
        // One tile more than he sees, for a light behind a figure and a step round a corner.
        let in_sight = |at: Pos| {
            me.at.king_steps(at) <= i32::from(me.traits.sight) + 2 && scene.is_clear(me.at, at)
        };
        let looks_other = |at: Pos| {
            a.scene().tile(at) != b.scene().tile(at) || a.scene().light(at) != b.scene().light(at)
        };
        let speaks = |other: &Guard| {
            let voice = Sound::new(SoundKind::Chatter, other.at, rules.speech_noise);
            voice.strength_through(Muffling::Window, me.ear(), scene).is_some()
        };
        let mut others = heist
            .world()
            .guards
            .iter()
            .enumerate()
            .filter(|&(other, _)| told.get(other) != Some(&false));
        let is_heard = |sound: &Sound| sound.strength_above(0, me.ear(), scene).is_some();
        let heard = |heist: &Heist| {
            heist.world().sounds.iter().copied().filter(is_heard).collect::<Vec<_>>()
        };
        Rect::around(me.at, i32::from(me.traits.sight) + 2)
            .tiles()
            .any(|at| looks_other(at) && in_sight(at))
            || others.any(|(_, other)| {
                in_sight(other.at)
                    || scene.is_clear(other.at, me.at) && other.at.king_steps(me.at) <= 11
                    || speaks(other)
            })
            || heard(a) != heard(b)
    })
}

#[test]
fn what_a_guard_has_not_perceived_or_been_told_changes_nothing_that_he_does() {
    let (mut unaware_turns, mut found_out) = (0, 0);
    for seed in 0..300 {
        let mut rng = Rng::stream(seed, "beliefs");
        let mut plain = lively(seed % 48, &mut rng);
        let count = plain.world().guards.len();
        let (mut changed, subject) = (plain.clone(), rng.below(count));
        if meddle(&mut changed, subject, &mut rng).is_none() {
            continue;
        }
        let differs =
            |a: &Heist, b: &Heist, id: usize| a.world().guards[id] != b.world().guards[id];
        let mut told: Vec<bool> = (0..count).map(|id| differs(&plain, &changed, id)).collect();
        for _ in 0..30 {
            let spread = |told: &mut Vec<bool>, nights: [&Heist; 2]| {
                while let Some(id) =
                    (0..count).find(|&id| !told[id] && could_tell(id, nights, told))
                {
                    told[id] = true;
                }
            };
            spread(&mut told, [&plain, &changed]);
            pass_turn(&mut plain);
            pass_turn(&mut changed);
            spread(&mut told, [&plain, &changed]);
            for id in (0..count).filter(|&id| !told[id]) {
                let turn = plain.world().turn;
                assert_eq!(
                    plain.world().guards[id],
                    changed.world().guards[id],
                    "seed {seed}, turn {turn}, guard {id}"
                );
            }
            unaware_turns += usize::from(!told[subject]);
        }
        found_out += usize::from(differs(&plain, &changed, subject));
    }
    assert!(
        unaware_turns > 1000 && found_out > 50,
        "{unaware_turns} turns unaware, {found_out} found out"
    );
}

const TWO_WAYS: &str = r#"
###############
#G...........1#
#.###########.#
#.............#
###############
#@&#
####
[[guard]]
at = [1, 1]
route = ["1"]
"#;

#[test]
fn he_walks_up_to_a_crate_before_he_learns_of_it() {
    let mut story = Story::new(TWO_WAYS);
    set_thing(&mut story.heist, Pos::new(11, 1), Thing::Crate);
    story.until(40, |story| story.guard(0).at == Pos::new(13, 1));
    assert!(story.trail(0).contains(&Pos::new(7, 1)) && story.trail(0).contains(&Pos::new(7, 3)));
}

#[test]
fn news_is_kept_from_a_mate_by_a_wall_a_shut_door_or_a_machine() {
    for (between, beside, arrives) in
        [('.', '.', true), ('#', '.', false), ('+', '.', false), ('.', 'M', false)]
    {
        let grid = format!("########\n#.G{between}G{beside}.#\n########\n#@&#\n####");
        let mut story = Story::posted(&grid, "north", "");
        story.heist.world_mut().guards[0].memory.note(FactKind::MissingPrize, Pos::new(2, 3), 0);
        story.heist.world_mut().guards[0].memory.settle(|_| true);
        story.play("wait*3");
        assert_eq!(
            story.guard(1).memory.latest(FactKind::MissingPrize).is_some(),
            arrives,
            "{between}{beside}"
        );
        assert_eq!(story.events().any(|event| matches!(event, Event::Told { .. })), arrives);
    }
}
