//! Stepping through a long proof.

use ninefold::internal::{ProofCursor, ProofLine};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Answer, answer, given, parse};

/// A proof, and a reader's place in it.
#[derive(Debug, Deserialize, Tsify)]
pub struct Following {
    lines: Vec<ProofLine>,
    #[tsify(optional)]
    cursor: Option<ProofCursor>,
}

/// A place in a proof, and the indices of the lines that can be seen from there.
#[derive(Debug, Serialize, Tsify)]
pub struct ProofView {
    cursor: ProofCursor,
    in_view: Vec<usize>,
    /// Those of them whose nested proofs are folded.
    folded: Vec<usize>,
}

/// Goes to a line by its index, or makes a move of [`ProofCursor`] by its name.
#[wasm_bindgen]
pub fn follow(proof: Ts<Following>, to: &str) -> Answer<ProofView> {
    let Following { lines, cursor } = given(proof)?;
    let mut cursor = cursor.unwrap_or_default();
    match to {
        "forward" => cursor.forward(&lines),
        "back" => cursor.back(&lines),
        "fold" => cursor.fold(&lines),
        "unfold" => cursor.unfold(&lines),
        "toggle" => cursor.toggle(&lines),
        "overview" => cursor.go_to(&lines, None),
        index => cursor.go_to(&lines, Some(parse(index)?)),
    }
    let in_view = cursor.in_view(&lines);
    let is_folded = |&index: &usize| cursor.is_open(&lines, index) == Some(false);
    let folded = in_view.iter().copied().filter(is_folded).collect();
    answer(ProofView { cursor, in_view, folded })
}
