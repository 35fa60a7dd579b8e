//! All that the screen shows, and what each action does to it. Each module uses only earlier ones:
//! `jobs`, `setting`, `menus`, `action`, `playing`, `typing`, `app`, `pasting`, `choices`, `acting`.

mod acting;
mod action;
mod app;
mod choices;
mod jobs;
mod menus;
mod pasting;
mod playing;
mod setting;
mod typing;

pub use action::{Action, Mode, command_key};
pub use app::{App, Fit, Pan};
pub use jobs::{Ended, Jobs};
pub use menus::{Dialog, Item, Page};
pub use playing::{FLASH, Playing};
pub use typing::Typing;
