//! Hostile and broken input: limits, hangs, outages and secrets.
