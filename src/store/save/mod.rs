//! Saves, which are also replays.
