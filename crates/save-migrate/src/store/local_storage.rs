use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use crate::text::CODE;
use crate::{Entry, Store, StoreError};

/// A slot in the browser's `localStorage`, under `key` and keys that start with it.
///
/// Values are in the form of an exported save. Any other text is read as its UTF-8 bytes, so the
/// key of a game's old JSON save can be [adopted](crate::Format::adopt).
#[derive(Debug)]
pub struct LocalStorage {
    storage: Storage,
    key: String,
}

impl LocalStorage {
    /// Opens the slot named `key`.
    ///
    /// # Errors
    /// Outside a browser's window, as in a worker, or if the browser's settings forbid storage.
    pub fn open(key: &str) -> Result<Self, StoreError> {
        let window = cfg!(target_family = "wasm").then(web_sys::window).flatten();
        match window.map_or(Ok(None), |window| window.local_storage()).map_err(failure)? {
            Some(storage) => Ok(Self { storage, key: key.into() }),
            None => Err(StoreError::Failed { reason: "there is no localStorage here".into() }),
        }
    }

    fn key(&self, entry: Entry) -> String {
        self.key.clone() + &entry.suffix()
    }
}

impl Store for LocalStorage {
    fn read(&mut self, entry: Entry, _most: usize) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.storage.get_item(&self.key(entry)).map_err(failure)?.map(bytes_of))
    }

    fn write(&mut self, entry: Entry, bytes: &[u8]) -> Result<(), StoreError> {
        self.storage.set_item(&self.key(entry), &CODE.encode(bytes)).map_err(failure)
    }

    fn remove(&mut self, entry: Entry) -> Result<(), StoreError> {
        self.storage.remove_item(&self.key(entry)).map_err(failure)
    }
}

fn bytes_of(value: String) -> Vec<u8> {
    // An old JSON save may quote a code, which the forgiving reader would find.
    let is_code = value.bytes().all(|byte| byte.is_ascii_alphanumeric());
    match is_code.then(|| CODE.decode(&value, usize::MAX)) {
        Some(Ok(code)) => code.payload().to_vec(),
        _ => value.into_bytes(),
    }
}

fn failure(thrown: JsValue) -> StoreError {
    let reason = match thrown.dyn_ref::<DomException>() {
        Some(exception) if exception.name() == "QuotaExceededError" => return StoreError::Full,
        Some(exception) => exception.message(),
        None => format!("{thrown:?}"),
    };
    StoreError::Failed { reason: format!("cannot use localStorage: {reason}") }
}

#[cfg(test)]
mod tests {
    use super::{CODE, LocalStorage, bytes_of};

    #[test]
    fn only_a_bare_code_is_unpacked() {
        let code = CODE.encode(b"\x89\0");
        let json = alloc::format!(r#"{{"note": "{code}"}}"#);
        assert_eq!(bytes_of(code), b"\x89\0");
        assert_eq!(bytes_of(json.clone()), json.as_bytes());
    }

    #[test]
    fn outside_a_browser_opening_is_an_error() {
        let error = LocalStorage::open("game").unwrap_err();
        assert_eq!(alloc::format!("{error}"), "there is no localStorage here");
    }
}
