//! Generating and furnishing levels.
