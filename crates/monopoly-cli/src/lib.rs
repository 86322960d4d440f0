//! Internal to the Monopoly programs: their shared flags and error display.
