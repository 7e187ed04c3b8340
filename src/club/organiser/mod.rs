//! What an organiser does to results.
