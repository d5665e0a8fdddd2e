//! What each action does, and when it is refused.

mod common;

use common::{LIVE, UTC, act, at, built_in, ms, teen, times_of};
use pet_sim::{Action, EventKind, Refusal};

#[test]
fn an_egg_takes_nothing_but_the_lights() {
    let mut egg = built_in("egg");
    assert_eq!(egg.allows(Action::Feed), Err(Refusal::Egg));
    assert_eq!(act(&mut egg, Action::LightsOff), [EventKind::LightsOff]);
}

#[test]
fn a_pet_that_needs_nothing_says_so() {
    let mut pet = built_in("mop");
    assert_eq!(act(&mut pet, Action::Feed), [EventKind::Overfeed]);
    assert_eq!(act(&mut pet, Action::Vitamin), [EventKind::AlreadyStrong]);
    assert_eq!(act(&mut pet, Action::Treat), [EventKind::AlreadyHealthy]);
    let status = pet.status();
    assert_eq!((status.hunger, status.strength, status.counters.overfeeds), (4, 4, 1));
}

#[test]
fn a_swing_ends_a_training_and_waits_for_anything_else() {
    for (begun, swing) in [(Action::BeginTraining, Ok(())), (Action::Feed, Err(Refusal::Busy))] {
        let mut pet = built_in("mop");
        pet.act(begun, LIVE, &UTC).unwrap();
        assert_eq!(pet.allows(Action::TrainHit), swing);
    }
}

#[test]
fn a_battle_counts_at_once_and_shows_its_opening_rounds_and_end() {
    for (action, wins) in [(Action::BattleWin, 1), (Action::BattleLoss, 0)] {
        let mut pet = built_in("mop");
        pet.act(action, LIVE, &UTC).unwrap();
        assert_eq!((pet.status().counters.battles, pet.status().counters.wins), (1, wins));
        assert_eq!(pet.busy().unwrap().length(), ms(5 * 1200));
    }
}

#[test]
fn an_instant_action_leaves_the_pet_free() {
    let mut pet = built_in("mop");
    act(&mut pet, Action::Feed);
    assert_eq!(pet.busy(), None);
}

#[test]
fn only_switching_the_lights_on_disturbs_and_only_a_sleeper() {
    let mut pet = teen([10, 12], |_| {});
    assert_eq!(act(&mut pet, Action::LightsOn), []);
    assert_eq!(act(&mut pet, Action::LightsOff), [EventKind::LightsOff]);
    assert_eq!(act(&mut pet, Action::LightsOn), [EventKind::LightsOn]);

    pet.settle(at(10, 5), &UTC);
    assert_eq!(act(&mut pet, Action::LightsOff), [EventKind::LightsOff]);
    assert_eq!(times_of("disturbance", &mut pet, at(11, 0)), []);
    assert_eq!(act(&mut pet, Action::LightsOn), [EventKind::LightsOn, EventKind::Disturbance]);
}
