//! A stream of XML events whose errors name their line.

use std::collections::BTreeMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::ReadError;
use crate::text::line_at;

pub(super) const MOST_DEPTH: usize = 64;

pub(super) type Attributes = BTreeMap<String, String>;

pub(super) struct Xml<'t> {
    text: &'t str,
    reader: Reader<&'t [u8]>,
}

impl<'t> Xml<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.expand_empty_elements(true);
        Self { text, reader }
    }

    pub(super) fn offset(&self) -> usize {
        self.reader.buffer_position()
    }

    pub(super) fn line(&self) -> usize {
        line_at(self.text, self.offset())
    }

    pub(super) fn syntax(&self, message: impl ToString) -> ReadError {
        ReadError::Syntax {
            line: self.line(),
            message: message.to_string().chars().take(200).collect(),
        }
    }

    pub(super) fn next(&mut self) -> Result<Event<'t>, ReadError> {
        match self.reader.read_event() {
            Ok(Event::Eof) => Err(self.syntax("the file ends too early")),
            event => event.map_err(|error| self.syntax(error)),
        }
    }

    pub(super) fn attributes(&self, element: &BytesStart) -> Result<Attributes, ReadError> {
        let mut attributes = Attributes::new();
        for attribute in element.attributes().with_checks(false).take(64) {
            let attribute = attribute.map_err(|error| self.syntax(error))?;
            // Tiled 1.9 wrote `class` where all other versions write `type`.
            let key = match attribute.key.as_ref() {
                b"class" => "type".into(),
                key => String::from_utf8_lossy(key),
            };
            attributes.insert(
                key.into(),
                attribute.unescape_value().map_err(|error| self.syntax(error))?.into(),
            );
        }
        Ok(attributes)
    }

    pub(super) fn number<N: std::str::FromStr>(
        &self,
        attributes: &Attributes,
        key: &str,
        default: Option<N>,
    ) -> Result<N, ReadError> {
        let number = attributes.get(key).map_or(default, |value| value.trim().parse().ok());
        number
            .ok_or_else(|| self.syntax(format!("`{key}` must be a whole number that is in range")))
    }

    /// Reads past the end of the element that has just started.
    pub(super) fn skip_content(&mut self) -> Result<(), ReadError> {
        let mut depth = 1;
        while depth > 0 {
            match self.next()? {
                Event::Start(_) if depth == MOST_DEPTH => {
                    return Err(self.syntax(format!("the file nests over {MOST_DEPTH} deep")));
                }
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }
}
