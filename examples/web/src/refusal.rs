use std::fmt::Display;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const REFUSAL: &str = r#"
/** What the bindings throw. `message` is English; `code` is stable, for a game to translate. */
export interface Refusal extends Error {
    name: "Refusal";
    code: string;
}
"#;

/// An error on its way to JavaScript, where it is an `Error` with a `code`.
#[derive(Debug)]
pub struct Refusal {
    code: &'static str,
    message: String,
}

impl Refusal {
    /// A refusal with a stable `code` and an English `message`.
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    /// For `map_err`: keeps the error's text and gives it a `code`.
    pub fn with_code<E: Display>(code: &'static str) -> impl Fn(E) -> Self {
        move |error| Self::new(code, error)
    }
}

impl From<tsify::Error> for Refusal {
    fn from(error: tsify::Error) -> Self {
        Self::new("bad-argument", error)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = js_sys::Error::new(&refusal.message);
        error.set_name("Refusal");
        // Setting a property of a new object cannot fail.
        let _ = Reflect::set(&error, &"code".into(), &refusal.code.into());
        error.into()
    }
}
