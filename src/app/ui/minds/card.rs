//! One guard's mind in words, layer by layer.

use super::chart::{self, ORDER};
use super::{alert_style, place, words};
use crate::app::ui::widgets::{Spans, wrap};
use crate::app::ui::{Style, Theme};
use crate::content::Thing;
use crate::engine::view::Mind;
use crate::engine::world::{Executor, Fact, FactKind, Note, World};

const LABEL_WIDTH: usize = 6;
/// With fewer rows than this, only the strongest desires are listed.
const ROOMY: i32 = 20;

pub fn lines(theme: &Theme, mind: &Mind, world: &World, width: i32, height: i32) -> Vec<Spans> {
    let card = Card { theme, mind, width };
    let roomy = height >= ROOMY;
    let sections = [
        card.alertness(),
        card.desires(if roomy { usize::MAX } else { 3 }),
        card.plan(world),
        card.order(),
        card.beliefs(world.turn),
    ];
    let sections: Vec<Vec<Spans>> = sections.into_iter().chain(card.picture()).collect();
    sections.join(&[Spans::default()][..usize::from(roomy)])
}

struct Card<'a> {
    theme: &'a Theme,
    mind: &'a Mind,
    width: i32,
}

impl Card<'_> {
    fn label(&self, label: &str) -> Spans {
        Spans::new(format!("{label:<LABEL_WIDTH$}"), self.theme.dim)
    }

    /// Text that is wrapped beside its label.
    fn entry(&self, label: &str, text: &str, style: Style) -> Vec<Spans> {
        let labels = std::iter::once(label).chain(std::iter::repeat(""));
        let rows = wrap(text, self.width - LABEL_WIDTH as i32);
        labels.zip(rows).map(|(label, row)| self.label(label).and(row, style)).collect()
    }

    /// A name, a bar and a number from 0 to 100.
    fn gauge(&self, label: &str, name: &str, value: i32, style: Style) -> Spans {
        let named = self.label(label).and(format!("{name:<16}"), style);
        let bar = (self.width - named.width() - 4).max(0);
        named.meter(self.theme, bar, value, 100, style).and(format!("{value:>4}"), style)
    }

    fn alertness(&self) -> Vec<Spans> {
        let (theme, mind) = (self.theme, self.mind);
        let (state, suspicion) = (mind.alertness.state, mind.alertness.suspicion.into());
        let name = Spans::new(format!("{} {}", mind.kind, mind.id), theme.title);
        let mut lines = vec![
            name.and(format!(" at {}", place(mind.at)), theme.dim),
            self.gauge("alert", &state.to_string(), suspicion, alert_style(theme, state)),
        ];
        let felt = mind.feelings.iter().filter(|&&(name, much)| much > 0 && name != "suspicious");
        let felt: Vec<_> = felt.map(|(name, much)| format!("{name}\u{a0}{much}")).collect();
        lines.extend(self.entry("feels", &felt.join(", "), theme.text));
        lines
    }

    /// The goal that he is following has a pointer.
    fn desires(&self, most: usize) -> Vec<Spans> {
        let (theme, mind) = (self.theme, self.mind);
        let wanted = mind.desires.iter().enumerate();
        let shown = wanted.filter(|&(rank, &(goal, desire))| {
            goal == mind.task.goal || (desire > 0 && rank < most)
        });
        let line = |(row, (_, &(goal, desire)))| {
            let (pointer, style) =
                if goal == mind.task.goal { (" ‹", theme.gold) } else { ("", theme.dim) };
            self.gauge(if row == 0 { "wants" } else { "" }, &(words(goal) + pointer), desire, style)
        };
        shown.enumerate().map(line).collect()
    }

    fn plan(&self, world: &World) -> Vec<Spans> {
        let (theme, mind) = (self.theme, self.mind);
        let actions: Vec<_> = mind.plan.iter().map(|step| words(step.action)).collect();
        let mut lines = if actions.is_empty() {
            self.entry("plan", "none", theme.dim)
        } else {
            self.entry("plan", &actions.join(" →\u{a0}"), theme.bright)
        };
        let left = |until: u32| match until.saturating_sub(world.turn) {
            0 => String::new(),
            turns => format!(", {turns} to go"),
        };
        let detail = match (&world.guards[mind.id].executor, mind.path.last()) {
            (Executor::Goto { .. }, Some(&end)) => {
                format!(" {}, {} to go", place(end), mind.path.len())
            }
            (Executor::Goto { .. }, None) => String::new(),
            (&Executor::Animate { until }, _) => left(until),
            (&Executor::UseSmartObject { at, until }, _) => {
                format!(" {}{}", place(at), left(until))
            }
        };
        lines.extend(self.entry("state", &format!("{}{detail}", mind.executor), theme.text));
        lines
    }

    fn order(&self) -> Vec<Spans> {
        let (theme, mind) = (self.theme, self.mind);
        let mut lines = match mind.order {
            None => self.entry("order", "none", theme.dim),
            Some(order) => {
                let result = match order.succeeded {
                    Some(true) => ", done",
                    Some(false) => ", failed",
                    None => "",
                };
                let (behaviour, role) = (words(order.behaviour), words(order.role));
                let text = format!("{behaviour}: {role} {ORDER}{}{result}", place(order.at));
                self.entry("order", &text, theme.good)
            }
        };
        if let [leader, mates @ ..] = &mind.squad[..] {
            let mates: String = mates.iter().map(|mate| format!(" {mate}")).collect();
            lines.extend(self.entry("squad", &format!("{leader} leads{mates}"), theme.text));
        }
        lines
    }

    /// How he believes the house to differ from the way it should be.
    fn picture(&self) -> Option<Vec<Spans>> {
        let note = |note: &Note| {
            let thing =
                if note.thing == Thing::Nothing { "gone".into() } else { note.thing.label() };
            format!("{thing}\u{a0}{}", place(note.at))
        };
        let notes: Vec<String> = self.mind.beliefs.notes().iter().map(note).collect();
        (!notes.is_empty()).then(|| self.entry("house", &notes.join("; "), self.theme.text))
    }

    /// Each has the letter that marks its place on the map.
    fn beliefs(&self, now: u32) -> Vec<Spans> {
        let theme = self.theme;
        if self.mind.facts.is_empty() {
            return self.entry("knows", "nothing amiss", theme.dim);
        }
        let what = (self.width - 17).max(0) as usize;
        let heading = format!("{:<start$}how    age sure", "knows", start = what + 2);
        let line = |(letter, fact): (char, &Fact)| {
            let style = if fact.settled { theme.dim } else { theme.text };
            let (age, sure) = (fact.age(now).min(999), fact.confidence(now));
            Spans::new(letter, chart::belief_style(theme, fact))
                .and(format!(" {:<what$}", subject(fact.kind)), style)
                .and(format!("{:<7}{age:>3}{sure:>5}", fact.source.to_string()), theme.dim)
        };
        let facts = chart::lettered(self.mind).map(line);
        std::iter::once(Spans::new(heading, theme.dim)).chain(facts).collect()
    }
}

fn subject(kind: FactKind) -> String {
    match kind {
        FactKind::UsedHidingPlace => "used hideout".into(),
        FactKind::StoppedMachine => "idle machine".into(),
        kind => words(kind),
    }
}
