//! Where a player's files go.
