//! Finds a route that is never seen or heard.
