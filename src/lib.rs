//! Holds the examples and tests that span the workspace.
