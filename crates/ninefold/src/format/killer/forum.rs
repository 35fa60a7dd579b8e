//! The killers of the forums, SumoCue and JSudoku: `3x3::k:3595:3595:3844:…`. Each cell's number is
//! 256 times its cage's sum, plus the cage's own number. A sum of 0 is no cage.

use crate::format::draft::Draft;
use crate::format::line;
use crate::format::sides::supported;
use crate::grid::Rules;
use crate::words::{counted, quote};

/// Nothing if the line has no such code.
pub fn read(text: &str) -> Option<Result<Draft, String>> {
    let (start, rest) = text.split_once(":k:")?;
    let (start, flags) = start.rsplit_once(':')?;
    let (before, [height @ b'1'..=b'9', b'x', width @ b'1'..=b'9']) =
        start.as_bytes().split_last_chunk()?
    else {
        return None;
    };
    let size = usize::from((height - b'0') * (width - b'0'));
    Some(killer(size, flags, rest).and_then(|draft| {
        // Nothing says which way round the code gives the sides of a box.
        if height != width {
            return Err("only a killer code with square boxes is supported".to_owned());
        }
        let before = &text[..before.len()];
        if line::read(before).transpose()?.is_some_and(|givens| givens.is_open()) {
            return Err("the givens belong after the killer code".to_owned());
        }
        line::with_directives(draft, before)
    }))
}

fn killer(size: usize, flags: &str, mut rest: &str) -> Result<Draft, String> {
    supported(size)?;
    let rules = match flags {
        "" => Rules::CLASSIC,
        "d" => Rules::X,
        _ => return Err(format!("the killer code's rule {} is not supported", quote(flags))),
    };
    let mut numbers = Vec::new();
    while let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count())
        && (after.starts_with(':') || numbers.len() < size * size)
        && let Ok(number) = digits.parse::<u16>()
    {
        numbers.push(number);
        rest = after.strip_prefix(':').unwrap_or(after);
    }
    if numbers.len() != size * size {
        let found = counted(numbers.len(), "number");
        return Err(format!("the killer code has {found}, expected {}", size * size));
    }
    let cages = super::by_label(numbers).into_iter().filter(|(number, _)| *number >= 256);
    let cages = super::draft(size, cages.map(|(number, cells)| (number / 256, cells)).collect());
    // A full grid after the code is its solution.
    match line::read(rest).transpose()?.filter(Draft::is_open) {
        Some(givens) if givens.size() != size => {
            Err("the givens after the killer code are for another size".to_owned())
        }
        Some(givens) => Ok(givens.with(Draft { rules, ..cages })),
        None => line::with_directives(Draft { rules, ..cages }, rest),
    }
}
