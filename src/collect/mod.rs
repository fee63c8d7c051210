//! Collectors do the I/O and judge nothing.
