//! Tables, as a game uses them.

mod cases;
mod support;
