//! How guards think.
