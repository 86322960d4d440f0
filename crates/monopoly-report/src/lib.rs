//! Internal to the Monopoly programs: results as tables, CSV, JSON and HTML.
