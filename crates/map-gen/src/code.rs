//! Knob codes. The repository's `docs/formats/knob-code.md` defines them.

use alloc::string::String;

use chat_code::Format;
use map_model::Symmetry;

use crate::knobs::{MOST_EXPANSIONS, SIDES};
use crate::{CodeError, Knobs, KnobsError};

pub(crate) const KIND: char = 'K';
/// The version is the generator's.
const FORMAT: Format = Format::new(KIND, 1);
const MOST_TEXT: usize = 64 << 10;

const SEATINGS: [(u8, Option<Symmetry>); 5] = [
    (2, Some(Symmetry::Point)),
    (2, Some(Symmetry::LeftRight)),
    (2, Some(Symmetry::UpDown)),
    (3, None),
    (4, Some(Symmetry::FourWay)),
];

/// The knobs are the digits of one number, the lowest first, in these bases.
const BASES: [u16; 9] = [
    101,
    101,
    101,
    101,
    101,
    MOST_EXPANSIONS as u16 + 1,
    SEATINGS.len() as u16,
    *SIDES.end() + 1,
    *SIDES.end() + 1,
];

/// Why a text does not give a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// It is no knob code, or is cut short, mistyped or from a newer generator.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The checksum holds, but the knobs inside cannot be met.
    #[error(transparent)]
    Knobs(#[from] KnobsError),
    /// The checksum holds, but no encoder writes what is inside.
    #[error("the code is whole, but what it holds is not a seed and knobs")]
    Malformed,
}

/// The knobs must be a recipe's.
pub(crate) fn write(seed: u64, knobs: &Knobs) -> String {
    let seating = SEATINGS.iter().position(|&seating| seating == (knobs.players, knobs.symmetry));
    let small = [
        knobs.hills,
        knobs.river,
        knobs.bamboo,
        knobs.relief,
        knobs.resources,
        knobs.expansions.unwrap_or(0),
    ];
    let digits = small.map(u16::from).into_iter().chain([
        seating.unwrap_or(0) as u16,
        knobs.width,
        knobs.height,
    ]);
    let digits: alloc::vec::Vec<_> = digits.zip(BASES).collect();
    let number = digits
        .iter()
        .rev()
        .fold(0, |number, &(digit, base)| number * u64::from(base) + u64::from(digit));
    FORMAT.encode([seed.to_le_bytes(), number.to_le_bytes()].as_flattened())
}

pub(crate) fn read(text: &str) -> Result<(u64, Knobs), DecodeError> {
    let code = FORMAT.decode(text, MOST_TEXT)?;
    let (&[seed, number], []) = code.payload().as_chunks() else {
        return Err(DecodeError::Malformed);
    };
    let mut rest = u64::from_le_bytes(number);
    let [small @ .., seating, width, height] = BASES.map(|base| {
        let digit = rest % u64::from(base);
        rest /= u64::from(base);
        digit as u16
    });
    if rest != 0 {
        return Err(DecodeError::Malformed);
    }
    let [hills, river, bamboo, relief, resources, expansions] = small.map(|digit| digit as u8);
    let (players, symmetry) = SEATINGS[usize::from(seating)];
    let expansions = Some(expansions);
    Ok((
        u64::from_le_bytes(seed),
        Knobs {
            hills,
            river,
            bamboo,
            relief,
            resources,
            expansions,
            players,
            width,
            height,
            symmetry,
        },
    ))
}
