//! All that the screen shows, and what each action does to it. Each module uses only earlier ones:
//! `setting`, `slideshow`, `survey`, `jobs`, `menus`, `action`, `playing`, `typing`, `app`, and
//! then those that act on it: `pasting`, `choices`, `studying`, `acting`.

mod acting;
mod action;
mod app;
mod choices;
mod jobs;
mod menus;
mod pasting;
mod playing;
mod setting;
mod slideshow;
mod studying;
mod survey;
mod typing;

pub use action::{Action, Mode, command_key};
pub use app::{App, Fit, Pan};
pub use jobs::{Ended, Jobs};
pub use menus::{Dialog, Item, Page};
pub use playing::{FLASH, Playing};
pub use slideshow::{ProofMove, Slideshow, drawn};
pub use typing::Typing;
