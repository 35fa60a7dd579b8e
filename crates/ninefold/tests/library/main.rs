//! The library, through its public API.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod bytes;
mod canonical;
mod cases;
mod common;
mod composing;
mod constraint_formats;
mod constraints;
mod explaining;
mod generating;
mod judging;
mod large_grids;
mod limits;
mod mutations;
mod packed;
mod round_trip;
mod setting;
mod sizes;
mod slips;
mod verifying;
