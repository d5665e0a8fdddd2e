use serde::{Deserialize, Serialize};

use crate::Picture;

/// What the player does. `Next`, `Select` and `Back` are the three buttons, and reach everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// Moves the cursor on, or turns the page.
    Next,
    /// Takes the item under the cursor, strikes in training, or turns the page.
    Select,
    /// Closes the page, or puts the cursor away.
    Back,
    /// The reverse of `Next`, where there is a key for it.
    Previous,
    /// Takes an item at once.
    Choose(Item),
    /// A touch on a pixel of the picture.
    Tap {
        /// From the left.
        x: u8,
        /// From the top.
        y: u8,
    },
}

/// An entry of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Item {
    /// A meal.
    Feed,
    /// A vitamin.
    Vitamin,
    /// The timing game.
    Train,
    /// The broom.
    Clean,
    /// The syringe.
    Treat,
    /// The light switch.
    Lights,
    /// Offers a card to another device.
    Battle,
    /// Needs, age and this stage's counters.
    Status,
    /// The action log.
    Log,
    /// The species seen.
    Dex,
}

const ITEMS_A_BAR: usize = 5;

impl Item {
    /// The menu in order: the top bar, then the bottom one.
    pub const ALL: &[Self] = &[
        Self::Feed,
        Self::Vitamin,
        Self::Train,
        Self::Clean,
        Self::Treat,
        Self::Lights,
        Self::Battle,
        Self::Status,
        Self::Log,
        Self::Dex,
    ];

    pub(crate) const WIDTH: i32 = 12;

    /// The key of its icon and its label.
    pub const fn name(self) -> &'static str {
        ["feed", "vitamin", "train", "clean", "treat", "lights", "battle", "status", "log", "dex"]
            [self as usize]
    }

    /// The top left corner of its cell.
    pub(crate) fn corner(self) -> (i32, i32) {
        let (bar, cell) = (self as usize / ITEMS_A_BAR, self as usize % ITEMS_A_BAR);
        (2 + cell as i32 * Self::WIDTH, (bar * Picture::STAGE.end) as i32)
    }

    pub(crate) fn at(x: usize, y: usize) -> Option<Self> {
        let cell = (x.saturating_sub(2) / Self::WIDTH as usize).min(ITEMS_A_BAR - 1);
        let bar = usize::from(y >= Picture::STAGE.end);
        (!Picture::STAGE.contains(&y)).then(|| Self::ALL[bar * ITEMS_A_BAR + cell])
    }
}
