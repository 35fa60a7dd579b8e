//! What the plain game says of the course, of an exercise, and of a game that is over.

use jiff::civil::Date;
use ninefold::internal::{Lesson, Numerals, Picture, Scene, Slide, list};
use ninefold::{Candidate, Cell, CellSet, Position};
use ninefold_game::{
    AnswerBy, Mark, Moment, Panel, Primer, Progress, Refusal, Request, Review, Session, UnitEntry,
};

use super::answers::{PROSE, search};
use super::command::Part;
use crate::learning;
use crate::output::board;
use crate::storage::OpenGame;

/// Each chapter with its units, and what is due.
pub fn course(progress: &Progress, today: Date) -> String {
    let unit = |unit: &UnitEntry| {
        format!("  {} ({}): {}\n", unit.title, unit.id, learning::standing(unit.standing))
    };
    let mut text = String::new();
    for chapter in progress.syllabus(today) {
        text +=
            &format!("{}\n{}", chapter.title, String::from_iter(chapter.units.iter().map(unit)));
    }
    text.extend(progress.due(today).iter().map(|due| format!("To go over: {}.\n", due.label)));
    text + "Type learn and a name in brackets to start anywhere, like learn x-wing.\n"
}

/// The id of a page as the course has it, from that or from any name of a technique.
pub fn page_named(name: &str, today: Date) -> Option<&'static str> {
    let mut units = Progress::default().syllabus(today).into_iter().flat_map(|it| it.units);
    let unit = units.find(|unit| unit.id == name).map(|unit| unit.id);
    unit.or_else(|| crate::commands::technique(name).ok().map(|technique| technique.id()))
}

/// A primer or a lesson.
pub fn page(id: &str) -> Option<String> {
    let Ok(technique) = id.parse() else {
        let Primer { title, paragraphs, position, picture, caption } = Primer::of(id)?;
        let figure = figure(&position, board::marked_cells(&picture.tiles()), Numerals::Letters);
        return Some(format!("{title}\n\n{}\n\n{figure}{caption}\n", paragraphs.join("\n\n")));
    };
    let Lesson { text, position, step } = Lesson::of(technique)?;
    let example = slide(&position, &Scene::of(&step, &position), Numerals::Letters);
    Some(format!("{}\n\n{text}\n\n{example}", technique.name()))
}

/// A board, and the candidates of some of its cells.
fn figure(position: &Position, cells: CellSet, numerals: Numerals) -> String {
    let board = board::draw_spaced(&Picture::of_digits(position).spelled(numerals));
    format!("{board}\n{}", numerals.respell(&candidates(position, cells)))
}

fn slide(position: &Position, scene: &Scene, numerals: Numerals) -> String {
    let used = scene.marks.iter().map(|mark| mark.0.cell).filter(|_| scene.needs_candidates());
    figure(position, used.collect(), numerals) + &numerals.respell(&PROSE.scene("", scene))
}

/// A line for each row. They stand for the notes, which this game lacks.
fn candidates(position: &Position, cells: CellSet) -> String {
    let cells = Vec::from_iter(cells & position.empty_cells());
    let clause = |&cell: &Cell| format!("{cell} can be {}", list(position.candidates(cell), "or"));
    let line = |row: &[Cell]| Vec::from_iter(row.iter().map(clause)).join("; ") + ".\n";
    cells.chunk_by(|a, b| a.row() == b.row()).map(line).collect()
}

/// What an exercise asks and how to answer, after the candidates that it rests on.
pub fn question(open: &OpenGame) -> Option<String> {
    let (exercise, position) = (open.open_exercise()?, open.session.game().position());
    let noted = position.empty_cells().iter().filter(|_| open.session.game().has_filled_notes());
    let how = match exercise.answer_by {
        AnswerBy::Digit => "Type it like r4c3=6.",
        AnswerBy::Note => "Type it like r4c3<>6.",
        AnswerBy::Cells => "Type them like cells r1c1 r1c5.",
    };
    let (candidates, prompt) = (candidates(&position, noted.collect()), exercise.prompt);
    Some(format!("{candidates}{prompt} {how} hint helps, and next goes on.\n"))
}

/// Has an answer marked, if one waits for that. A right one is explained, and noted as a hint is.
pub fn feedback(open: &mut OpenGame) -> Option<String> {
    let remark = search(open)?.remark?.text;
    let Some(feedback) = open.session.exercise()?.feedback else { return Some(remark + "\n") };
    let mut text = format!("{}\n", feedback.text);
    text.extend(feedback.proved_at.map(|_| "Type proof to see why.\n"));
    if let (Mark::Right, Some(Panel::Hint { advice, .. })) = (feedback.mark, open.session.panel()) {
        text += &PROSE.scene("", &advice.scene);
        text.extend(open.ask(Request::Hint).ok().map(|_| "That step is now made.\n"));
    }
    Some(text)
}

/// The cell whose steps the last answer's feedback only counted.
pub fn proved_at(session: &Session) -> Result<Cell, Refusal> {
    let cell = session.exercise().and_then(|exercise| exercise.feedback?.proved_at);
    cell.ok_or(Refusal::Nothing("no answer waits for its proof"))
}

/// Whether a candidate is there to be struck. Striking any other would note it instead.
pub fn is_candidate(session: &Session, Candidate { cell, digit }: Candidate) -> bool {
    let position = session.game().position();
    position.digit(cell).is_none() && position.candidates(cell).contains(digit)
}

fn heading(moment: &Moment) -> String {
    format!("Move {}: {}.", moment.number, moment.title)
}

/// A review's summary, and a line for each turning point.
pub fn turning_points(review: &Review) -> String {
    let turns = review.moments.iter().filter(|moment| moment.is_turning_point);
    let turns = turns.map(|moment| format!("{} {}\n", heading(moment), moment.text));
    format!("{}\n{}", review.summary, String::from_iter(turns))
}

pub fn review(review: &Review, part: Part, numerals: Numerals) -> String {
    let text = match part {
        Part::Summary => {
            let lesson = review.lesson.iter().map(|(technique, reason)| {
                format!("{reason} Type learn {} for its lesson.\n", technique.id())
            });
            let more =
                "Type review all for every digit, or review and a move's number to see it.\n";
            turning_points(review) + &String::from_iter(lesson) + more
        }
        Part::All => review.moments.iter().map(|moment| heading(moment) + "\n").collect(),
        Part::Move(number) => {
            let moments = review.moments.iter().filter(|moment| moment.number == number);
            let told = |moment: &Moment| {
                let slides = moment.slides.iter().filter_map(|Slide { position, scene }| {
                    let position = position.position().ok()?;
                    Some(match scene.technique {
                        Some(_) => slide(&position, scene, numerals),
                        None => figure(&position, CellSet::EMPTY, numerals),
                    })
                });
                let words = numerals.respell(&format!("{} {}", heading(moment), moment.text));
                format!("{words}\n\n{}", Vec::from_iter(slides).join("\n"))
            };
            return match String::from_iter(moments.map(told)) {
                none if none.is_empty() => {
                    format!(
                        "Invalid input: the review has no move {number}; review all lists them.\n"
                    )
                }
                told => told,
            };
        }
    };
    numerals.respell(&text)
}
