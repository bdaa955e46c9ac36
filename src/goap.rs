//! A goal-oriented action planner that knows no game.
