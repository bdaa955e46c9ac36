//! A day of the calendar. Whoever has a clock makes one; this module has none.

use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A UTC date, written and stored as `2027-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Date(civil::Date);

impl Date {
    /// A time beyond the calendar gives its last day.
    pub fn from_unix_seconds(seconds: u64) -> Date {
        let time = Timestamp::from_second(seconds.try_into().unwrap_or(i64::MAX));
        Date(Offset::UTC.to_datetime(time.unwrap_or(Timestamp::MAX)).date())
    }

    /// The digits as one number, such as 20270309.
    pub fn number(self) -> u64 {
        let Date(date) = self;
        date.year().max(0) as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
    }
}

impl Default for Date {
    fn default() -> Date {
        Date::from_unix_seconds(0)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{from_value, json};

    #[test]
    fn the_day_turns_at_midnight_and_leap_years_are_kept() {
        let known = [
            (0, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (1_798_761_599, "2026-12-31"),
            (1_798_761_600, "2027-01-01"),
            (4_107_542_400, "2100-03-01"),
            (u64::MAX, "9999-12-30"),
        ];
        for (seconds, text) in known {
            let date = Date::from_unix_seconds(seconds);
            assert_eq!((date.to_string(), json!(date)), (text.into(), json!(text)));
            assert_eq!(from_value::<Date>(json!(text)).unwrap(), date);
        }
    }

    #[test]
    fn a_day_that_never_was_is_refused() {
        for text in ["2027-02-29", "2027-13-01", "2027-01", ""] {
            assert!(from_value::<Date>(json!(text)).is_err(), "{text}");
        }
    }
}
