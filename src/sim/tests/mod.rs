//! Behaviour, tested on drawn maps through the real loader.
