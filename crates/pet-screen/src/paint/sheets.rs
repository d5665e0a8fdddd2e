//! The pages that are read: status, log, dex and the summary of a life.

use alloc::format;
use alloc::string::{String, ToString};

use pet_sim::{Counters, EventKind, LifeSummary, Stage};

use super::canvas::{
    ALERT, BOTTOM, Canvas, DARK, FAINT, GOOD, GROUND, HIGHLIGHT, INK, Ink, MIDDLE, PAPER, RULE,
    SIZE, TOP,
};
use crate::{LogLine, Pose};

const MARGIN: i32 = 2;
const FIRST_LINE: i32 = TOP + 9;
const MOST_PIPS: u8 = 4;

impl Canvas<'_> {
    fn sheet(&mut self, title: &str, corner: &str) {
        self.fill(0, TOP, SIZE, BOTTOM - TOP, PAPER);
        self.fill(0, TOP, SIZE, 7, RULE);
        self.write(title, MARGIN, TOP + 1, INK);
        self.write_right(corner, TOP + 1, FAINT);
    }

    fn row(&mut self, key: &str, value: &str, top: i32) {
        self.write(self.theme.string(key), MARGIN, top, FAINT);
        self.write_right(value, top, INK);
    }

    fn age(&self, minutes: u64) -> String {
        let [d, h, m] =
            ["unit.days", "unit.hours", "unit.minutes"].map(|key| self.theme.string(key));
        match (minutes / 1440, minutes / 60 % 24) {
            (0, hours) => format!("{hours}{h} {}{m}", minutes % 60),
            (days, hours) => format!("{days}{d} {hours}{h}"),
        }
    }

    pub(super) fn status(
        &mut self,
        species: &str,
        stage: Stage,
        needs: [[u8; 2]; 2],
        age_minutes: u64,
        sleep: Option<[u8; 2]>,
    ) {
        self.sheet(self.theme.species_name(species), "1/2");
        for ((need, [level, full]), top) in
            ["hunger", "strength"].into_iter().zip(needs).zip([FIRST_LINE, FIRST_LINE + 8])
        {
            let figure = if full > MOST_PIPS { format!("{level}/{full}") } else { String::new() };
            self.row(&format!("status.{need}"), &figure, top);
            for pip in (0..full).filter(|_| figure.is_empty()) {
                let key = format!("{need}.{}", if pip < level { "full" } else { "empty" });
                self.put(&key, SIZE - 1 - 8 * i32::from(full - pip), top);
            }
        }
        let never = || self.theme.string("status.never").into();
        let sleep = sleep.map_or_else(never, |[from, to]| format!("{from:02}-{to:02}"));
        self.row(
            "status.stage",
            self.theme.string(&format!("stage.{}", stage.name())),
            FIRST_LINE + 17,
        );
        self.row("status.age", &self.age(age_minutes), FIRST_LINE + 24);
        self.row("status.sleep", &sleep, FIRST_LINE + 31);
    }

    pub(super) fn counters(&mut self, counters: &Counters) {
        self.sheet(self.theme.string("status.counters"), "2/2");
        let rows = [
            ("counter.care_mistakes", counters.care_mistakes),
            ("counter.trainings", counters.trainings),
            ("counter.overfeeds", counters.overfeeds),
            ("counter.disturbances", counters.disturbances),
            ("counter.battles", counters.battles),
            ("counter.wins", counters.wins),
        ];
        for ((key, count), line) in rows.into_iter().zip(0..) {
            self.row(key, &count.to_string(), FIRST_LINE + 1 + line * 6);
        }
    }

    pub(super) fn log(&mut self, lines: &[LogLine], sheet: usize, sheets: usize) {
        let theme = self.theme;
        let mut day = lines.first().map_or(0, |line| line.days_ago);
        let title = match day {
            0 => theme.string("log.today").into(),
            days => format!("{days}{} {}", theme.string("unit.days"), theme.string("log.ago")),
        };
        self.sheet(&title, &format!("{}/{sheets}", sheet + 1));
        for (line, top) in lines.iter().zip((FIRST_LINE + 1..).step_by(6)) {
            if core::mem::replace(&mut day, line.days_ago) != line.days_ago {
                self.fill(0, top - 1, SIZE, 1, RULE);
            }
            let (text, colour) = match (&line.kind, line.kind.species()) {
                (_, Some(id)) => (theme.species_name(id), GOOD),
                (kind, None) => {
                    let is_bad = matches!(
                        kind,
                        EventKind::CareMistake
                            | EventKind::Disturbance
                            | EventKind::Sick(_)
                            | EventKind::Death(_)
                    );
                    (
                        theme.string(&format!("event.{}", kind.name())),
                        if is_bad { ALERT } else { INK },
                    )
                }
            };
            self.write(
                &format!("{:02}:{:02}", line.minute / 60, line.minute % 60),
                MARGIN,
                top,
                FAINT,
            );
            self.write(text, 22, top, colour);
            if line.times > 1 {
                self.write(&format!("×{}", line.times), 24 + self.width_of(text), top, FAINT);
            }
        }
    }

    pub(super) fn dex(
        &mut self,
        number: usize,
        species: &str,
        known: bool,
        [seen, total]: [usize; 2],
    ) {
        self.sheet(
            &format!("{} {number:02}", self.theme.string("item.dex")),
            &format!("{seen}/{total}"),
        );
        let (pose, ink, name) = if known {
            (
                Pose::Idle.or(Pose::Bob, self.clock_ms, 500),
                Ink::Own,
                self.theme.species_name(species),
            )
        } else {
            (Pose::Idle, Ink::Solid(RULE), self.theme.string("dex.unseen"))
        };
        let floor = (GROUND + TOP + 8 + self.theme.frame(species, Pose::Idle).height()) / 2;
        self.stand(self.theme.frame(species, pose), MIDDLE, floor.min(GROUND), false, ink);
        self.write("<", MARGIN, 30, FAINT);
        self.write_right(">", 30, FAINT);
        self.caption(name);
    }

    pub(super) fn life(&mut self, life: &LifeSummary) {
        let theme = self.theme;
        self.picture.wash(theme.colour(DARK), 65);
        self.place("grave", 8, GROUND);
        let name = life.lineage.last().map_or("", |id| theme.species_name(id));
        self.write_centred(name, TOP + 2, HIGHLIGHT);
        let count = |key, count| format!("{} {count}", theme.string(key));
        let lines = [
            format!(
                "{}: {}",
                theme.string("event.death"),
                theme.string(&format!("cause.{}", life.cause.name()))
            ),
            format!("{} {}", theme.string("status.age"), self.age(life.age.as_secs() / 60)),
            count("counter.care_mistakes", life.lifetime.care_mistakes),
            count("counter.wins", life.lifetime.wins),
        ];
        for (line, top) in lines.iter().zip((TOP + 11..).step_by(7)) {
            self.write_right(line, top, PAPER);
        }
        self.caption(theme.string("life.new_egg"));
    }
}
