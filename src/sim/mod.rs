//! Playing a heist.
