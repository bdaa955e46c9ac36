//! Small parts that screens are made of. Each keeps its own state, and is drawn and handled by
//! the screen that owns it.

mod dialog;
mod field;
mod hints;
mod line;
mod list;
mod pager;
mod wrap;

pub use dialog::Dialog;
pub use field::TextField;
pub use hints::{hints, meter};
pub use line::Spans;
pub use list::List;
pub use pager::Pager;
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
