//! Progress between heists.
