//! The table in a browser: a page for the host, for each player and for a shared screen.
//!
//! It turns forms into typed requests, and answers into pages. Who may do what, and who may see what, is decided in
//! `campaign`.

mod address;
mod api;
mod chronicle;
mod connections;
mod exchange;
mod fields;
mod form_kind;
mod guard;
mod hub;
mod letters;
mod limits;
mod line;
mod long_read;
mod news;
mod next_form;
mod pages;
mod place;
mod policy;
mod posted;
mod replies;
mod requests;
mod routes;
mod server;
mod site;
mod start;
mod upkeep;
mod watch;

pub(crate) use address::Reach;
pub(crate) use server::Server;
pub(crate) use site::Invitation;
pub(crate) use start::{Rematch, StartChoice, StartPage, Wanted};
