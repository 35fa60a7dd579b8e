//! How our workbooks look. Whatever a colour says, weight or a line says too.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, FormatUnderline};

pub const INK: u32 = 0x1d2433;
pub const SOFT: u32 = 0x5b6478;
pub const LINE: u32 = 0xb4bac7;
pub const SHADE: u32 = 0xe4e6eb;
const ENTERED: u32 = 0x1f5fbf;
/// Neighbouring cages differ in tint, as in newspapers.
pub const CAGES: [u32; 6] = [0xfff6d6, 0xe0efff, 0xfde7f1, 0xe9f6e1, 0xede7fb, 0xffffff];
const GOOD: u32 = 0xcdefd8;

fn text(size: u8, colour: u32) -> Format {
    Format::new().set_font_size(size).set_font_color(colour).set_align(FormatAlign::VerticalCenter)
}

fn centred(size: u8, colour: u32) -> Format {
    text(size, colour).set_align(FormatAlign::Center)
}

/// The prefix keeps a title such as `=1+1` text even after someone edits the cell.
pub fn title() -> Format {
    text(20, INK).set_bold().set_quote_prefix()
}

pub fn heading() -> Format {
    text(13, INK).set_bold()
}

pub fn note() -> Format {
    text(11, SOFT)
}

pub fn small_print() -> Format {
    text(8, SOFT)
}

/// A row's or column's number.
pub fn label() -> Format {
    centred(9, SOFT)
}

pub fn given() -> Format {
    centred(20, INK).set_bold()
}

pub fn entered() -> Format {
    centred(20, ENTERED)
}

pub fn just_entered() -> Format {
    entered().set_underline(FormatUnderline::Single).set_background_color(GOOD)
}

/// A can't-be list on a grid of side `size`.
pub fn list(size: usize) -> Format {
    centred(if size > 9 { 8 } else { 9 }, SOFT).set_text_wrap()
}

/// Added to a list that leaves only one digit.
pub fn decided(format: Format) -> Format {
    format.set_bold().set_font_color(0x14532d).set_background_color(GOOD)
}

/// Added to a digit that one of its houses holds twice, and to a cage that cannot make its sum.
pub fn repeated() -> Format {
    Format::new()
        .set_underline(FormatUnderline::Double)
        .set_font_color(0xa11208)
        .set_background_color(0xffc9c4)
}

pub fn live_sum() -> Format {
    centred(11, INK)
}

pub fn table_header() -> Format {
    text(11, 0xffffff).set_bold().set_background_color(INK)
}

pub fn table_cell() -> Format {
    Format::new()
        .set_align(FormatAlign::Left)
        .set_align(FormatAlign::Top)
        .set_text_wrap()
        .set_border_bottom(FormatBorder::Thin)
        .set_border_bottom_color(SHADE)
}
