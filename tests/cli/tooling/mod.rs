//! The program as a Docker habit and as an installed tool.
