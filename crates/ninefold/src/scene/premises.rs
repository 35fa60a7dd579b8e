//! Steps that rest on a cage, another constraint or the rule of 45.

use super::combinations::{combinations, spelled};
use super::sums::{self, Arithmetic};
use super::words::{and, cannot_be, capital, left_with, or};
use super::{Part, Scene, StepContext};
use crate::constraint::{Lowered, Outlook, Piece, Table};
use crate::grid::{Candidate, Candidates, Cell, CellSet, DigitSet, Layout};
use crate::logic::finders::constraints::{clash_with, ways_behind};
use crate::logic::narrowing::{Grain, Options, Way};
use crate::proof::{Premise, Set, Technique};

/// With more ways than this, they are not listed.
pub(super) const MOST_LISTED: usize = 6;

/// A premise in the position that it is told in.
#[derive(Clone, Copy)]
pub(super) struct Told<'a> {
    pub layout: &'a Layout,
    pub options: &'a Options,
    pub premise: &'a Premise,
}

pub(super) fn tell(context: StepContext<'_>, of: &Premise, beside: &[Premise], scene: &mut Scene) {
    let StepContext { step, position } = context;
    let (layout, options) = (position.layout(), Options::of(&position.board));
    let told = Told { layout, options: &options, premise: of };
    let (cells, removed) = (of.cells(layout), step.removed());
    told.show(scene);
    let marks = |premise: &Premise| premise.scope(layout) & *position.board.candidates();

    let mut sentences = told.opening();
    let conclusion = if let Some(&Candidate { cell, digit }) = step.place.first() {
        let others = Candidates::of(cell, options[cell] - digit);
        sentences.extend(told.reasons(&others).into_iter().filter(|_| of.sum().is_none()));
        sentences.extend(Arithmetic::of(told).and_then(|sum| sum.settled()));
        format!("{cell} is {digit}")
    } else if !beside.is_empty() {
        sentences.extend(told.clashes(beside, &removed));
        scene.mark(marks(of), Part::Base);
        beside.iter().for_each(|other| scene.mark(marks(other) - marks(of), Part::Cover));
        cannot_be(&removed)
    } else if removed.cells().is_subset(cells) {
        sentences.extend(told.reasons(&removed));
        scene.mark(marks(of), Part::Base);
        left_with(&removed, |cell| options[cell])
    } else {
        sentences.extend(told.needs(&removed));
        scene.mark(marks(of) & Candidates::of(cells, removed.digits()), Part::Base);
        format!("the cells that see those lose what is used there: {}", cannot_be(&removed))
    };
    sentences.push(format!("so {conclusion}"));
    scene.text = sentences.iter().map(|it| capital(it) + ".").collect::<Vec<_>>().join(" ");

    match (step.technique, of) {
        (Technique::Constraint, Premise::Stated(piece)) => {
            scene.title = capital(piece.constraint.kind().0.noun);
        }
        (Technique::InniesOuties, Premise::Derived(equation)) => {
            scene.title = sums::title(equation, layout, position.empty_cells()).to_owned();
        }
        _ => {}
    }
}

/// A premise in a clause.
pub(super) fn statement(premise: &Premise, layout: &Layout) -> String {
    match premise {
        Premise::Stated(piece) => {
            let on = layout.find(&piece.constraint);
            on.map(|on| (on.kind().says)(on, piece.cells)).unwrap_or_default()
        }
        Premise::Derived(equation) => sums::in_short(equation),
        Premise::Set(Set::Cell { cell }) => format!("{cell} needs a digit"),
        Premise::Set(Set::House { house, digit }) => format!("{house} needs its {digit}"),
    }
}

/// "the cage at r1c1", or what has no name by its cells.
pub(super) fn name(premise: &Premise, layout: &Layout) -> String {
    match premise {
        Premise::Stated(piece) if piece.constraint.kind().is_listed() => piece.constraint.name(),
        _ => and(premise.cells(layout)),
    }
}

impl Told<'_> {
    pub fn cells(self) -> CellSet {
        self.premise.cells(self.layout)
    }

    fn show(self, scene: &mut Scene) {
        scene.cells |= self.cells();
        match self.premise {
            Premise::Derived(equation) => {
                scene.houses.extend(equation.houses.iter().map(|house| (house, Part::Base)));
                let area = self.layout.cells_of_all(equation.houses);
                let focus = if area.is_empty() { self.cells() } else { area };
                scene.look_at(focus, sums::source(equation));
            }
            _ => scene.look_at(self.cells(), name(self.premise, self.layout)),
        }
    }

    fn opening(self) -> Vec<String> {
        match self.premise {
            Premise::Derived(equation) => sums::derivation(equation, self.layout, self.options),
            _ => vec![statement(self.premise, self.layout)],
        }
    }

    /// Why candidates of its own cells go.
    fn reasons(self, removed: &Candidates) -> Vec<String> {
        if let Some(own) = self.in_its_kinds_words(removed) {
            return own;
        }
        match (self.premise, Arithmetic::of(self)) {
            (_, Some(sum)) => sum.settled().into_iter().chain(sum.reasons(removed)).collect(),
            (Premise::Stated(piece), _) => match &piece.lowered {
                Lowered::Pairs(tables) => self.partners(tables, removed),
                _ => combinations(self, removed),
            },
            _ => Vec::new(),
        }
    }

    fn in_its_kinds_words(self, removed: &Candidates) -> Option<Vec<String>> {
        let Premise::Stated(piece) = self.premise else { return None };
        let Piece { constraint, cells, .. } = &**piece;
        let on = self.layout.find(constraint)?;
        let left = self.premise.narrowed(self.layout, self.options)?;
        let fits = |limits: &[(Cell, DigitSet)]| {
            let mut options = *self.options;
            limits.iter().for_each(|&(cell, digits)| options[cell] &= digits);
            self.premise.narrowed(self.layout, &options).is_some()
        };
        let outlook = Outlook {
            had: &|cell| self.options[cell],
            left: &|cell| left[cell],
            losers: removed.cells() & *cells,
            fits: &fits,
        };
        Some(on.kind().argues?(on, &outlook))
    }

    /// For each of two cells that loses digits, what the other would have to be.
    fn partners(self, tables: &[Table], removed: &Candidates) -> Vec<String> {
        let Some(pair) = self.cells().pair() else { return Vec::new() };
        let go_together = |a: Candidate, b: Candidate| {
            let allows = |table: &Table| {
                let [first, second] = if table.cells[0] == a.cell { [a, b] } else { [b, a] };
                table.allowed[first.digit.index()].contains(second.digit)
            };
            tables.iter().all(allows)
                && !(a.digit == b.digit && self.layout.peers(a.cell).contains(b.cell))
        };
        let mut sentences = Vec::new();
        let mut alone = [DigitSet::EMPTY; 2];
        for ([cell, other], alone) in [pair, [pair[1], pair[0]]].into_iter().zip(&mut alone) {
            let partners = |digit| -> DigitSet {
                let fits =
                    |&it: &_| go_together(Candidate::new(cell, digit), Candidate::new(other, it));
                self.layout.digits().iter().filter(fits).collect()
            };
            let lost = removed.digits_in(cell);
            if let Some(settled) = self.options[other].single().filter(|_| !lost.is_empty()) {
                sentences.push(format!("{other} is {settled}"));
                continue;
            }
            let paired: DigitSet = lost.iter().filter(|&it| !partners(it).is_empty()).collect();
            *alone = lost - paired;
            let wanted: DigitSet = paired.iter().map(partners).collect();
            if paired.is_empty() {
                continue;
            }
            sentences.push(if self.options[other].len() <= wanted.len() {
                format!("{other} is {}", or(self.options[other]))
            } else {
                let paired = or(paired);
                format!(
                    "for {cell} to be {paired}, {other} would have to be {}, which it cannot",
                    or(wanted)
                )
            });
        }
        let places = pair.into_iter().zip(alone).filter(|(_, digits)| !digits.is_empty());
        let places = match alone {
            [first, second] if first == second => format!("{} in one", or(first)),
            _ => or(places.map(|(cell, digits)| format!("{} in {cell}", or(digits)))),
        };
        if alone != [DigitSet::EMPTY; 2] {
            sentences.insert(0, format!("with {places}, no digit would do for the other"));
        }
        sentences
    }

    /// Why it cannot do without the digits that cells outside it lose.
    fn needs(self, removed: &Candidates) -> Vec<String> {
        let (layout, sum) = (self.layout, Arithmetic::of(self));
        let mut sentences = Vec::from_iter(sum.and_then(|sum| sum.settled()));
        let ways = self.few_ways();
        let is_combined = self.premise.combinations(layout, self.options).is_some();
        match &ways {
            _ if is_combined => sentences.extend(combinations(self, &Candidates::EMPTY)),
            Some(ways) => sentences.push(self.listed(ways)),
            None => sentences.extend(self.in_its_kinds_words(removed).into_iter().flatten()),
        }
        let left = self.premise.narrowed(layout, self.options).unwrap_or(*self.options);
        // Each group of cells, with the digits that must go there.
        let mut needs: Vec<(CellSet, DigitSet)> = Vec::new();
        for Candidate { cell, digit } in removed.iter() {
            let seen = left.places(self.cells(), digit) & layout.peers(cell);
            if !needs.iter().any(|need| need.1.contains(digit) && need.0.is_subset(seen)) {
                match needs.iter_mut().find(|need| need.0 == seen) {
                    Some((_, digits)) => *digits |= digit,
                    None => needs.push((seen, digit.into())),
                }
            }
        }
        let always =
            if ways.as_ref().is_some_and(|it| it.len() == 1) { "" } else { "in every case, " };
        for (cells, digits) in needs {
            let otherwise = self.options.without(&<Candidates>::of(cells, digits));
            let shortfall = Arithmetic::of(Told { options: &otherwise, ..self })
                .filter(|_| ways.is_none() && !is_combined && digits.len() == 1)
                .map(|sum| format!(", since otherwise {}", sum.shortfall()));
            let places = if cells.len() == digits.len() { and(cells) } else { or(cells) };
            let wanted = and(digits.iter().map(|digit| format!("the {digit}")));
            sentences.push(format!(
                "{always}{wanted} must go in {places}{}",
                shortfall.unwrap_or_default()
            ));
        }
        sentences
    }

    /// Why some of its ways fail.
    fn clashes(self, beside: &[Premise], removed: &Candidates) -> Vec<String> {
        let Told { layout, options, premise } = self;
        let ways = ways_behind(premise, beside, removed, layout, options);
        let mut sentences = Vec::from_iter(Arithmetic::of(self).and_then(|sum| sum.settled()));
        let is_by_digit = ways.iter().any(|way| matches!(way.grain, Grain::Digit(_)));
        sentences.extend((!is_by_digit).then(|| self.listed(&ways)));
        let clash = |way: &Way| clash_with(way, beside, layout, options);
        for other in beside {
            let failing = ways.iter().filter(|way| clash(way) == Some(other));
            let failing: Vec<String> = failing.map(|way| self.label(way)).collect();
            let harm = match *other {
                _ if failing.is_empty() => continue,
                Premise::Set(Set::Cell { cell }) => {
                    format!("nothing for {cell}, which is {}", or(options[cell]))
                }
                Premise::Set(Set::House { house, digit }) => {
                    let places = options.places(layout.cells_of(house), digit);
                    format!("no place for the {digit} of {house}, which is in {}", or(places))
                }
                _ => Told { premise: other, ..self }.wants(self.cells()),
            };
            let is_long = failing.len() > 3 && beside.len() == 1 && !is_by_digit;
            let subject = if is_long { "most of those".to_owned() } else { or(failing) };
            sentences.push(format!("{subject} would leave {harm}"));
        }
        let left = ways.iter().filter(|way| clash(way).is_none()).map(|way| self.label(way));
        let is_plain = matches!(ways[..], [Way { grain: Grain::Digit(cell), .. }, ..] if removed.cells() == cell.into());
        sentences.extend((!is_plain).then(|| format!("that leaves {}", or(left))));
        sentences
    }

    /// What another premise's way has left it without.
    fn wants(self, taken: CellSet) -> String {
        let (open, clause) =
            (self.options.in_doubt(self.cells()), statement(self.premise, self.layout));
        match self.few_ways() {
            Some(ways) => {
                let labels = or(ways.iter().map(|way| self.label(way)));
                let is_whole =
                    open == self.cells() && ways.iter().all(|it| it.combination.is_some());
                match self.premise {
                    Premise::Stated(piece) if is_whole => {
                        format!("nothing for {}, which must be {labels}", piece.constraint.name())
                    }
                    _ => format!("nothing for {}, which must be {labels} ({clause})", and(open)),
                }
            }
            None if open.is_subset(taken) => format!("another rule broken ({clause})"),
            None => format!("nothing that fits for {} ({clause})", and(open - taken)),
        }
    }

    /// Its combinations or else its fillings, if they are few enough to list.
    fn few_ways(self) -> Option<Vec<Way>> {
        [Grain::Combination, Grain::Filling].into_iter().find_map(|grain| {
            self.premise.ways(self.layout, self.options, grain).filter(|it| it.len() <= MOST_LISTED)
        })
    }

    fn listed(self, ways: &[Way]) -> String {
        let is_ordered = ways.iter().any(|way| way.combination.is_none());
        let open = self.options.in_doubt(self.cells());
        let order = if is_ordered && open.len() > 1 { ", in that order," } else { "" };
        let subject =
            if open == self.cells() && !is_ordered { "they".to_owned() } else { and(open) };
        format!("{subject}{order} can be only {}", or(ways.iter().map(|way| self.label(way))))
    }

    fn label(self, way: &Way) -> String {
        let open = self.options.in_doubt(self.cells());
        match (way.combination, way.grain) {
            (Some(set), _) => spelled(set, self),
            (_, Grain::Digit(cell)) => {
                let others = (open - cell).iter().filter(|&it| way.left[it] != self.options[it]);
                let others =
                    Vec::from_iter(others.map(|it| format!("{it} is {}", or(way.left[it]))));
                let then = if others.is_empty() {
                    String::new()
                } else {
                    format!(" (then {})", others.join("; "))
                };
                format!("{} in {cell}{then}", way.left[cell])
            }
            _ => Vec::from_iter(open.iter().map(|cell| way.left[cell].to_string())).join("-"),
        }
    }
}
