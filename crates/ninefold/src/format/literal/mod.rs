//! JSON, and the literals of any programming language. `gather` finds one among other text, and
//! `walk` finds its puzzles. Values are views of the text, so a document takes no further memory.

mod gather;
mod grid;
mod object;
mod tokens;
mod value;
mod walk;

pub(super) use gather::{Literal, State};
pub(super) use value::Value;
pub(super) use walk::Walk;
