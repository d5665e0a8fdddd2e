//! The result never depends on how time is cut up.

use crate::common;
use crate::common::{at, ms, reopened};
use pet_sim::{
    Action, Bounds, Branch, Conditions, Event, Pace, Pet, Refusal, Rulebook, Rules, Settings,
    Species, Stage, Timestamp,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seed_stream::Seed;
use tap::Tap;

const STAGES: [Stage; 6] =
    [Stage::Egg, Stage::Baby, Stage::Child, Stage::Teen, Stage::Adult, Stage::Perfect];

#[derive(Clone, Debug)]
struct Story {
    settings: Settings,
    start: Timestamp,
    /// The offset, the instant that it changes, and by how much.
    zone: (i32, Timestamp, i32),
    scale: u32,
    /// Each action, with the milliseconds before it.
    visits: Vec<(u64, Action)>,
}

fn rules() -> impl Strategy<Value = Rules> {
    let switches = prop::array::uniform7(prop::bool::weighted(0.85));
    let minutes = prop::array::uniform12(1..40_u32);
    (switches, minutes, prop::array::uniform3(1..5_u8), prop::array::uniform6(1..5000_u32))
        .prop_map(|(on, minutes, sizes, times)| {
            let mut r = Rules::default();
            [
                r.hunger.enabled,
                r.strength.enabled,
                r.poop.enabled,
                r.call.enabled,
                r.sickness.enabled,
                r.death.enabled,
                r.sleep.enabled,
            ] = on;
            let g = &mut r.growth;
            [
                r.hunger.drop_minutes,
                r.strength.drop_minutes,
                r.poop.every_minutes,
                r.call.mistake_minutes,
                r.sickness.starving_minutes,
                r.death.after_minutes,
                r.sleep.lights_out_minutes,
                g.egg_minutes,
                g.baby_minutes,
                g.child_minutes,
                g.teen_minutes,
                g.adult_minutes,
            ] = minutes;
            (g.adult_battles, g.adult_wins) = (1, 0);
            r.death.after_minutes *= 4;
            [r.hunger.full, r.strength.full, r.poop.most] = sizes;
            let a = &mut r.animation;
            [a.eat_ms, a.clean_ms, a.treat_ms, a.react_ms, a.training_ms, a.round_ms] = times;
            r
        })
}

/// Two species of each stage, each with a branch to both of the next.
fn species() -> impl Strategy<Value = Vec<Species>> {
    let bounds = || {
        prop::option::of(
            (0..2_u32, 0..3_u32)
                .prop_map(|(min, more)| Bounds { min: Some(min), max: Some(min + more) }),
        )
    };
    let when =
        (bounds(), bounds(), bounds()).prop_map(|(care_mistakes, trainings, disturbances)| {
            Conditions::default().tap_mut(|it| {
                it.care_mistakes = care_mistakes;
                it.trainings = trainings;
                it.disturbances = disturbances;
            })
        });
    let one = (prop::option::of([0..8_u8, 0..8_u8]), prop::array::uniform2(when));
    prop::collection::vec(one, 12).prop_map(|all| {
        let make = |(number, (sleep, whens)): (usize, (_, [Conditions; 2]))| {
            let next = (number / 2 * 2 + 2..12).zip(whens);
            let evolves = next.map(|(to, when)| Branch { to: to.to_string(), when }).collect();
            Species::new(number.to_string(), STAGES[number / 2]).tap_mut(|it| {
                it.sleep = sleep;
                it.evolves = evolves;
            })
        };
        all.into_iter().enumerate().map(make).collect()
    })
}

fn story() -> impl Strategy<Value = Story> {
    use Action::*;
    let actions = vec![
        Feed,
        Feed,
        Vitamin,
        BeginTraining,
        TrainHit,
        TrainMiss,
        Clean,
        Treat,
        Treat,
        LightsOn,
        LightsOff,
        BattleWin,
        BattleLoss,
        NewEgg,
    ];
    // Whole minutes make things fall due together, and short gaps land inside animations.
    let gap = prop_oneof![
        (0..60_u64).prop_map(|minutes| minutes * 60_000),
        0..3_000_000_u64,
        0..3000_u64
    ];
    let visits = prop::collection::vec((gap, prop::sample::select(actions)), 1..40);
    let zone = (-8..8_i32, 0..480_i64, -4..=4_i32)
        .prop_map(|(quarters, minute, halves)| (quarters * 900, at(0, minute), halves * 1800));
    let scale = prop::sample::select(vec![1, 120, 600]);
    (rules(), species(), -60..240_i64, zone, scale, visits).prop_map(
        |(rules, species, start, zone, scale, visits)| Story {
            settings: Settings::default().tap_mut(|it| {
                it.rules = rules;
                it.species = species;
            }),
            start: at(0, start),
            zone,
            scale,
            visits,
        },
    )
}

/// `step` gives the length of the next cut from the time since the last action.
fn play(
    story: &Story,
    reopen: bool,
    mut step: impl FnMut(u64) -> u64,
) -> (Pet, Vec<Event>, Vec<Refusal>) {
    let (offset, change, by) = story.zone;
    let zone = move |instant| if instant < change { offset } else { offset + by };
    let book = Rulebook::new(story.settings.clone()).unwrap();
    let mut pet = Pet::new(&book, "0", story.start, &zone).unwrap();
    let (mut events, mut refusals) = (Vec::new(), Vec::new());
    for &(gap, action) in story.visits.iter().chain(&[(3_600_000, Action::LightsOff)]) {
        let (last, mut done) = (pet.now(), 0);
        while done < gap {
            done += step(done).min(gap - done);
            pet.settle_with(last + ms(done), &zone, |event| events.push(event.clone()));
            if reopen {
                pet = reopened(&pet);
            }
        }
        match pet.act(action, Pace::Animated { scale: story.scale }, &zone) {
            Ok(more) => events.extend(more),
            Err(refusal) => refusals.push(refusal),
        }
    }
    (pet, events, refusals)
}

/// Settles once for each action, and never reopens the pet.
fn jump(story: &Story) -> (Pet, Vec<Event>, Vec<Refusal>) {
    play(story, false, |_| u64::MAX)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_jump_agrees_with_minutes_and_a_reopening_after_each(story in story()) {
        prop_assert_eq!(play(&story, true, |_| 60_000), jump(&story));
    }

    #[test]
    fn a_jump_agrees_with_frames_and_a_reopening_after_each(story in story()) {
        // A window is open for five real seconds after each action.
        let scale = u64::from(story.scale);
        let frame = |since| if since < 5000 * scale { 16 * scale + since % 2 } else { u64::MAX };
        prop_assert_eq!(play(&story, true, frame), jump(&story));
    }

    #[test]
    fn a_jump_agrees_with_random_cuts_and_a_reopening_at_each(story in story(), seed: u64) {
        let mut random = Seed::from_u64(seed).stream("cuts", 0);
        let cut = |_| {
            let longest = 1 << random.below(23);
            1 + u64::from(random.below(longest))
        };
        prop_assert_eq!(play(&story, true, cut), jump(&story));
    }

    #[test]
    fn the_forecast_is_what_then_happens(story in story()) {
        let (mut pet, ..) = jump(&story);
        let zone = common::UTC;
        let (forecast, mut events) = (pet.forecast(ms(86_400_000), &zone), Vec::new());
        pet.settle_with(pet.now() + ms(86_400_000), &zone, |event| events.push(event.clone()));
        let first = |name| events.iter().find(|event| event.kind.name() == name).map(|event| event.at);
        prop_assert_eq!(
            [forecast.call, forecast.care_mistake, forecast.bedtime, forecast.waking, forecast.sickness, forecast.death],
            ["call", "care_mistake", "sleep", "wake", "sick", "death"].map(first)
        );
    }
}

#[test]
fn a_day_at_sixty_frames_a_second_is_one_jump() {
    let mut jumped = common::built_in("egg");
    let (mut framed, start) = (jumped.clone(), jumped.now());
    jumped.settle(start + ms(86_400_000), &common::UTC);
    for frame in 1..=86_400 * 60 {
        framed.settle(start + ms(frame * 1000 / 60), &common::UTC);
    }
    assert_eq!(framed, jumped);
}

#[test]
fn memory_does_not_grow_with_the_absence() {
    let peak = |days: i64| {
        let mut pet = common::teen([22, 8], |rules| rules.death.enabled = false);
        let mut mistakes = 0;
        let used = allocation_counter::measure(|| {
            mistakes = pet.settle(at(24 * days, 0), &common::UTC).summary.care_mistakes;
        });
        assert_eq!(mistakes as i64, 6 * days - 1);
        (used.bytes_max, used.count_total)
    };
    assert_eq!(peak(36_525), peak(60));
}
