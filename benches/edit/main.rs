//! A dab of the brush beside a bare validation, and generating a map beside a flood fill of it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use madang_benches::maps::{self, ByteGrid};
use map_edit::{Editor, Pointer, Tool};
use map_model::strategy;
use map_validate::Validator;

fn dab(criterion: &mut Criterion) {
    let mut editor = Editor::new(maps::generated(1, 288), Validator::default());
    editor.set_tool(Tool::Paint(strategy::CLIFF)).and(editor.set_radius(14)).unwrap();
    let press = |editor: &mut Editor| {
        let changed = editor.handle(Pointer::Down { id: 0, at: [90, 140] });
        editor.handle(Pointer::Up { id: 0 });
        assert!(changed.is_some());
    };
    press(&mut editor);
    let painted = editor.map().clone();
    assert_eq!(editor.report(), &Validator::default().check(&painted));

    let mut group = criterion.benchmark_group("edit/dab");
    group.bench_function("madang", |run| {
        // Each dab is undone off the clock, so that the next one has cells to change.
        run.iter_custom(|dabs| {
            let timed = |_| {
                editor.undo();
                let start = Instant::now();
                press(black_box(&mut editor));
                start.elapsed()
            };
            (0..dabs).map(timed).sum::<Duration>()
        });
    });
    let validator = Validator::default();
    group.bench_function("validation", |run| run.iter(|| validator.check(black_box(&painted))));
    group.finish();
}

fn generate(criterion: &mut Criterion) {
    let grid = ByteGrid::of(&maps::generated(1, 288));
    let mut group = criterion.benchmark_group("edit/generate");
    group.bench_function("madang", |run| run.iter(|| maps::generated(black_box(1), 288)));
    group.bench_function("flood_fill", |run| run.iter(|| black_box(&grid).flood_fill()));
    group.finish();
}

criterion_group! { name = benches; config = madang_benches::criterion(); targets = dab, generate }
criterion_main!(benches);
