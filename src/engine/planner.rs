//! A goal-oriented action planner that knows no game: A* over states of 64 true-or-false facts.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Facts that are to be true and facts that are to be false, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub on: u64,
    pub off: u64,
}

impl Facts {
    pub const fn on(on: u64) -> Facts {
        Facts { on, off: 0 }
    }

    pub const fn and_off(self, off: u64) -> Facts {
        Facts { on: self.on, off: off & !self.on }
    }

    fn unmet(self, state: u64) -> u64 {
        self.on & !state | self.off & state
    }

    fn shared(self, other: Facts) -> u64 {
        self.on & other.on | self.off & other.off
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Operator {
    pub needs: Facts,
    pub gives: Facts,
}

impl Operator {
    fn apply(self, state: u64) -> Option<u64> {
        (self.needs.unmet(state) == 0).then_some(state & !self.gives.off | self.gives.on)
    }
}

struct PlanState {
    state: u64,
    cost: u32,
    /// The node before and the operator that led here.
    via: Option<(usize, usize)>,
}

/// The cheapest sequence of operators, by index, that meets `goal`.
///
/// `price` is an operator's procedural check and situational cost. It is asked at most once for
/// each, and only for those that could matter to the goal.
pub fn plan(
    start: u64,
    goal: Facts,
    operators: &[Operator],
    price: impl FnMut(usize) -> Option<u32>,
    max_nodes: u32,
) -> Option<Vec<usize>> {
    let usable = relevant(goal, operators, price);
    let goal_facts: Vec<u64> =
        (0..64).map(|bit| 1 << bit).filter(|fact| (goal.on | goal.off) & fact != 0).collect();
    // Counting unmet facts overestimates when one operator meets several. The dearest one does not.
    let estimate = |state: u64| {
        let unmet = goal_facts.iter().copied().filter(|fact| goal.unmet(state) & fact != 0);
        unmet.map(|fact| cheapest_for(fact, goal, operators, &usable)).max().unwrap_or(0)
    };
    let mut nodes = vec![PlanState { state: start, cost: 0, via: None }];
    let mut open = BinaryHeap::from([Reverse((0, 0))]);
    let mut closed = Vec::new();
    while let Some(Reverse((_, index))) = open.pop() {
        let PlanState { state, cost, .. } = nodes[index];
        if goal.unmet(state) == 0 {
            let trail = std::iter::successors(nodes[index].via, |&(before, _)| nodes[before].via);
            let mut steps: Vec<usize> = trail.map(|(_, operator)| operator).collect();
            steps.reverse();
            return Some(steps);
        }
        if closed.contains(&state) {
            continue;
        }
        if closed.len() >= max_nodes as usize {
            break;
        }
        closed.push(state);
        for &(operator, price) in &usable {
            if let Some(next) = operators[operator].apply(state).filter(|s| !closed.contains(s)) {
                let cost = cost.saturating_add(price);
                open.push(Reverse((cost.saturating_add(estimate(next)), nodes.len())));
                nodes.push(PlanState { state: next, cost, via: Some((index, operator)) });
            }
        }
    }
    None
}

/// The operators that give what the goal needs, or what one of those needs, and their prices.
fn relevant(
    goal: Facts,
    operators: &[Operator],
    mut price: impl FnMut(usize) -> Option<u32>,
) -> Vec<(usize, u32)> {
    let mut asked = vec![false; operators.len()];
    let mut usable = Vec::new();
    let mut wanted = goal;
    loop {
        let before = wanted;
        for (index, operator) in operators.iter().enumerate() {
            if operator.gives.shared(wanted) != 0
                && !std::mem::replace(&mut asked[index], true)
                && let Some(price) = price(index)
            {
                usable.push((index, price));
                wanted.on |= operator.needs.on;
                wanted.off |= operator.needs.off;
            }
        }
        if wanted == before {
            return usable;
        }
    }
}

fn cheapest_for(fact: u64, goal: Facts, operators: &[Operator], usable: &[(usize, u32)]) -> u32 {
    let giving =
        usable.iter().filter(|(index, _)| operators[*index].gives.shared(goal) & fact != 0);
    giving.map(|&(_, price)| price).min().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    fn giving(on: u64) -> Operator {
        Operator { needs: Facts::default(), gives: Facts::on(on) }
    }

    #[test]
    fn one_action_that_meets_several_facts_beats_cheaper_single_ones() {
        let unlock = giving(0b1_0000);
        let all = Operator { needs: Facts::on(0b1_0000), gives: Facts::on(0b1111) };
        let operators = [giving(1), giving(2), giving(4), giving(8), unlock, all];
        let found = plan(0, Facts::on(0b1111), &operators, |_| Some(1), 100);
        assert_eq!(found, Some(vec![4, 5]));
    }

    #[test]
    fn a_failed_check_rules_an_action_out_and_the_node_limit_ends_a_search() {
        let operators = [giving(3), giving(1), giving(2)];
        let price = |index| (index != 0).then_some(1);
        assert_eq!(plan(0, Facts::on(3), &operators, price, 100), Some(vec![1, 2]));
        assert_eq!(plan(0, Facts::on(3), &operators, price, 1), None);
    }

    /// Relaxes every operator from every state until nothing improves.
    fn exhaustive(start: u64, goal: Facts, operators: &[Operator], prices: &[u32]) -> Option<u32> {
        let mut best = [u32::MAX; 128];
        best[start as usize] = 0;
        loop {
            let before = best;
            for state in (0..128).filter(|&state| before[state] < u32::MAX) {
                for (operator, price) in operators.iter().zip(prices) {
                    if let Some(next) = operator.apply(state as u64) {
                        best[next as usize] = best[next as usize].min(before[state] + price);
                    }
                }
            }
            if best == before {
                let met = (0..128).filter(|&state| goal.unmet(state) == 0);
                return met.map(|state| best[state as usize]).min().filter(|&cost| cost < u32::MAX);
            }
        }
    }

    #[test]
    fn plans_are_as_cheap_as_exhaustive_search_finds() {
        let mut long_plans = 0;
        for seed in 0..1000 {
            let mut rng = Rng::stream(seed, "domain");
            let mut bits = || (rng.below(128) & rng.below(128)) as u64;
            let mut facts = || Facts::on(bits()).and_off(bits() & bits());
            let goal = facts();
            let operators: Vec<_> =
                (0..14).map(|_| Operator { needs: facts(), gives: facts() }).collect();
            let start = bits();
            let prices: Vec<u32> = (0..14).map(|_| rng.below(9) as u32).collect();
            let found = plan(start, goal, &operators, |index| Some(prices[index]), 1000);
            let cost = found.as_ref().map(|steps| steps.iter().map(|&step| prices[step]).sum());
            assert_eq!(cost, exhaustive(start, goal, &operators, &prices), "seed {seed}");
            if let Some(steps) = found {
                let end = steps.iter().try_fold(start, |state, &step| operators[step].apply(state));
                assert_eq!(end.map(|state| goal.unmet(state)), Some(0));
                long_plans += usize::from(steps.len() >= 3);
            }
        }
        assert!(long_plans > 50);
    }
}
