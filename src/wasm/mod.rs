//! The only code that knows JavaScript. `www/engine` wraps it, and nothing here is public API.

mod convert;
mod game;
mod universe;
