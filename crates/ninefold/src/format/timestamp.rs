//! Times, as logs and exports write them between puzzles. They are mostly digits, but no cells.

/// Whether a line is a time of day, a date with one, or a Unix time finer than seconds.
pub(super) fn is_timestamp(text: &str) -> bool {
    let text = text.trim_matches(['[', ']', '(', ')']);
    let is_in_one = |symbol: char| symbol.is_ascii_digit() || "-_.:/ TZ".contains(symbol);
    if text.len() > 32 || !text.chars().all(is_in_one) {
        return false;
    }
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let clock = text.split('.').next().unwrap_or_default();
    let is_clock = clock.len() <= 8 && clock.split(':').skip(1).all(|part| part.len() == 2);
    let is_fine_unix_time = match text.split_once('.') {
        Some((seconds, fraction)) => is_unix_time(seconds) && matches!(fraction.len(), 3 | 6),
        None => text.len() == 13 && digits.len() == 13 && is_unix_time(&text[..10]),
    };
    clock.contains(':') && is_clock || is_date_and_time(&digits) || is_fine_unix_time
}

/// Whether this counts the seconds from 1970 to some time between 2001 and 2033.
pub(super) fn is_unix_time(text: &str) -> bool {
    text.len() == 10 && text.starts_with('1') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the digits run from a year down to a minute or a second.
fn is_date_and_time(digits: &str) -> bool {
    let fields =
        [(0..4, 1970..=2099), (4..6, 1..=12), (6..8, 1..=31), (8..10, 0..=23), (10..12, 0..=59)];
    matches!(digits.len(), 12 | 14 | 17 | 20)
        && fields
            .into_iter()
            .all(|(place, range)| digits[place].parse().is_ok_and(|n: u16| range.contains(&n)))
}
