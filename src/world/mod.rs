//! The state of a heist, as plain data.
