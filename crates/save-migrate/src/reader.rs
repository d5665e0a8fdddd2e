//! Reads a state in postcard's format, to a limited depth, so that crafted bytes cannot end the stack.
//!
//! postcard reads the numbers. The values that hold others are entered here, where their levels
//! can be counted. serde_json has a limit of its own.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use postcard::Error::{
    DeserializeBadOption, DeserializeBadUtf8, DeserializeUnexpectedEnd, SerdeDeCustom,
    SerdeSerCustom, SerializeSeqLengthUnknown, WontImplement,
};
use serde::de::{
    Deserialize, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer,
    MapAccess, SeqAccess, VariantAccess, Visitor,
};

/// Saves are full of names and ids. Up to this length, ASCII is quickest copied byte by byte.
const SHORT_TEXT: usize = 16;

/// Why bytes are not a state.
pub(crate) enum Unread {
    TooDeep,
    Other(String),
}

/// Reads all of `bytes` as a value that is nested at most `depth` levels.
pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8], depth: u32) -> Result<T, Unread> {
    let mut reader = Reader { rest: bytes, levels_left: depth, was_too_deep: false, error: None };
    match (T::deserialize(&mut reader), reader.rest.len()) {
        // A type may have swallowed the error.
        _ if reader.was_too_deep => Err(Unread::TooDeep),
        (Ok(value), 0) => Ok(value),
        (Ok(_), left) => {
            Err(Unread::Other(format!("{left} of {} bytes are left over", bytes.len())))
        }
        (Err(Stopped), _) => {
            Err(Unread::Other(postcard_reason(reader.error.unwrap_or(SerdeDeCustom))))
        }
    }
}

/// An error of reading or writing, in words for a game's developer.
pub(crate) fn postcard_reason(error: postcard::Error) -> String {
    match error {
        WontImplement | SerializeSeqLengthUnknown => {
            "a type needs a self-describing encoding, as `flatten`, `tag` and `untagged` do".into()
        }
        SerdeDeCustom | SerdeSerCustom => "a type refused its value".into(),
        error => error.to_string(),
    }
}

struct Reader<'de> {
    rest: &'de [u8],
    levels_left: u32,
    was_too_deep: bool,
    error: Option<postcard::Error>,
}

/// An error whose cause is noted in the [`Reader`]. As it has no size, a result is no slower to
/// move than the value in it.
#[derive(Debug, thiserror::Error)]
#[error("the bytes are not such a value")]
struct Stopped;

impl serde::de::Error for Stopped {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

impl<'de> Reader<'de> {
    /// Reads a value that holds no others.
    #[inline(always)]
    fn take<T: Deserialize<'de>>(&mut self) -> Result<T, Stopped> {
        let mut postcard = postcard::Deserializer::from_bytes(self.rest);
        let value = T::deserialize(&mut postcard).map_err(|error| self.stop(error))?;
        self.rest = postcard.finalize().map_err(|error| self.stop(error))?;
        Ok(value)
    }

    /// A box comes back in two registers. So a `String` is built where it belongs, and not moved there.
    #[inline(never)]
    fn take_text(&mut self) -> Result<Box<str>, Stopped> {
        let length = self.take()?;
        let bytes = self.rest.split_off(..length);
        let bytes = bytes.ok_or_else(|| self.stop(DeserializeUnexpectedEnd))?;
        if length > SHORT_TEXT || !bytes.is_ascii() {
            return str::from_utf8(bytes).map(Box::from).map_err(|_| self.stop(DeserializeBadUtf8));
        }
        let mut text = String::with_capacity(length);
        for &byte in bytes {
            // The mask shows the compiler that each character is one byte.
            text.push(char::from(byte & 0x7f));
        }
        Ok(text.into_boxed_str())
    }

    #[inline(always)]
    fn enter<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        if self.levels_left == 0 {
            self.was_too_deep = true;
            return Err(Stopped);
        }
        self.levels_left -= 1;
        let value = read(self);
        self.levels_left += 1;
        value
    }

    #[cold]
    fn stop(&mut self, error: postcard::Error) -> Stopped {
        self.error = Some(error);
        Stopped
    }
}

type Name = &'static str;
type Names = &'static [&'static str];

macro_rules! methods {
    (|$reader:ident, $visitor:ident| $($method:ident($($name:tt: $kind:ty),*) => $body:expr;)*) => {$(
        #[inline]
        fn $method<V: Visitor<'de>>(self, $($name: $kind,)* $visitor: V) -> Result<V::Value, Stopped> {
            let $reader = self;
            $body
        }
    )*};
}

impl<'de> Deserializer<'de> for &mut Reader<'de> {
    type Error = Stopped;

    methods! { |reader, visitor|
        deserialize_bool() => visitor.visit_bool(reader.take()?);
        deserialize_char() => visitor.visit_char(reader.take()?);
        deserialize_f32() => visitor.visit_f32(reader.take()?);
        deserialize_f64() => visitor.visit_f64(reader.take()?);
        deserialize_i8() => visitor.visit_i8(reader.take()?);
        deserialize_i16() => visitor.visit_i16(reader.take()?);
        deserialize_i32() => visitor.visit_i32(reader.take()?);
        deserialize_i64() => visitor.visit_i64(reader.take()?);
        deserialize_i128() => visitor.visit_i128(reader.take()?);
        deserialize_u8() => visitor.visit_u8(reader.take()?);
        deserialize_u16() => visitor.visit_u16(reader.take()?);
        deserialize_u32() => visitor.visit_u32(reader.take()?);
        deserialize_u64() => visitor.visit_u64(reader.take()?);
        deserialize_u128() => visitor.visit_u128(reader.take()?);
        deserialize_str() => visitor.visit_borrowed_str(reader.take()?);
        deserialize_string() => visitor.visit_string(reader.take_text()?.into_string());
        deserialize_bytes() => visitor.visit_borrowed_bytes(reader.take()?);
        deserialize_byte_buf() => visitor.visit_borrowed_bytes(reader.take()?);
        deserialize_unit_struct(_: Name) => reader.deserialize_unit(visitor);

        deserialize_option() => reader.enter(|reader| match reader.take::<u8>()? {
            0 => visitor.visit_none(),
            1 => visitor.visit_some(reader),
            _ => Err(reader.stop(DeserializeBadOption)),
        });
        deserialize_newtype_struct(_: Name) =>
            reader.enter(|reader| visitor.visit_newtype_struct(reader));
        deserialize_tuple(left: usize) =>
            reader.enter(|reader| visitor.visit_seq(Items { reader, left }));
        deserialize_tuple_struct(_: Name, length: usize) =>
            reader.deserialize_tuple(length, visitor);
        deserialize_struct(_: Name, fields: Names) =>
            reader.deserialize_tuple(fields.len(), visitor);
        deserialize_seq() =>
            reader.enter(|reader| visitor.visit_seq(Items { left: reader.take()?, reader }));
        deserialize_map() =>
            reader.enter(|reader| visitor.visit_map(Items { left: reader.take()?, reader }));
        deserialize_enum(_: Name, _: Names) => reader.enter(|reader| visitor.visit_enum(reader));

        deserialize_identifier() => reader.deserialize_any(visitor);
        deserialize_ignored_any() => reader.deserialize_any(visitor);
    }

    #[inline]
    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stopped> {
        visitor.visit_unit()
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Stopped> {
        Err(self.stop(WontImplement))
    }

    #[inline]
    fn is_human_readable(&self) -> bool {
        false
    }
}

/// The items of a list, the fields of a struct, or the entries of a map.
struct Items<'a, 'de> {
    reader: &'a mut Reader<'de>,
    left: usize,
}

impl<'de> SeqAccess<'de> for Items<'_, 'de> {
    type Error = Stopped;

    #[inline]
    fn next_element_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, Stopped>
    where
        S: DeserializeSeed<'de>,
    {
        if self.left == 0 {
            return Ok(None);
        }
        self.left -= 1;
        seed.deserialize(&mut *self.reader).map(Some)
    }

    /// A count that the bytes cannot back reserves no memory.
    #[inline]
    fn size_hint(&self) -> Option<usize> {
        Some(self.left).filter(|&left| left <= self.reader.rest.len())
    }
}

impl<'de> MapAccess<'de> for Items<'_, 'de> {
    type Error = Stopped;

    #[inline]
    fn next_key_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, Stopped>
    where
        S: DeserializeSeed<'de>,
    {
        self.next_element_seed(seed)
    }

    #[inline]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stopped> {
        seed.deserialize(&mut *self.reader)
    }

    #[inline]
    fn size_hint(&self) -> Option<usize> {
        SeqAccess::size_hint(self)
    }
}

impl<'de> EnumAccess<'de> for &mut Reader<'de> {
    type Error = Stopped;
    type Variant = Self;

    #[inline]
    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Stopped> {
        Ok((seed.deserialize(self.take::<u32>()?.into_deserializer())?, self))
    }
}

impl<'de> VariantAccess<'de> for &mut Reader<'de> {
    type Error = Stopped;

    #[inline]
    fn unit_variant(self) -> Result<(), Stopped> {
        Ok(())
    }

    #[inline]
    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stopped> {
        seed.deserialize(self)
    }

    methods! { |reader, visitor|
        tuple_variant(length: usize) => reader.deserialize_tuple(length, visitor);
        struct_variant(fields: Names) => reader.deserialize_tuple(fields.len(), visitor);
    }
}
