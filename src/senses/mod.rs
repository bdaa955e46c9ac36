//! Light, sight and sound, as pure functions.
