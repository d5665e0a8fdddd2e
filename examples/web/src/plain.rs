use serde::Serialize;
use tsify::{Ts, Tsify};

/// `value` as a typed JavaScript object. It must hold no number past 2^53.
pub(crate) fn plain<T: Tsify + Serialize>(value: T) -> Ts<T>
where
    T::JsType: Clone,
{
    value.into_ts().expect("small numbers, text and lists always convert")
}
