//! `serve`, tried over HTTP on loopback and in Chromium.
#![cfg(test)]

mod api;
// These two need Unix, to talk to Chromium.
#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod chromium;
mod forms;
mod orders;
mod safety;
mod secrets;
mod server;
mod start;
#[cfg(unix)]
#[path = "../tools/mod.rs"]
mod tools;
