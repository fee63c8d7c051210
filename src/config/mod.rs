//! What a team has decided: targets, severities, ignores and the baseline.
