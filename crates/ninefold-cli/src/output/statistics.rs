//! The statistics as text.

use std::path::Path;

use ninefold::internal::{counted, printable};
use ninefold_game::{Statistics, clock};

/// What to say once the results have been moved into a backup, if there were any.
pub fn reset(kept: Option<&Path>) -> String {
    let Some(path) = kept.map(Path::to_string_lossy) else {
        return "There are no results to reset.".to_owned();
    };
    format!("The statistics are reset. To bring them back, restore {}", printable(&path))
}

/// The statistics, a line at a time, the headings first.
pub fn table(statistics: &Statistics, unfinished: usize) -> Vec<String> {
    let names = statistics.levels.iter().map(|totals| totals.name.chars().count());
    let width = names.max().unwrap_or(0);
    let line = |[name, solved, unaided, best, average]: [&str; 5]| {
        format!("{name:width$} {solved:>7} {unaided:>9} {best:>8} {average:>8}")
    };
    let time = |seconds: Option<u64>| seconds.map_or("-".to_owned(), clock);
    let mut lines = vec![line(["Level", "Solved", "No hints", "Best", "Average"])];
    lines.extend(statistics.levels.iter().map(|totals| {
        line([
            &totals.name,
            &totals.solved.to_string(),
            &totals.unaided.to_string(),
            &time(totals.best_seconds),
            &time(totals.average_seconds),
        ])
    }));
    let streak = counted(statistics.streak, "day");
    lines.extend([
        String::new(),
        "Best is the shortest first solving of a puzzle without hints.".to_owned(),
        format!("Daily puzzles: {} solved, {streak} in a row.", statistics.dailies),
        format!("Unfinished games: {unfinished}."),
    ]);
    lines
}
