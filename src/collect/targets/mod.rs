//! Other machines, from saved profiles and the inventories of a fleet.
