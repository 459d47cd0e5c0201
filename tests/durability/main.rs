//! The store's promise, tried on the real binary: an acknowledged move is never lost, and damage is never silent.
//!
//! `ESCAVE_LONG=1 cargo test --release --test durability -- --nocapture` runs it at length and prints the counts.
#![cfg(test)]

mod damage;
// These need Unix's permissions and its limit on a file's size.
#[cfg(unix)]
mod disks;
mod kills;
mod scripts;
// These need strace.
#[cfg(target_os = "linux")]
mod steps;
mod table;
#[cfg(target_os = "linux")]
#[path = "../tools/mod.rs"]
mod tools;
mod writers;
