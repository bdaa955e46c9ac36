//! The title menu.
