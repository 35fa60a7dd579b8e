//! Reads the cells of a grid that has been found.

mod author;
mod choice;
mod close_up;
mod edges;
mod glyph;
mod handwriting;
mod ink;
mod lettering;
mod network;
mod patch;
mod sight;
mod symmetry;

use choice::{Choice, Chooser};
use edges::{Boxes, Edges};
use network::Guess;
use ninefold::{Layout, Rules, Solution};
use sight::Sight;

use crate::geometry::{best_by, point};
use crate::mesh::Mesh;
use crate::{Content, Doubt, Image, Reading, Scan, ScanError, Warning};

/// A grid has cages or lines if the model sees them with this probability in so many cells.
const MARKED: [(f32, usize); 2] = [(0.8, 4), (0.98, 2)];
/// Any sound reading is better than one that is not.
const UNSOUND_COST: f32 = 100.0;
/// What a way of parting the digits costs, for each that is likelier.
const PARTING_COST: f32 = 4.0;

/// None if the cells do not hold what a Sudoku's do.
pub fn read(image: &Image, mesh: &Mesh, rules: Rules) -> Result<Option<Scan>, ScanError> {
    let mesh = patch::upright(image, mesh);
    let (size, guesses) = (mesh.cols, patch::guesses(image, &mesh));
    let marked = |least: f32| guesses.iter().filter(|guess| guess.marked > least).count();
    let is_marked = MARKED.iter().any(|&(least, cells)| marked(least) >= cells);
    let (mut sights, is_screen) = sight::sights(image, &mesh, &guesses);
    if !is_legible(&guesses, &sights, is_marked) {
        return Ok(None);
    }
    handwriting::weigh(&mut sights);
    if !is_screen {
        symmetry::expect_digits(&mut sights);
    }
    let edges = Edges::of(image, &mesh);
    let is_hidden = doubt_hidden(&mut sights, image, &mesh, &edges);
    let boxes = edges.boxes();
    let rules = if boxes == Boxes::Tall { rules.and(Rules::TALL_BOXES) } else { rules };
    let layout = Layout::new(size, rules)?;

    let partings = author::partings(&sights, is_screen);
    let choices = partings.iter().map(|entered| Chooser::new(&layout, &sights, entered).choose());
    let Some(Choice { mut cells, solution, .. }) = best_choice(choices) else { return Ok(None) };

    let is_unsound = solution.is_none();
    // A cage's sum looks like a note.
    let are_notes_partial =
        solution.map_or(is_marked, |it| are_notes_partial(&cells, &layout, &it));
    let mut has_lost_notes = false;
    for reading in cells.iter_mut().filter(|_| are_notes_partial) {
        if let Content::Notes(_) = reading.content {
            (*reading, has_lost_notes) = (Reading { content: Content::Empty, doubt: None }, true);
        }
    }
    let warnings = [
        (Warning::Hidden, is_hidden),
        (Warning::Marks, is_marked),
        (Warning::Regions, boxes == Boxes::Irregular && is_unsound),
        (Warning::Unsound, is_unsound),
        (Warning::PartialNotes, has_lost_notes && !is_marked),
    ];
    let warnings = warnings.into_iter().filter_map(|(warning, is_due)| is_due.then_some(warning));
    Ok(Some(Scan { size, rules, cells, warnings: warnings.collect(), mesh, picture: image.size() }))
}

/// Marks the cells that seem empty because they cannot be seen, and tells whether there are any.
fn doubt_hidden(sights: &mut [Sight], image: &Image, mesh: &Mesh, edges: &Edges) -> bool {
    let is_hidden = |&cell: &usize| {
        let centre = point((cell % mesh.cols) as f32 + 0.5, (cell / mesh.cols) as f32 + 0.5);
        let is_outside = image.beyond(mesh.locate(centre)) > 0.0;
        sights[cell].likeliest().is_none() && (is_outside || edges.is_hidden(cell))
    };
    let hidden = Vec::from_iter((0..sights.len()).filter(is_hidden));
    hidden.iter().for_each(|&cell| sights[cell].is_obscure = true);
    // With givens missing, many that are made up would give one solution.
    for sight in sights.iter_mut().filter(|sight| !hidden.is_empty() && sight.chances[0] > 0.5) {
        sight.is_obscure |= sight.chances[0] < 0.85;
        sight.set_digit_chance(0.0);
    }
    !hidden.is_empty()
}

fn is_legible(guesses: &[Guess], sights: &[Sight], is_marked: bool) -> bool {
    let digits = sights.iter().filter(|sight| sight.likeliest().is_some()).count();
    let strange: f32 = guesses.iter().map(|guess| guess.strange(sights.len().isqrt())).sum();
    (digits >= sights.len() / 8 || is_marked) && strange < 1.0 + 0.25 * digits as f32
}

/// Of the choices for each way of parting the digits. Where a later one wins, the rules have
/// overruled the looks of each cell in which it differs from the first.
fn best_choice(mut choices: impl Iterator<Item = Choice>) -> Option<Choice> {
    let first = choices.next()?;
    if first.solution.is_some() && first.cost < PARTING_COST {
        return Some(first);
    }
    let looks = Vec::from_iter(first.cells.iter().map(|reading| reading.content));
    let merit = |(rank, choice): &(usize, Choice)| {
        let cost = if choice.solution.is_some() { choice.cost } else { UNSOUND_COST };
        -(cost + PARTING_COST * *rank as f32)
    };
    let (_, mut best) = best_by([first].into_iter().chain(choices).enumerate(), merit)?;
    for (reading, seen) in best.cells.iter_mut().zip(looks) {
        if reading.content != seen {
            reading.doubt.get_or_insert(Doubt::Corrected { seen });
        }
    }
    Some(best)
}

/// A cell's notes count as all its candidates. Where many lack the answer, the player has noted
/// only some digits, and they must rule nothing out.
fn are_notes_partial(cells: &[Reading], layout: &Layout, solution: &Solution) -> bool {
    let noted =
        layout.cells().iter().zip(cells).filter_map(|(cell, reading)| match reading.content {
            Content::Notes(notes) => Some(notes.contains(solution.digit(cell)?)),
            _ => None,
        });
    let (full, lacking): (Vec<bool>, Vec<bool>) = noted.partition(|&has_answer| has_answer);
    lacking.len() > 2 && 4 * lacking.len() > full.len()
}
