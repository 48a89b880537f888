//! Everything that needs no window, in one binary.
