//! The local score table.
