//! Any tile or guard, in words.

use super::{Cell, GuardView, MarkKind, Risk, View};
use crate::content::{ActionKind, Gait, GoalKind, Ground, Rules, Thing};
use crate::engine::grid::{Dir, Pos};
use crate::engine::text::capitalised;
use crate::engine::world::{Alert, Deed, Guard, Hindrance, Role};

/// What a guard is plainly doing.
pub fn doing(guard: &Guard, rules: &Rules) -> &'static str {
    if guard.is_down() {
        return "out cold";
    }
    if guard.kind.row().captive {
        return "waiting to be led out";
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
            self.marks
                .iter()
                .filter(|mark| mark.at == pos)
                .map(|mark| self.describe_mark(mark.kind)),
        );
        match self.cell(pos) {
            Some(cell) if cell.tile.ground != Ground::Void => {
                lines.extend(self.describe_cell(pos, cell))
            }
            Some(_) if self.is_a_drop(pos) => lines.push(format!(
                "A drop to the ground, from the window: noise {}.",
                self.truth.rules().drop_noise
            )),
            Some(_) => lines.push("Nothing is there.".into()),
            None if self.objective.extras.contains(&pos) => {
                lines.push("The optional job is here.".into())
            }
            None if self.objective.targets.contains(&pos) => {
                lines.push("What you came for is here.".into())
            }
            None => lines.push("You have not seen this place.".into()),
        }
        lines
    }

    /// Whether it is the air outside a window that he knows of and could drop from.
    pub fn is_a_drop(&self, air: Pos) -> bool {
        let drops = |dir: Dir| {
            let window = air + dir.opposite();
            self.recall(window).is_some()
                && self.truth.setup().level.drop_from(window, dir, self.floors()).is_some()
        };
        self.floors().are_several() && Dir::CARDINAL.into_iter().any(drops)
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
            _ if guard.is_asleep() || guard.kind.row().captive => guard.doing.into(),
            alert => format!("{alert}, {}, facing {}", guard.doing, guard.facing),
        };
        let mut notices = String::from(if guard.sees_thief { " He sees you." } else { "" });
        if let Some(what) = self.mark_carried_by(guard.id) {
            notices += &format!(" He has {what} on him.");
        }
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
            Thing::Prize => {
                let site = self.truth.site();
                site.job_at(pos)
                    .map_or(&site.level().prize_name, |job| &site.jobs[job].what)
                    .clone()
            }
            thing if thing.is_stairs() => {
                format!(
                    "{} to {}",
                    thing.label(),
                    self.floor_name(self.floors().landing(pos)).unwrap_or("nowhere")
                )
            }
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
        let advice = self.advice_on(pos, tile.thing);
        let rest = [danger, &advice].into_iter().filter(|line| !line.is_empty());
        let first = capitalised(&first) + if cell.in_view { "." } else { " (remembered)." };
        std::iter::once(first).chain(rest.map(String::from)).collect()
    }

    /// What its kind of thing is for, unless the map has made this one special.
    fn advice_on(&self, pos: Pos, thing: Thing) -> String {
        let (site, level) = (self.truth.site(), self.truth.site().level());
        let mut own_keys = level.keys.iter().filter(|key| key.opens.contains(&pos));
        match (thing, level.key_lying_at(pos), own_keys.next()) {
            (Thing::Key, Some(number), _) => {
                format!("The {}. It opens only its own doors.", level.keys[number].label())
            }
            (Thing::IronDoor, _, Some(key)) => {
                format!("It cannot be picked. It takes the {}.", key.label())
            }
            (Thing::LockedDoor, _, Some(key)) => {
                format!("It takes the {}. {}", key.label(), thing.row().advice)
            }
            _ if thing == Thing::Lever || site.is_usable(pos) => "Walk into it to use it.".into(),
            _ => thing.row().advice.into(),
        }
    }

    pub(super) fn describe_mark(&self, kind: MarkKind) -> String {
        match kind {
            MarkKind::Heard(sound) => format!("You hear {} from here.", sound.row().heard_as),
            MarkKind::LastSeen { kind, facing, age, .. } => {
                format!("You last saw the {kind} here, facing {facing}, {} turns ago.", age + 1)
            }
            MarkKind::Suspected => "A guard thinks you may be here.".into(),
            MarkKind::Stirring => "Someone out of sight is about to come by here.".into(),
            MarkKind::Rattle => "Your rattle is clattering here.".into(),
            MarkKind::Sign => "A sign of your entry: put it back as it was.".into(),
            MarkKind::Clue(entry) => self
                .clues()
                .nth(entry)
                .map_or(String::new(), |clue| format!("Noted: \"{}\"", clue.text)),
        }
    }
}
