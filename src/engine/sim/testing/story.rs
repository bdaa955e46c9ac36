//! A heist that remembers every turn, and tells the whole story when a test fails.

use crate::content::{ActionKind, Thing};
use crate::engine::ai::{self, Stimulus};
use crate::engine::grid::Pos;
use crate::engine::level::{self, GuardSpec, Level};
use crate::engine::sim::Heist;
use crate::engine::world::{Behaviour, Deed, Event, Guard, GuardId, Progress, World};
use std::fmt::Write;

pub struct Story {
    pub heist: Heist,
    pub turns: Vec<(World, Vec<Event>)>,
}

impl Story {
    pub fn new(map: &str) -> Story {
        Story::of(super::heist(map))
    }

    pub fn posted(grid: &str, facing: &str, more: &str) -> Story {
        Story::new(&super::posted(grid, facing, more))
    }

    pub fn of(heist: Heist) -> Story {
        Story { turns: vec![(heist.world().clone(), Vec::new())], heist }
    }

    /// So that a scene can run on past the blows.
    pub fn with_tough_thief(mut self) -> Story {
        self.heist.world_mut().thief.health = 1000;
        self
    }

    /// Sets the scene by giving every guard the same news.
    pub fn alert_all(&mut self, stimulus: Stimulus) -> &mut Story {
        let rules = self.heist.rules();
        self.heist = self.heist.altered(|world| {
            for guard in &mut world.guards {
                ai::notice(guard, stimulus, world.turn, rules);
            }
        });
        self
    }

    pub fn play(&mut self, words: &str) -> &mut Story {
        for word in super::each_word(words) {
            let events = super::play(&mut self.heist, word);
            self.turns.push((self.heist.world().clone(), events));
        }
        self
    }

    /// Waits for something to happen, and fails if it does not within so many turns.
    #[track_caller]
    pub fn until(&mut self, most: u32, happened: impl Fn(&Story) -> bool) -> &mut Story {
        let end = self.heist.world().turn + most;
        while !happened(self) {
            assert!(self.heist.world().turn < end, "it has not happened within {most} turns");
            self.play("wait");
        }
        self
    }

    pub fn world(&self) -> &World {
        self.heist.world()
    }

    pub fn guard(&self, id: GuardId) -> &Guard {
        &self.heist.world().guards[id]
    }

    pub fn thing(&self, x: i32, y: i32) -> Thing {
        self.heist.thing(Pos::new(x, y))
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.turns.iter().flat_map(|(_, events)| events)
    }

    pub fn is_noticed(&self) -> bool {
        self.events().any(|event| event.noticer().is_some())
    }

    pub fn is_hurt(&self) -> bool {
        self.events().any(|event| matches!(event, Event::Hurt { .. }))
    }

    /// Whether the player has been told something with these words in it.
    pub fn tells(&self, words: &str) -> bool {
        self.events().any(|e| matches!(e, Event::Message { text, .. } if text.contains(words)))
    }

    /// The values that something about a guard has taken, in order.
    pub fn course<T: PartialEq>(&self, id: GuardId, of: impl Fn(&Guard) -> Option<T>) -> Vec<T> {
        let guards = self.turns.iter().filter_map(|(world, _)| world.guards.get(id));
        let mut values: Vec<T> = guards.filter_map(of).collect();
        values.dedup();
        values
    }

    pub fn actions(&self, id: GuardId) -> Vec<ActionKind> {
        self.course(id, |guard| guard.plan.first().map(|step| step.action))
    }

    pub fn trail(&self, id: GuardId) -> Vec<Pos> {
        self.course(id, |guard| Some(guard.at))
    }

    pub fn deeds(&self, id: GuardId) -> Vec<Deed> {
        let deed = |event: &Event| match *event {
            Event::Did { guard, deed } if guard == id => Some(deed),
            _ => None,
        };
        self.events().filter_map(deed).collect()
    }

    /// Whether he has had a plan with just these steps.
    pub fn planned(&self, id: GuardId, plan: &[ActionKind]) -> bool {
        self.events().any(|event| *event == Event::Planned { guard: id, plan: plan.to_vec() })
            || self.plans(id).iter().any(|had| had == plan)
    }

    fn plans(&self, id: GuardId) -> Vec<Vec<ActionKind>> {
        self.course(id, |guard| Some(guard.plan.iter().map(|step| step.action).collect()))
    }

    /// Whether he has had to give up a plan for want of this step.
    pub fn foiled(&self, id: GuardId, step: ActionKind) -> bool {
        self.events().any(|event| *event == Event::Foiled { guard: id, action: step })
    }

    pub fn did(&self, id: GuardId, deed: Deed) -> bool {
        self.deeds(id).contains(&deed)
    }

    /// Sets the scene by changing a thing, with nobody the wiser.
    pub fn set_thing(&mut self, at: Pos, thing: Thing) {
        super::set_thing(&mut self.heist, at, thing);
    }

    /// Sets the scene by giving one guard some news.
    pub fn alert(&mut self, id: GuardId, stimulus: Stimulus) -> &mut Story {
        let rules = self.heist.rules();
        self.heist = self
            .heist
            .altered(|world| _ = ai::notice(&mut world.guards[id], stimulus, world.turn, rules));
        self
    }

    pub fn manoeuvres(&self) -> Vec<(Behaviour, Progress)> {
        let manoeuvre = |event: &Event| match *event {
            Event::Squad { behaviour, progress, .. } => Some((behaviour, progress)),
            _ => None,
        };
        self.events().filter_map(manoeuvre).collect()
    }

    /// The place as it stands, as a map file.
    fn picture(&self) -> String {
        let (world, tiles) = (self.world(), super::level_now(&self.heist).tiles);
        let drawn =
            |guard: &Guard| GuardSpec { kind: guard.kind, at: guard.at, ..Default::default() };
        let mut guards: Vec<GuardSpec> = world.guards.iter().map(drawn).collect();
        guards.sort_by_key(|guard| guard.at);
        level::write(&Level { tiles, guards, start: Some(world.thief.at), ..Level::default() })
    }

    pub fn telling(&self, last: usize) -> String {
        let mut text = String::new();
        for (world, events) in &self.turns[self.turns.len().saturating_sub(last)..] {
            writeln!(text, "turn {}: thief {}", world.turn, world.thief.at).unwrap();
            for (id, guard) in world.guards.iter().enumerate() {
                let Guard { at, facing, task, .. } = guard;
                let plan: Vec<_> = guard.plan.iter().map(|step| step.action).collect();
                let role = guard.order.map_or(String::new(), |order| order.role.to_string());
                let (alert, goal, spot) = (guard.alert(), task.goal, task.at);
                writeln!(text, "  {id} {at} {facing} {alert} {goal} {spot} {plan:?} {role}")
                    .unwrap();
            }
            let news =
                events.iter().filter(|e| !matches!(e, Event::Seen { .. } | Event::Alert { .. }));
            news.for_each(|event| writeln!(text, "    {event:?}").unwrap());
        }
        text + &self.picture()
    }
}

impl Drop for Story {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.telling(40));
        }
    }
}
