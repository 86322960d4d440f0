//! Runs the Rust in the manual as doctests. The root package has no other code.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("strategies.md")]
struct Strategies;

#[cfg(doctest)]
#[doc = include_str!("learning.md")]
struct Learning;
