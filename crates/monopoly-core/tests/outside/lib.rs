//! The built-in bots, compiled as a crate of their own. Here `crate::View` and the rest are
//! `monopoly_core`'s public names, so this fails to build if a bot uses anything private.

#![allow(dead_code, unreachable_pub, unused_imports, reason = "compiling is the whole test")]

use monopoly_core::*;
use monopoly_text::spelling;
use strategy::master::Network;

#[path = "../../src/strategy"]
mod strategy {
    mod built_in;
    mod dos;
    mod expert;
    mod haggling;
    mod maker;
    mod manners;
    pub(crate) mod master;
    mod passive;
    mod profile;
}
