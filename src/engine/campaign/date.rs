//! A day of the calendar. Whoever has a clock makes one; this module has none.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A UTC date, written and stored as `2027-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    const EPOCH: Date = Date { year: 1970, month: 1, day: 1 };
    const LAST_YEAR: u16 = 9999;

    pub fn from_unix_seconds(seconds: u64) -> Date {
        let (mut date, mut days) = (Date::EPOCH, seconds / 86_400);
        while days >= u64::from(date.month_length()) && date.year < Date::LAST_YEAR {
            days -= u64::from(date.month_length());
            date.year += u16::from(date.month == 12);
            date.month = date.month % 12 + 1;
        }
        Date { day: 1 + days.min(30) as u8, ..date }
    }

    fn month_length(self) -> u8 {
        let divides = |years| self.year.is_multiple_of(years);
        match self.month {
            2 => 28 + u8::from(divides(4) && (!divides(100) || divides(400))),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// The digits as one number, such as 20270309.
    pub fn number(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }
}

impl Default for Date {
    fn default() -> Date {
        Date::EPOCH
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Date, Self::Error> {
        let parse = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Some(Date {
                year: year.parse().ok()?,
                month: month.parse().ok()?,
                day: day.parse().ok()?,
            })
        };
        let exists = |date: &Date| {
            (1..=12).contains(&date.month) && (1..=date.month_length()).contains(&date.day)
        };
        parse().filter(exists).ok_or("a date must be written like 2027-03-09")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_turns_at_midnight_and_leap_years_are_kept() {
        let known = [
            (0, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (1_798_761_599, "2026-12-31"),
            (1_798_761_600, "2027-01-01"),
            (4_107_542_400, "2100-03-01"),
            (u64::MAX, "9999-01-31"),
        ];
        for (seconds, text) in known {
            let date = Date::from_unix_seconds(seconds);
            assert_eq!(date.to_string(), text);
            assert_eq!(Date::try_from(text.to_string()), Ok(date));
        }
    }

    #[test]
    fn a_day_that_never_was_is_refused() {
        for text in ["2027-02-29", "2027-13-01", "2027-01", ""] {
            assert!(Date::try_from(text.to_string()).is_err(), "{text}");
        }
    }
}
