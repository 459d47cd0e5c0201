//! `serve`, tried over HTTP on loopback and in Chromium.
#![cfg(test)]

mod api;
// Talking to Chromium needs Unix.
#[cfg(unix)]
mod browser;
mod changes;
#[cfg(unix)]
mod chromium;
mod chronicle;
mod desk;
mod duel;
mod forms;
#[cfg(target_os = "linux")]
mod lan;
mod orders;
mod page;
#[cfg(unix)]
mod phone;
#[cfg(unix)]
mod pointer;
mod posts;
mod safety;
mod secrets;
mod server;
mod start;
mod talk;
#[cfg(unix)]
#[path = "../tools/mod.rs"]
mod tools;
