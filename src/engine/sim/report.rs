//! The JSON lines that `sim` and `replay --json` print. Scripts rely on these fields.

use serde_json::{Value, json};

use super::Heist;
use crate::engine::level::Assignment;
use crate::engine::world::{Event, GuardId};

impl Heist {
    /// The state after a command, with that command's events.
    pub fn report(&self, events: &[Event]) -> Value {
        let (world, thief) = (self.world(), &self.world().thief);
        json!({
            "turn": world.turn,
            "hash": format!("{:016x}", self.hash()),
            "outcome": world.outcome,
            "night": self.night(),
            "objectives": self.objectives(),
            "thief": {
                "at": thief.at,
                "floor": self.site().floors().index(thief.at),
                "light": self.scene().light(thief.at),
                "visibility": self.visibility(),
                "health": thief.health,
                "gait": thief.gait,
                "breath": thief.breath,
                "weapon": thief.weapon,
                "hidden": thief.hidden,
                "keys": thief.keys,
                "loot": world.tally.loot,
                "noticed": world.tally.noticed,
            },
            "guards": (0..world.guards.len()).map(|id| guard(id, self)).collect::<Value>(),
            "events": events.iter().map(event).collect::<Value>(),
        })
    }

    fn objectives(&self) -> Value {
        let objective = |(number, job): (usize, &Assignment)| json!({ "kind": job.kind, "done": self.site().is_done(number, self.world()), "optional": job.optional });
        self.site().jobs.iter().enumerate().map(objective).collect()
    }

    fn night(&self) -> Option<Value> {
        let (site, now) = (self.site(), self.world().turn);
        let next = site.next_watch(now).map(|(_, turn)| turn);
        site.level()
            .night
            .as_ref()
            .map(|_| json!({ "watch": site.watch(now).number(), "next": next }))
    }

    /// Light, gait and weapon, 0 to 100.
    pub fn visibility(&self) -> i32 {
        let figure = self.world().thief.figure(self.rules());
        (self.scene().light(figure.at) + figure.bonus).min(100)
    }
}

fn guard(id: GuardId, heist: &Heist) -> Value {
    let guard = &heist.world().guards[id];
    json!({
        "id": id,
        "kind": guard.kind,
        "at": guard.at,
        "floor": heist.site().floors().index(guard.at),
        "facing": guard.facing.to_string(),
        "alert": guard.alert(),
        "sees_thief": guard.sees_thief,
        "goal": guard.task.goal,
        "plan": guard.plan.iter().map(|step| step.action).collect::<Vec<_>>(),
        "order": guard.order.map(|order| order.behaviour),
    })
}

fn event(event: &Event) -> Value {
    let mut value = json!(event);
    match event {
        Event::Heard { strength, .. } | Event::Masked { strength, .. } => {
            let tiles = f64::from(*strength) / 10.0;
            value["strength"] =
                if strength % 10 == 0 { json!(strength / 10) } else { json!(tiles) };
        }
        // A deed is given by its name alone, whatever it carries.
        Event::Did { .. } => {
            if let Some(name) = value["deed"].as_object().and_then(|deed| deed.keys().next()) {
                value["deed"] = json!(name);
            }
        }
        _ => {}
    }
    value
}
