//! Integers in thousandths, which people read and write as decimals: 2400 is `2.4`.

use core::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub(crate) const ONE: i32 = 1000;

/// Shows thousandths as a decimal.
pub(crate) fn decimal(thousandths: impl Into<i64>) -> impl fmt::Display {
    thousandths.into() as f64 / f64::from(ONE)
}

pub(crate) fn serialize<S: Serializer>(value: &i32, to: S) -> Result<S::Ok, S::Error> {
    if to.is_human_readable() {
        to.serialize_f64(f64::from(*value) / f64::from(ONE))
    } else {
        to.serialize_i32(*value)
    }
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<i32, D::Error> {
    if !from.is_human_readable() {
        return i32::deserialize(from);
    }
    let written = f64::deserialize(from)?;
    let exact = written * f64::from(ONE);
    let nearest = (exact + 0.5f64.copysign(exact)) as i32;
    if (exact - f64::from(nearest)).abs() < 1e-4 {
        Ok(nearest)
    } else if matches!(nearest, i32::MIN | i32::MAX) || written.is_nan() {
        Err(D::Error::custom(format_args!("{written:?} is out of range")))
    } else {
        Err(D::Error::custom(format_args!("{written} has more than three decimals")))
    }
}
