//! Any tile or guard, in words.

use super::{Cell, GuardView, MarkKind, Risk, View};
use crate::content::{ActionKind as A, Gait, GoalKind, Ground, GuardKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::world::{Alert, Deed, Guard, Role};

/// What a guard is plainly doing.
pub fn doing(guard: &Guard) -> &'static str {
    let by_action = guard.plan.first().and_then(|step| {
        Some(match step.action {
            A::KickDoor | A::BatterDoor => "forcing a door",
            A::Sit => "resting",
            A::Chat => "chatting",
            A::LookAround => "looking round",
            A::FetchLight => "fetching a light",
            A::CheckHiding => "checking a hiding place",
            A::Relight => "relighting a torch",
            A::Wake => "waking a colleague",
            A::LieInWait => "lying in wait",
            A::Aim => "raising his bow",
            A::Shoot => "about to shoot",
            A::Reload | A::Restock => "reloading",
            A::CallForHelp => "calling for help",
            A::Track => "following your trail",
            A::KeepWatch if guard.order.is_none() => "keeping watch",
            _ => return None,
        })
    });
    let by_goal = match (guard.task.goal, guard.order.map(|order| order.role)) {
        (GoalKind::FollowOrder, Some(Role::TakeCover)) | (GoalKind::TakeCover, _) => "taking cover",
        (GoalKind::FollowOrder, Some(Role::Pin)) => "keeping you pinned",
        (GoalKind::FollowOrder, Some(Role::March)) => "advancing in file",
        (GoalKind::FollowOrder, Some(Role::Watch)) => "covering his mate",
        (GoalKind::FollowOrder, Some(Role::HoldExit)) => "holding the way out",
        (GoalKind::FollowOrder | GoalKind::Search, _) => "searching",
        (GoalKind::Patrol, _) => "patrolling",
        (GoalKind::Rest | GoalKind::FollowScript | GoalKind::Restore, _) => "on an errand",
        (GoalKind::Investigate, _) if guard.plan.is_empty() => "stopping to look",
        (GoalKind::Investigate, _) => "going to look",
        (GoalKind::RaiseAlarm, _) => "running for the bell",
        (GoalKind::CatchThief, _) => "chasing you",
        (GoalKind::Dodge, _) => "dodging",
        (GoalKind::Restock, _) => "fetching arrows",
        (GoalKind::Flee, _) => "fleeing",
    };
    match guard.intent.deed {
        _ if guard.is_down() => "out cold",
        Some(Deed::Strike) => "about to strike",
        _ => by_action.unwrap_or(by_goal),
    }
}

fn character(kind: GuardKind) -> &'static str {
    match kind {
        GuardKind::Watchman => "He patrols, puts things right and fights hand to hand.",
        GuardKind::Archer => "He aims for a turn, then shoots. Break his line of sight.",
        GuardKind::Captain => "He leads a squad. His helmet turns a blackjack.",
        GuardKind::Stalker => "He is silent, uses windows and lies in wait by exits.",
        GuardKind::Hound => "It is fast and follows scent, but water and doors stop it.",
        GuardKind::Rat => "It is harmless, but its noises unsettle guards.",
    }
}

fn purpose(thing: Thing) -> &'static str {
    match thing {
        Thing::Nothing | Thing::Seat => "",
        Thing::Wall => "Knock on it to lure a guard.",
        Thing::Tree => "It blocks sight and light.",
        Thing::Bush => "Creep in or behind it to be hidden from all but a neighbour.",
        Thing::ClosedDoor => "Walk into it to open it, or peek through the keyhole.",
        Thing::OpenDoor => {
            "It lets light and sound through. Guards notice one that should be shut."
        }
        Thing::LockedDoor => {
            "Walk into it to use a key, or to pick it, which is slow and makes small noises."
        }
        Thing::Window => "You can climb through. It lets light by and muffles sound.",
        Thing::Table => "Walk into it to hide under it, or creep behind it for cover.",
        Thing::Crate => "Push it against a door to block it, or creep behind it for cover.",
        Thing::Wardrobe => "Walk into it to hide.",
        Thing::Torch => "Walk into it to pinch it out.",
        Thing::DeadTorch => "A guard who sees it will wonder, and relight it.",
        Thing::Machine => "Its din covers your noise, and theirs. Walk into it to stop it.",
        Thing::IdleMachine => "Walk into it to start it.",
        Thing::Bell => "It brings more guards. Walk into it to cut the rope.",
        Thing::CutBell => "It will not ring.",
        Thing::Loot => "Walk onto it to take it. Guards notice the gap.",
        Thing::Prize => "Walk onto it. It takes a moment to lift.",
        Thing::Key => "It opens any one lock.",
        Thing::Exit => "Leave here once you have what you came for, out of any hunter's sight.",
        Thing::Rack => "Archers restock here.",
        Thing::Fountain => "Its splashing covers small noises.",
        Thing::Clock => "It covers your noise while it strikes.",
    }
}

fn capitalised(mut text: String) -> String {
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

impl View {
    /// A few sentences, the most telling first.
    pub fn describe(&self, pos: Pos) -> Vec<String> {
        let mut lines = Vec::new();
        if pos == self.thief.at && self.shows_thief {
            let state = if self.thief.hidden {
                "hidden".into()
            } else {
                format!("visibility {}", self.thief.visibility)
            };
            lines.push(format!("You, {state}."));
        }
        lines.extend(self.guard_at(pos).into_iter().flat_map(|guard| self.describe_guard(guard)));
        lines.extend(
            self.marks.iter().filter(|mark| mark.at == pos).map(|mark| describe_mark(mark.kind)),
        );
        match self.cell(pos) {
            Some(cell) if cell.tile.ground != Ground::Void => {
                lines.extend(self.describe_cell(pos, cell))
            }
            Some(_) => lines.push("Nothing is there.".into()),
            None if self.objective.targets.contains(&pos) => {
                lines.push("What you came for is here.".into())
            }
            None => lines.push("You have not seen this place.".into()),
        }
        lines
    }

    fn describe_guard(&self, guard: &GuardView) -> [String; 2] {
        let carried = [
            (guard.lantern, ", with a light"),
            (guard.key, ", with a key"),
            (guard.hurt, ", hurt"),
            (guard.stunned, ", reeling"),
        ];
        let extras: String =
            carried.iter().filter(|(has, _)| *has).map(|(_, words)| *words).collect();
        let state = match guard.alert {
            Alert::Down => guard.doing.into(),
            alert => format!("{alert}, {}, facing {}", guard.doing, guard.facing),
        };
        let notices = if guard.sees_thief { " He sees you." } else { "" };
        let advice = match guard.deed {
            Some(Deed::Strike) => "The blow lands if you end your move beside where he ends his.",
            _ => character(guard.kind),
        };
        [capitalised(format!("{}{extras}: {state}.{notices}", guard.kind)), advice.into()]
    }

    fn describe_cell(&self, pos: Pos, cell: Cell) -> Vec<String> {
        let (tile, rules) = (cell.tile, self.truth.rules());
        let mut first = match tile.thing {
            Thing::Nothing => tile.ground.to_string(),
            Thing::Prize => self.truth.setup.level.prize_name.clone(),
            thing if tile.is_walkable() => format!("{} on {}", thing.label(), tile.ground),
            thing => thing.label(),
        };
        if !tile.is_opaque() {
            first +=
                &format!("{}, light {}", if cell.smoky { " in smoke" } else { "" }, cell.light);
        }
        if tile.is_walkable() {
            let [creep, walk, run] = [Gait::Creep, Gait::Walk, Gait::Run]
                .map(|gait| rules.step_noise(gait, tile.ground));
            first += &format!(", noise {creep} creeping, {walk} walking, {run} running");
        }
        let danger = match self.danger(pos) {
            Risk::Noticed => "You would be seen here.",
            Risk::Maybe => "You might be seen here.",
            Risk::Safe => "",
        };
        let rest = [danger, purpose(tile.thing)].into_iter().filter(|line| !line.is_empty());
        let first = capitalised(first + if cell.in_view { "." } else { " (remembered)." });
        std::iter::once(first).chain(rest.map(String::from)).collect()
    }
}

fn describe_mark(kind: MarkKind) -> String {
    match kind {
        MarkKind::Heard(sound) => format!("You hear {} from here.", sound.label()),
        MarkKind::LastSeen { kind, facing, age, .. } => {
            format!("You last saw the {kind} here, facing {facing}, {} turns ago.", age + 1)
        }
        MarkKind::Suspected => "A guard thinks you may be here.".into(),
        MarkKind::Stirring => "Someone out of sight is about to come by here.".into(),
        MarkKind::Rattle => "Your rattle is clattering here.".into(),
    }
}
