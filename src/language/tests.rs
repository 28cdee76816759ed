//! Tests of the languages.
