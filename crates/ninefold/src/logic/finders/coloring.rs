//! Two-state patterns: a web of pairs that can stand only one way or the other.

use super::forcing::{Inferences, Literal, Trail};
use super::one_digit::conjugate_pairs;
use crate::grid::{Candidate, Candidates, Cell, Cells};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Graph, Proof};
use crate::sorting::Sort;

/// Simple colouring on each web of one digit's pairs, then multi-colouring on each two webs.
pub(crate) fn coloring<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let mut tries = Vec::new();
    for digit in scan.layout.digits() {
        let mut webs: Vec<C> = Vec::new();
        for (_, a, b) in conjugate_pairs(scan, digit) {
            let pair = C::from(a) | b;
            let joined: C = webs.extract_if(.., |web| web.intersects(pair)).collect();
            webs.push(joined | pair);
        }
        for (&web, &other) in webs.iter().flat_map(|web| webs.iter().map(move |other| (web, other)))
        {
            let touch = web.iter().any(|cell| scan.layout.peers(cell).intersects(other));
            if touch && (web | other).len() > 2 {
                tries.extend(
                    web.first()
                        .map(|cell| (web != other, Candidate::new(cell, digit), web | other)),
                );
            }
        }
    }
    tries.sort_short_by_key(|&(is_multi, ..)| is_multi);
    let mut trails = [Trail::new(scan.board), Trail::new(scan.board)];
    let inferences = Inferences { cells: false, ..Inferences::STATIC };
    tries.into_iter().try_for_each(|(_, seed, cells)| {
        both_ways(
            scan,
            &mut trails,
            seed,
            Candidates::of(cells, seed.digit),
            inferences,
            Candidates::of(scan.board.empty(), seed.digit),
            visit,
        )
    })
}

/// Cells with the same two candidates, each seeing the next. Those an odd way apart differ.
pub(crate) fn remote_pair<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let (board, pairs) = (scan.board, scan.board.cells_with_options(2));
    let mut paths: Vec<(Cell, Cell, C)> = Vec::new();
    for start in pairs {
        let mut unvisited: C = pairs
            .iter()
            .filter(|&cell| cell != start && board.options(cell) == board.options(start))
            .collect();
        let (mut queue, mut next) = (vec![(start, C::from(start))], 0);
        while let Some(&(last, path)) = queue.get(next) {
            queue.extend(
                (unvisited & scan.layout.peers(last)).iter().map(|cell| (cell, path | cell)),
            );
            unvisited -= scan.layout.peers(last);
            if last > start && path.len() >= 4 && path.len() % 2 == 0 {
                paths.push((start, last, path));
            }
            next += 1;
        }
    }
    if paths.is_empty() {
        return GO_ON;
    }
    paths.sort_short_by_key(|(.., path)| path.len());
    let mut trails = [Trail::new(board), Trail::new(board)];
    for (start, end, path) in paths {
        let (digits, inferences) =
            (board.options(start), Inferences { houses: false, ..Inferences::STATIC });
        if let Some(seed) = digits.first().map(|digit| Candidate::new(start, digit)) {
            both_ways(
                scan,
                &mut trails,
                seed,
                Candidates::of(path, digits),
                inferences,
                Candidates::of(scan.layout.common_peers(C::from(start) | end) - path, digits),
                visit,
            )?;
        }
    }
    GO_ON
}

/// Follows `seed` on and off within the web, and removes those `targets` that both ways rule out.
fn both_ways<C: Cells>(
    scan: &Scan<'_, C>,
    trails: &mut [Trail<C>; 2],
    seed: Candidate,
    web: Candidates<C>,
    inferences: Inferences,
    targets: Candidates<C>,
    visit: Visit<'_, C>,
) -> Flow {
    let (board, layout) = (scan.board, scan.layout);
    let cases = [Literal::on(seed), Literal::off(seed)];
    let mut victims = targets;
    for (trail, case) in trails.iter_mut().zip(cases) {
        trail.assume(board, case);
        trail.ignore(*board.candidates() - web);
        trail.follow(layout, inferences);
        if trail.conflict.is_none() {
            victims = victims
                & trail
                    .ons
                    .iter()
                    .fold(Candidates::EMPTY, |all, &on| all | board.rivals(layout, on));
        }
    }
    // One way being impossible settles the web; the singles that follow do the rest.
    if trails.iter().any(|trail| trail.conflict.is_some()) {
        victims = victims & web;
    }
    let branch = |(trail, case): (&Trail<C>, Literal)| {
        let killer = |victim| {
            trail
                .ons
                .iter()
                .find(|&&on| board.rivals(layout, on).contains(victim))
                .map(|&on| Literal::on(on))
        };
        let goals: Vec<Literal> = (victims & *board.candidates())
            .iter()
            .filter(|_| trail.conflict.is_none())
            .filter_map(killer)
            .collect();
        // A remote pair is told to its far end, even if a nearer cell would do.
        let far_end = trail.ons.last().filter(|_| !inferences.houses).map(|&on| Literal::on(on));
        let goals = [goals, Vec::from_iter(far_end)].concat();
        trail.branch(layout, board, case, &goals)
    };
    scan.removing(
        victims,
        &|| {
            Proof::Graph(Graph {
                among: None,
                branches: trails.iter().zip(cases).map(branch).collect(),
            })
        },
        visit,
    )
}
