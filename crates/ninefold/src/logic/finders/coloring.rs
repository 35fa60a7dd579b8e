//! Two-state patterns: a web of pairs that can stand only one way or the other.

use super::forcing::{Inferences, Literal, Trail};
use crate::grid::{Board, Candidate, Candidates, Cell, Cells, Digit, House, Layout};
use crate::logic::scan::{Flow, GO_ON, Scan, Visit};
use crate::proof::{Graph, Proof, Step};
use crate::sorting::Sort;

/// How the colours of one digit's places rule some of them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// The first colour sees itself.
    Wrap,
    /// The victims see both colours.
    Trap,
    /// The first colour sees both colours of a second web.
    SeesBoth,
    /// The first colour sees the third, and the victims see the second and the fourth.
    Bridge,
}

/// The two colours of a web of pairs, those of a second web if it takes one, and what they show.
pub(crate) struct Coloring<C> {
    pub argument: Argument,
    pub colors: [C; 4],
    victims: C,
}

/// The webs that the pairs among a digit's `places` form, each in both orders of its colours.
fn webs<C: Cells>(layout: &Layout, places: C) -> Vec<[C; 2]> {
    let mut webs: Vec<[C; 2]> = Vec::new();
    for house in layout.houses() {
        let Some([a, b]) = (places & layout.cells_of(house)).pair() else { continue };
        let mut joined = [C::from(a), C::from(b)];
        for web in webs.extract_if(.., |web| (web[0] | web[1]).intersects(C::from(a) | b)) {
            let turn = usize::from(web[1].contains(a) || web[0].contains(b));
            joined = [joined[0] | web[turn], joined[1] | web[1 - turn]];
        }
        webs.push(joined);
    }
    webs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect()
}

/// All that colouring shows of a digit's `places`, by one web and then by two.
fn colorings<C: Cells>(layout: &Layout, places: C) -> Vec<Coloring<C>> {
    let seen = |color: C| color.iter().fold(C::EMPTY, |all, cell| all | layout.peers(cell));
    let (webs, mut found) = (webs(layout, places), Vec::new());
    let mut add = |argument, colors, victims: C| {
        found.extend((!victims.is_empty()).then_some(Coloring { argument, colors, victims }));
    };
    // A lone pair shows no more than pointing does.
    for &[a, b] in webs.iter().filter(|web| (web[0] | web[1]).len() > 2) {
        let colors = [a, b, C::EMPTY, C::EMPTY];
        if seen(a).intersects(a) {
            add(Argument::Wrap, colors, a);
        } else if a.first() > b.first() && !seen(b).intersects(b) {
            add(Argument::Trap, colors, places & seen(a) & seen(b));
        }
    }
    for &[a, b] in &webs {
        let in_sight = seen(a);
        for &[c, d] in webs.iter().filter(|it| it[0].intersects(in_sight - a - b)) {
            if d.intersects(in_sight) {
                add(Argument::SeesBoth, [a, b, c, d], a);
            } else {
                add(Argument::Bridge, [a, b, c, d], (places & seen(b) & seen(d)) - a - b - c - d);
            }
        }
    }
    found
}

/// The colouring that a step shows on a board, and its digit.
pub(crate) fn coloring_of<C: Cells>(
    step: &Step,
    layout: &Layout,
    board: &Board<C>,
) -> Option<(Coloring<C>, Digit)> {
    let Proof::Graph(graph) = &step.proof else { return None };
    let seed = graph.branches.first()?.first()?.claim.candidates().iter().next()?;
    let removed: C = step.remove.iter().map(|it| it.cell).collect();
    let fits = |it: &Coloring<C>| {
        removed.is_subset(it.victims) && (it.colors[0] | it.colors[1]).contains(seed.cell)
    };
    Some((colorings(layout, board.places(seed.digit)).into_iter().find(fits)?, seed.digit))
}

/// A colouring's digit in the whole of each house whose two places it colours.
pub(crate) fn pairs_behind<C: Cells>(
    step: &Step,
    layout: &Layout,
    board: &Board<C>,
) -> Candidates<C> {
    let Some((Coloring { colors, .. }, digit)) = coloring_of(step, layout, board) else {
        return Candidates::EMPTY;
    };
    let colored: C = colors.into_iter().collect();
    let is_pair = |&house: &House| {
        let places = board.places(digit) & layout.cells_of(house);
        places.len() == 2 && places.is_subset(colored)
    };
    Candidates::of(layout.cells_of_all(layout.houses().iter().filter(is_pair).collect()), digit)
}

/// Simple colouring on each digit, then multi-colouring.
pub(crate) fn coloring<C: Cells>(scan: &Scan<'_, C>, visit: Visit<'_, C>) -> Flow {
    let mut tries = Vec::new();
    for digit in scan.layout.digits() {
        let found = colorings(scan.layout, scan.board.places(digit));
        tries.extend(found.into_iter().map(|coloring| (digit, coloring)));
    }
    tries.sort_long_by_key(|(_, coloring)| !coloring.colors[2].is_empty());
    let mut trails = [Trail::new(scan.board), Trail::new(scan.board)];
    let inferences = Inferences { cells: false, ..Inferences::STATIC };
    for (digit, Coloring { colors, victims, .. }) in tries {
        let Some(seed) = colors[0].first().map(|cell| Candidate::new(cell, digit)) else {
            continue;
        };
        let [web, victims] =
            [colors.into_iter().collect(), victims].map(|cells: C| Candidates::of(cells, digit));
        both_ways(scan, &mut trails, seed, web, inferences, victims, visit)?;
    }
    GO_ON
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
