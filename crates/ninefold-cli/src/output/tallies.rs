//! Times and statistics as text.

use ninefold::internal::{Save, Statistics, counted};

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// How far a game has come, for a list of them.
pub fn progress(save: &Save) -> String {
    let played = jiff::ZonedDateTime::new(save.facts.played, jiff::tz::TimeZone::system());
    let (share, time) = (save.game.progress(), clock(save.facts.seconds));
    format!("{share}% in {time}, {}", played.strftime("%-d %b"))
}

/// The statistics, a line at a time, the headings first.
pub fn table(statistics: &Statistics, unfinished: usize) -> Vec<String> {
    let names = statistics.levels.iter().map(|tally| tally.name.chars().count());
    let width = names.max().unwrap_or(0);
    let line = |[name, solved, unaided, best, average]: [&str; 5]| {
        format!("{name:width$} {solved:>7} {unaided:>9} {best:>8} {average:>8}")
    };
    let time = |seconds: Option<u64>| seconds.map_or("-".to_owned(), clock);
    let mut lines = vec![line(["Level", "Solved", "No hints", "Best", "Average"])];
    lines.extend(statistics.levels.iter().map(|tally| {
        line([
            &tally.name,
            &tally.solved.to_string(),
            &tally.unaided.to_string(),
            &time(tally.best_seconds),
            &time(tally.average_seconds),
        ])
    }));
    let streak = counted(statistics.streak, "day");
    lines.extend([
        String::new(),
        "Best is the shortest time without hints, not counting replays.".to_owned(),
        format!("Daily puzzles: {} solved, {streak} in a row.", statistics.dailies),
        format!("Unfinished games: {unfinished}."),
    ]);
    lines
}
