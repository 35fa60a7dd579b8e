//! What a book says, from its title page to its solutions.

use anyhow::Result;
use ninefold::internal::{Variant, capital, counted, list};

use super::Book;
use super::draft::{Draft, Index};
use super::rules::HowToPlay;
use crate::paper::grid_page::{Item, View};
use crate::paper::{Printed, hints};

const CONTENTS: &str = "Contents";
/// More would crowd a title page.
const MOST_VARIANTS_NAMED: usize = 4;

pub struct Manuscript<'a, 'p> {
    book: Book<'a>,
    /// In the order of their numbers.
    puzzles: Vec<&'p Printed>,
    rules: Vec<HowToPlay<'p>>,
}

impl<'a, 'p> Manuscript<'a, 'p> {
    /// Orders the puzzles by level, and keeps each variant together within a level.
    pub fn new(book: Book<'a>, puzzles: &'p [Printed]) -> Self {
        let mut puzzles = Vec::from_iter(puzzles);
        let variants = variants_of(&puzzles);
        puzzles.sort_by_cached_key(|printed| {
            let variant = variants.iter().position(|&variant| variant == printed.variant());
            (printed.level.is_none(), printed.level, variant)
        });
        Self { book, rules: HowToPlay::all(&puzzles), puzzles }
    }

    /// Writes the whole book, with the page numbers that are `known` from an earlier draft.
    pub fn write(&self, draft: &mut Draft<'p>, known: &Index) -> Result<()> {
        self.title_page(draft);
        contents(draft, known);
        self.how_to_play(draft);
        for section in self.puzzles.chunk_by(|a, b| a.level == b.level) {
            self.section(draft, section, known)?;
        }
        self.hints(draft);
        self.solutions(draft)?;
        draft.end();
        Ok(())
    }

    fn title_page(&self, draft: &mut Draft<'p>) {
        let Book { design, author, .. } = self.book;
        let mut levels = self.puzzles.iter().filter_map(|printed| printed.level);
        let count = counted(self.puzzles.len(), "puzzle");
        let summary = match (levels.next(), levels.next_back()) {
            (Some(first), Some(last)) if first != last => format!("{count}, {first} to {last}"),
            (Some(level), _) => format!("{count}, {level}"),
            (None, _) => count,
        };
        draft.display(|column| {
            column.display(design.title(), 36.0);
            column.ornament();
            column.display(&summary, 14.0);
            variety(&self.puzzles).iter().for_each(|variety| column.display(variety, 14.0));
            if design.is_large_print {
                column.display("Large print", 14.0);
            }
            column.skip(0.3 * column.rest.height);
            author.iter().for_each(|author| column.display(author, 18.0));
            if design.is_for_classroom {
                column.skip(0.4 * column.rest.height);
                column.enlarge_for_children();
                column.name_and_date();
            }
        });
    }

    fn how_to_play(&self, draft: &mut Draft<'p>) {
        draft.turn_to_right_hand();
        for rules in &self.rules {
            let name = match self.rules.len() == 1 || rules.variant == Variant::CLASSIC {
                true => "How to play".to_owned(),
                false => format!("How to play {} Sudoku", rules.variant),
            };
            draft.begin(&name);
            draft.text(|column| {
                column.heading(&name);
                rules.write(column, self.book.design);
            });
        }
    }

    /// The puzzles of one level, behind a page with its name.
    fn section(&self, draft: &mut Draft<'p>, puzzles: &[&'p Printed], known: &Index) -> Result<()> {
        let level = puzzles.first().and_then(|printed| printed.level);
        let first = draft.index.puzzles.len() + 1;

        let name = level.map_or("Ungraded".to_owned(), |level| capital(level.name()));
        open(draft, &name, [numbers(first, puzzles.len())].into_iter().chain(variety(puzzles)));

        let item = |(number, &printed): (usize, &&'p Printed)| {
            let solution = known.solutions.get(number - 1).unwrap_or(&0);
            let pointer = match known.hints.get(number - 1) {
                Some(hint) => format!("Hint on page {hint}, solution on page {solution}"),
                None => format!("Solution on page {solution}"),
            };
            let note = printed.rule_text.iter().cloned().chain([pointer]).collect();
            Item { note, ..Item::new(number, printed, View::Puzzle) }
        };
        let items = (first..).zip(puzzles).map(item).collect();
        let pages = draft.grids(items, self.book.design.per_page)?;
        draft.index.puzzles.extend(pages);
        Ok(())
    }

    fn hints(&self, draft: &mut Draft<'p>) {
        if self.puzzles.iter().all(|printed| printed.hint.is_none()) {
            return;
        }
        draft.turn_to_right_hand();
        draft.begin("Hints");
        let first = draft.next_page();
        let places = draft.text(|column| {
            column.heading("Hints");
            hints::list(column, &self.puzzles)
        });
        draft.index.hints = places.into_iter().map(|nth| first + nth).collect();

        let techniques = hints::techniques(&self.puzzles);
        if !techniques.is_empty() {
            draft.begin("Techniques");
            draft.text(|column| {
                column.heading("Techniques");
                hints::explain(column, &techniques);
            });
        }
    }

    fn solutions(&self, draft: &mut Draft<'p>) -> Result<()> {
        open(draft, "Solutions", [numbers(1, self.puzzles.len())]);
        let places = (1..).zip(&self.puzzles).zip(&draft.index.puzzles);
        let items = places.map(|((number, printed), page)| Item {
            label: Some(format!("Puzzle on page {page}")),
            ..Item::new(number, printed, View::BareSolution)
        });
        draft.index.solutions = draft.grids(items.collect(), None)?;
        Ok(())
    }
}

fn contents(draft: &mut Draft<'_>, known: &Index) {
    draft.turn_to_right_hand();
    draft.begin(CONTENTS);
    draft.text(|column| {
        column.heading(CONTENTS);
        let others = known.parts.iter().filter(|(name, _)| name != CONTENTS);
        others.for_each(|(name, page)| column.pointer(name, *page));
    });
}

/// Starts a part with a right-hand page that has only its name and a few lines.
fn open(draft: &mut Draft<'_>, name: &str, lines: impl IntoIterator<Item = String>) {
    draft.turn_to_right_hand();
    draft.begin(name);
    draft.display(|column| {
        column.display(name, 30.0);
        column.ornament();
        lines.into_iter().for_each(|line| column.display(&line, 13.0));
    });
}

fn numbers(first: usize, count: usize) -> String {
    match count {
        1 => format!("Puzzle {first}"),
        _ => format!("Puzzles {first} to {}", first + count - 1),
    }
}

/// Each once, in the order in which they appear.
fn variants_of(puzzles: &[&Printed]) -> Vec<Variant> {
    let mut variants = Vec::new();
    for variant in puzzles.iter().map(|printed| printed.variant()) {
        if !variants.contains(&variant) {
            variants.push(variant);
        }
    }
    variants
}

/// "Classic and killer", unless all are classic.
fn variety(puzzles: &[&Printed]) -> Option<String> {
    match variants_of(puzzles) {
        variants if variants == [Variant::CLASSIC] => None,
        variants if variants.len() > MOST_VARIANTS_NAMED => {
            Some(counted(variants.len(), "variant"))
        }
        variants => Some(capital(&list(variants, "and"))),
    }
}
