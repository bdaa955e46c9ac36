//! Any tile or guard, in words.

use super::{Cell, GuardView, MarkKind, Risk, View};
use crate::content::{ActionKind, Gait, GoalKind, Ground, Rules, Thing};
use crate::engine::grid::Pos;
use crate::engine::text::capitalised;
use crate::engine::world::{Alert, Deed, Guard, Hindrance, Role};

/// What a guard is plainly doing.
pub fn doing(guard: &Guard, rules: &Rules) -> &'static str {
    if guard.is_down() {
        return "out cold";
    }
    match guard.hindrance {
        Some(Hindrance::Latch) => return "fumbling at the latch",
        Some(Hindrance::Window) => return "clambering through",
        Some(Hindrance::Smoke) => return "choking",
        None => {}
    }
    if guard.is_striking() {
        return "about to strike";
    }
    if let Some(step) = guard.plan.first() && let Some(doing) = step.action.row().doing
// One who stands under orders is better described by them.
&& (step.action != ActionKind::KeepWatch || (guard.order.is_none() && guard.task.goal != GoalKind::GuardExit))
    {
        return doing;
    }
    match (guard.task.goal, guard.order.map(|order| order.role)) {
        (GoalKind::FollowOrder, Some(Role::TakeCover)) => "taking cover",
        (GoalKind::FollowOrder, Some(Role::Pin)) => "keeping you pinned",
        (GoalKind::FollowOrder, Some(Role::March)) => "advancing in file",
        (GoalKind::FollowOrder, Some(Role::Watch)) => "covering his mate",
        (GoalKind::FollowOrder, Some(Role::HoldExit)) => "holding the way out",
        (GoalKind::Patrol, _) if rules.kind(guard.kind).is_civilian() => "going about the house",
        (GoalKind::Investigate, _) if guard.plan.is_empty() => "stopping to look",
        (goal, _) => goal.row().doing,
    }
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

    pub(super) fn describe_guard(&self, guard: &GuardView) -> [String; 2] {
        let carried = [
            (guard.lantern, ", with a light"),
            (guard.key, ", with a key"),
            (guard.hurt, ", hurt"),
            (guard.furious, ", furious"),
            (guard.stunned, ", reeling"),
        ];
        let extras: String =
            carried.iter().filter(|(has, _)| *has).map(|(_, words)| *words).collect();
        let state = match guard.alert {
            Alert::Down => guard.doing.into(),
            _ if guard.is_asleep() => guard.doing.into(),
            alert => format!("{alert}, {}, facing {}", guard.doing, guard.facing),
        };
        let mut notices = String::from(if guard.sees_thief { " He sees you." } else { "" });
        if guard.held_for > 0 {
            notices += &format!(" Turns until he is free: {}.", guard.held_for);
        }
        if let Some(aim) = guard.means_to {
            notices += &format!(" You heard him: he means to {}.", aim);
        }
        let advice = match guard.deed {
            Some(Deed::Strike) => "The blow lands if you end your move beside where he ends his.",
            Some(Deed::Snore) => {
                "His snoring covers small noises. A louder one, or a light in his face, wakes him."
            }
            Some(Deed::Listen) => "He would hear you breathe within four tiles, even in hiding.",
            _ if guard.furious => {
                "He will follow through water, windows and crates, and hold a door open."
            }
            _ => guard.kind.row().advice,
        };
        [capitalised(&format!("{}{extras}: {state}.{notices}", guard.kind)), advice.into()]
    }

    fn describe_cell(&self, pos: Pos, cell: Cell) -> Vec<String> {
        let (tile, rules) = (cell.tile, self.truth.rules());
        let mut first = match tile.thing {
            Thing::Nothing => tile.ground.to_string(),
            Thing::Prize => self.truth.setup().level.prize_name.clone(),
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
        let rest = [danger, tile.thing.row().advice].into_iter().filter(|line| !line.is_empty());
        let first = capitalised(&first) + if cell.in_view { "." } else { " (remembered)." };
        std::iter::once(first).chain(rest.map(String::from)).collect()
    }
}

pub(super) fn describe_mark(kind: MarkKind) -> String {
    match kind {
        MarkKind::Heard(sound) => format!("You hear {} from here.", sound.row().heard_as),
        MarkKind::LastSeen { kind, facing, age, .. } => {
            format!("You last saw the {kind} here, facing {facing}, {} turns ago.", age + 1)
        }
        MarkKind::Suspected => "A guard thinks you may be here.".into(),
        MarkKind::Stirring => "Someone out of sight is about to come by here.".into(),
        MarkKind::Rattle => "Your rattle is clattering here.".into(),
    }
}
