//! Each kind of change, on what this toolchain's rustdoc really writes.

use std::{collections::BTreeSet, fs, process::Command};

/// Each row is a module before and after.
const BREAKS: &[[&str; 2]] = &[
    ["pub fn f() {}", "fn f() {}"],
    ["pub fn f(_: u8) {}", "pub fn f(_: u16) {}"],
    ["pub fn f() -> Option<u8> { None }", "pub fn f() -> Option<i8> { None }"],
    ["pub const fn f() {}", "pub fn f() {}"],
    ["pub fn f<T>(_: T) {}", "pub fn f<T: Copy>(_: T) {}"],
    ["pub const N: u8 = 1;", "pub const N: u16 = 1;"],
    ["pub struct S { pub a: u8 }", "pub struct S { pub a: u8, pub b: u8 }"],
    ["pub struct S { pub a: u8 }", "pub struct S { pub a: u8, b: u8 }"],
    ["pub struct S { pub a: u8 }", "#[non_exhaustive] pub struct S { pub a: u8 }"],
    ["pub struct S { pub a: u8, b: u8 }", "pub struct S { pub a: i8, b: u8 }"],
    ["pub struct S(pub u8);", "pub struct S(u8);"],
    ["pub struct S(u8);", "pub struct S(std::rc::Rc<u8>);"],
    ["#[derive(Clone)] pub struct S;", "pub struct S;"],
    [
        "pub struct S; impl S { pub fn f(&self) {} }",
        "pub struct S; impl S { pub fn f(&mut self) {} }",
    ],
    ["pub enum E { A }", "pub enum E { A, B }"],
    ["pub enum E { A { a: u8 } }", "pub enum E { A { a: u8, b: u8 } }"],
    ["#[non_exhaustive] pub enum E { A, B }", "#[non_exhaustive] pub enum E { A, C, B }"],
    ["pub trait T {}", "pub trait T { fn f(&self); }"],
    ["pub trait T {}", "pub trait T: Send {}"],
    ["pub trait T {}", "pub trait T { fn f() {} }"],
    ["pub trait T {} impl T for u8 {}", "pub trait T {}"],
    [
        "mod m { pub fn f(_: u8) {} } pub use self::m::f;",
        "mod m { pub fn f() {} } pub use self::m::f;",
    ],
    ["pub use std::rc::Rc;", ""],
];

const ADDITIONS: &[[&str; 2]] = &[
    ["pub fn f(a: u8) {}", "pub const fn f(b: u8) {} pub fn g() {}"],
    ["pub struct S { a: u8 }", "#[derive(Clone)] pub struct S { b: i8, pub c: u8 }"],
    ["#[non_exhaustive] pub enum E { A }", "#[non_exhaustive] pub enum E { A, B }"],
    ["pub trait T {}", "pub trait T { fn f(&self) {} }"],
    [
        "pub struct S; pub fn f(_: S) {}",
        "mod m { pub struct S; } pub use self::m::S; pub fn f(_: m::S) {}",
    ],
];

#[test]
fn every_break_is_found_and_no_addition_is() {
    let rows = || BREAKS.iter().chain(ADDITIONS).enumerate();
    let [before, after] = [0, 1].map(|side| {
        let folder = tempfile::tempdir().unwrap();
        let source: Vec<_> =
            rows().map(|(row, it)| format!("pub mod r{row} {{ {} }}", it[side])).collect();
        fs::write(folder.path().join("sample.rs"), source.join("\n")).unwrap();
        let status = Command::new("rustdoc")
            .args("sample.rs --edition 2024 -Zunstable-options --output-format json".split(' '))
            .env("RUSTC_BOOTSTRAP", "1")
            .current_dir(folder.path())
            .status();
        assert!(status.unwrap().success());
        super::promises(&folder.path().join("doc/sample.json")).unwrap()
    });
    let broken: BTreeSet<_> =
        before.difference(&after).filter_map(|(path, _)| path.split("::").nth(1)).collect();
    for (row, change) in rows() {
        assert_eq!(broken.contains(&*format!("r{row}")), row < BREAKS.len(), "{change:?}");
    }
}
