//! Players that get only the view.
