//! Finds faults of design: what loads and plays, but cannot be what the author meant.

mod guards;
mod idle;
mod thief;

use super::fault::{Fault, Faults, Severity};
use super::{Level, validate};

/// Every fault that shows without playing, errors first. See also [`Fault::starts_in_sight`].
pub fn check(level: &Level) -> Vec<Fault> {
    let mut faults = Faults::default();
    validate::playable(level, &mut faults);
    // Warnings are gathered apart, so that a hundred of them cannot crowd out an error.
    let mut warnings = Faults::default();
    if let Some(start) = level.start {
        thief::reach(level, start, &mut faults, &mut warnings);
    }
    guards::routes(level, &mut faults);
    idle::find(level, &mut warnings);
    for fault in warnings.list {
        faults.add(|| Fault { severity: Severity::Warning, ..fault });
    }
    faults.list
}
