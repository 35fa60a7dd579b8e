//! Reads dates and times as saves hold them. The parsers of `jiff` come with the words for all its
//! errors, which would add 50 KB to the site's download.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, de};

/// A date that is written like 2026-12-25, or 20261225.
pub fn read_date(text: &str) -> Option<Date> {
    let [year, month, day] = match text.len() {
        8 => [text.get(..4)?, text.get(4..6)?, text.get(6..)?],
        _ => fields(text, '-')?,
    };
    Date::new(figures(year, 4)? as i16, figures(month, 2)? as i8, figures(day, 2)? as i8).ok()
}

/// A time that is written like 2026-12-25T18:30:00.25Z.
fn read_time(text: &str) -> Option<Timestamp> {
    let (date, time) = text.strip_suffix('Z')?.split_once('T')?;
    let (time, fraction) = time.split_once('.').unwrap_or((time, "0"));
    let [hour, minute, second] = fields(time, ':')?.map(|field| figures(field, 2));
    let midnight = read_date(date)?.duration_since(const { Date::constant(1970, 1, 1) }).as_secs();
    let seconds = midnight + i64::from((hour? * 60 + minute?) * 60 + second?);
    Timestamp::new(seconds, figures(&format!("{fraction:0<9}"), 9)?).ok()
}

fn fields(text: &str, separator: char) -> Option<[&str; 3]> {
    Vec::from_iter(text.split(separator)).try_into().ok()
}

/// A number of exactly so many figures.
fn figures(text: &str, count: usize) -> Option<i32> {
    let is_plain = text.len() == count && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

fn optional<'de, D: Deserializer<'de>, T>(
    from: D,
    read: fn(&str) -> Option<T>,
) -> Result<Option<T>, D::Error> {
    let text = Option::<String>::deserialize(from)?;
    text.map(|text| read(&text).ok_or_else(|| de::Error::custom("a date is damaged"))).transpose()
}

pub(crate) fn any_date<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Date>, D::Error> {
    optional(from, read_date)
}

pub(crate) fn any_time<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Timestamp>, D::Error> {
    optional(from, read_time)
}

pub(crate) fn time<'de, D: Deserializer<'de>>(from: D) -> Result<Timestamp, D::Error> {
    any_time(from)?.ok_or_else(|| de::Error::custom("a date is missing"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn what_jiff_writes_is_read_back(
            second in -2_000_000_000..200_000_000_000_i64,
            nanosecond in prop_oneof![Just(0), Just(250_000_000), 0..1_000_000_000],
        ) {
            let time = Timestamp::new(second, nanosecond).unwrap();
            let date = jiff::tz::Offset::UTC.to_datetime(time).date();
            prop_assert_eq!(read_time(&time.to_string()), Some(time));
            prop_assert_eq!(read_date(&date.to_string()), Some(date));
        }
    }

    #[test]
    fn other_text_is_no_date() {
        for text in
            ["", "2026-02-30", "2026-2-3", "+026-12-25", "2026-12-25-01", "202é1225", "2é2é12"]
        {
            assert_eq!(read_date(text), None, "{text}");
        }
        assert_eq!(read_time("2026-12-25T18:30Z"), None);
    }
}
