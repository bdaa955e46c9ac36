//! Small parts that screens are made of. Each keeps its own state, and is drawn and handled by
//! the screen that owns it.

mod dialog;
mod field;
mod hints;
mod list;
mod pager;
mod spans;
mod wrap;

pub use dialog::Dialog;
pub use field::TextField;
pub use hints::{hints, keys_row};
pub use list::List;
pub use pager::Pager;
pub use spans::Spans;
pub use wrap::wrap;

/// What a widget made of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    /// It has no use for that input.
    Ignored,
    /// It took the input, and is not finished.
    Busy,
    Chosen(T),
    /// Esc.
    Cancelled,
}

impl<T> Answer<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Answer::Ignored => Answer::Ignored,
            Answer::Busy => Answer::Busy,
            Answer::Chosen(choice) => Answer::Chosen(change(choice)),
            Answer::Cancelled => Answer::Cancelled,
        }
    }

    /// Closes the popup that gave this answer, if it is finished, and gives what was chosen.
    pub fn close<W>(self, popup: &mut Option<W>) -> Option<T> {
        if matches!(self, Answer::Chosen(_) | Answer::Cancelled) {
            *popup = None;
        }
        if let Answer::Chosen(choice) = self { Some(choice) } else { None }
    }
}
