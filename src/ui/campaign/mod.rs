//! The screens round a heist.
