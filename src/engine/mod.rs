pub mod board;
pub mod hashlife;
