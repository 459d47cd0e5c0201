//! `serve`, tried over HTTP on loopback and in Chromium.
#![cfg(test)]

mod api;
// These two need Unix, to talk to Chromium.
#[cfg(unix)]
mod browser;
mod changes;
#[cfg(unix)]
mod chromium;
mod forms;
#[cfg(target_os = "linux")]
mod lan;
mod orders;
mod safety;
mod secrets;
mod server;
mod start;
#[cfg(unix)]
#[path = "../tools/mod.rs"]
mod tools;
