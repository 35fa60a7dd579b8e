//! The `ninefold` binary, as people and scripts use it.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod books;
mod common;
mod constraints;
mod convert;
mod input;
mod learning;
mod making;
mod pictures;
mod plain;
mod print;
mod reasoning;
mod saving;
mod setting;
mod solving;
mod streaming;
#[cfg(unix)]
mod terminal;
mod verifying;
mod workbooks_in;
mod workbooks_out;
mod worksheets;
