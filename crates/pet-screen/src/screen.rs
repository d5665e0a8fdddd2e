mod log;
mod training;
mod view;

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use pet_sim::{
    Action, Activity, Battle, Event, EventKind, FightError, Pace, Pet, Refusal, Report, Summary,
    Timestamp, Zone,
};

use crate::{Input, Item, Notice, Picture};

const NOTICE_MS: u64 = 1200;
const EVOLUTION_MS: u64 = 3600;
const ABSENCE_MS: u64 = 60_000;

/// Which page is open and where the cursor is. All that matters is in the pet, so this is not saved.
#[derive(Clone, Debug)]
pub struct Screen {
    entropy: u64,
    scale: u32,
    /// Game time since the screen was made. It never goes back, whatever the clock does.
    elapsed: Duration,
    open: Open,
    cursor: Option<Item>,
    /// With the reading of the clock when it was put up.
    notice: Option<(Notice, u64)>,
    /// Chosen during an animation, and taken when that ends.
    queued: Option<Item>,
    /// The species that the player last saw, so that a change of it is shown once.
    shown: Option<String>,
    /// The pile as it was when the cleaning began.
    swept: u8,
}

#[derive(Clone, Debug)]
enum Open {
    Main,
    Evolving {
        from: String,
        since_ms: u64,
    },
    Training(training::Target),
    Link,
    Battle(Battle),
    /// The status, the log or the dex, at one of its sheets.
    Sheets(Item, usize),
}

impl Screen {
    /// The main page. `entropy` must be fresh for each screen: battle nonces are made of it.
    pub fn new(entropy: u64) -> Self {
        Self {
            entropy,
            scale: 1,
            elapsed: Duration::ZERO,
            open: Open::Main,
            cursor: None,
            notice: None,
            queued: None,
            shown: None,
            swept: 0,
        }
    }

    /// For a game clock that runs `scale` times as fast, so that animations still last seconds.
    #[must_use]
    pub fn with_scale(self, scale: u32) -> Self {
        Self { scale: scale.max(1), ..self }
    }

    /// Settles the pet up to `now` and moves the screen on. Call it on every frame, before input.
    ///
    /// After a real minute without a call, the screen is back on its main page.
    pub fn update(&mut self, pet: &mut Pet, now: Timestamp, zone: &dyn Zone) -> Report<Summary> {
        let (report, before_ms) = (pet.settle(now, zone), self.clock_ms());
        self.elapsed = self.elapsed.saturating_add(report.away);
        if self.clock_ms() - before_ms >= ABSENCE_MS {
            (self.open, self.cursor, self.queued, self.shown) = (Open::Main, None, None, None);
        }
        if report.ended.is_some() {
            (self.open, self.cursor, self.queued) = (Open::Main, None, None);
        }
        self.follow(pet);
        if matches!(self.open, Open::Main)
            && let Some(item) = self.queued.take_if(|_| pet.busy().is_none())
        {
            self.choose(item, pet, zone);
        }
        report
    }

    /// Plays one input, and gives what it did to the pet. An action that is chosen during an
    /// animation is taken by the [`update`](Self::update) in which that ends.
    pub fn input(&mut self, input: Input, pet: &mut Pet, zone: &dyn Zone) -> Vec<Event> {
        self.follow(pet);
        let events = match (self.meaning(input), &mut self.open) {
            (None, _) | (_, Open::Battle(_)) => Vec::new(),
            (Some(input), &mut Open::Training(target)) => {
                let hit = input != Input::Back && target.holds(self.marker(pet));
                self.act(if hit { Action::TrainHit } else { Action::TrainMiss }, pet, zone)
            }
            (Some(Input::Choose(item)), _) => {
                self.cursor = Some(item);
                self.choose(item, pet, zone)
            }
            (
                Some(input @ (Input::Next | Input::Select | Input::Previous)),
                Open::Sheets(item, sheet),
            ) => {
                *sheet = turn(*sheet, view::sheets(*item, pet, zone), input);
                Vec::new()
            }
            (Some(input), Open::Main) => self.press_on_main(input, pet, zone),
            _ => {
                self.open = Open::Main;
                Vec::new()
            }
        };
        self.follow(pet);
        events
    }

    /// Fights the payload that the other device shows, and plays the battle out. If the pet has not
    /// offered a card, it does so first. Show [`Battle::card`] until the other side has read it.
    ///
    /// # Errors
    /// As [`Pet::fight`]. The page stays as it was, with a notice.
    pub fn fight(
        &mut self,
        payload: &str,
        pet: &mut Pet,
        zone: &dyn Zone,
    ) -> Result<Battle, FightError> {
        self.follow(pet);
        let mut fight = || {
            let theirs = payload.parse()?;
            if pet.offered_card().is_none() {
                pet.offer_card(self.draw())?;
            }
            Ok(pet.fight(theirs, self.pace(), zone)?.0)
        };
        let outcome = fight();
        match &outcome {
            Ok(battle) => (self.open, self.notice) = (Open::Battle(battle.clone()), None),
            Err(FightError::Refused(refusal)) => self.refuse(*refusal),
            Err(_) => self.show(Notice::BadCard),
        }
        outcome
    }

    /// Turns a tap into what it stands for.
    fn meaning(&self, input: Input) -> Option<Input> {
        let Input::Tap { x, y } = input else { return Some(input) };
        let (x, y) = (usize::from(x), usize::from(y));
        (x < Picture::SIZE && y < Picture::SIZE).then(|| match (Item::at(x, y), &self.open) {
            (Some(item), Open::Sheets(open, _)) if item == *open => Input::Back,
            (Some(item), _) => Input::Choose(item),
            (None, Open::Sheets(..)) if x < Picture::SIZE / 3 => Input::Previous,
            // With the cursor out, `Select` would repeat the last action.
            (None, Open::Main) if self.cursor.is_some() => Input::Back,
            (None, _) => Input::Select,
        })
    }

    fn press_on_main(&mut self, input: Input, pet: &mut Pet, zone: &dyn Zone) -> Vec<Event> {
        let count = Item::ALL.len();
        let place = match (input, self.cursor) {
            (Input::Select, Some(item)) => return self.choose(item, pet, zone),
            (Input::Select, None) if pet.status().dead => {
                return self.act(Action::NewEgg, pet, zone);
            }
            (Input::Next | Input::Previous, Some(item)) => Some(turn(item as usize, count, input)),
            (Input::Previous, None) => Some(count - 1),
            (Input::Next | Input::Select, None) => Some(0),
            _ => None,
        };
        (self.cursor, self.queued) = (place.map(|place| Item::ALL[place]), None);
        self.notice = self.cursor.map(|item| (Notice::Item(item), self.clock_ms()));
        Vec::new()
    }

    fn choose(&mut self, item: Item, pet: &mut Pet, zone: &dyn Zone) -> Vec<Event> {
        (self.open, self.notice) = (Open::Main, None);
        let action = match item {
            Item::Feed => Action::Feed,
            Item::Vitamin => Action::Vitamin,
            Item::Train => Action::BeginTraining,
            Item::Clean => Action::Clean,
            Item::Treat => Action::Treat,
            Item::Lights if pet.status().lights => Action::LightsOff,
            Item::Lights => Action::LightsOn,
            Item::Battle => Action::BattleWin,
            Item::Status | Item::Log | Item::Dex => {
                self.open = Open::Sheets(item, view::first_sheet(item, pet));
                return Vec::new();
            }
        };
        match (pet.allows(action), item) {
            (Err(Refusal::Busy), _) => self.queued = Some(item),
            (_, Item::Battle) => match pet.offer_card(self.draw()) {
                Ok(_) => self.open = Open::Link,
                Err(refusal) => self.refuse(refusal),
            },
            (Ok(()), Item::Train) => {
                self.open = Open::Training(training::Target::at(self.draw()));
                return self.act(action, pet, zone);
            }
            _ => return self.act(action, pet, zone),
        }
        Vec::new()
    }

    fn act(&mut self, action: Action, pet: &mut Pet, zone: &dyn Zone) -> Vec<Event> {
        let pile = pet.status().poop;
        let outcome = pet.act(action, self.pace(), zone);
        let events = outcome.inspect_err(|&refusal| self.refuse(refusal)).unwrap_or_default();
        match events.first().map(|event| &event.kind) {
            Some(EventKind::NoPoop) => self.show(Notice::NoPoop),
            Some(EventKind::AlreadyHealthy) => self.show(Notice::Ok),
            Some(EventKind::Overfeed) => self.show(Notice::Full),
            Some(EventKind::AlreadyStrong) => self.show(Notice::Strong),
            Some(EventKind::TrainHit) => self.show(Notice::Hit),
            Some(EventKind::TrainMiss) => self.show(Notice::Miss),
            Some(EventKind::Clean) => self.swept = pile,
            Some(EventKind::Begin(_)) => self.shown = None,
            _ => {}
        }
        events
    }

    /// Closes a page whose time is up, and opens the show of a new species.
    fn follow(&mut self, pet: &Pet) {
        let activity = pet.busy().map(|busy| busy.activity());
        let over = match self.open {
            Open::Evolving { since_ms, .. } => self.clock_ms() - since_ms >= EVOLUTION_MS,
            Open::Training(_) => activity != Some(Activity::Training),
            Open::Battle(_) => activity != Some(Activity::Battle),
            Open::Link => pet.offered_card().is_none() || pet.allows(Action::BattleWin).is_err(),
            Open::Main | Open::Sheets(..) => false,
        };
        if over {
            self.open = Open::Main;
        }
        let id = &pet.species().id;
        let is_free = matches!(self.open, Open::Main) && activity.is_none();
        if self.shown.as_ref().is_none_or(|shown| is_free && shown != id)
            && let Some(from) = self.shown.replace(id.clone())
        {
            (self.open, self.notice) = (Open::Evolving { from, since_ms: self.clock_ms() }, None);
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.show(match refusal {
            Refusal::Egg => Notice::Egg,
            Refusal::Asleep => Notice::Asleep,
            Refusal::Sick => Notice::Sick,
            _ => Notice::Unable,
        });
    }

    fn show(&mut self, notice: Notice) {
        self.notice = Some((notice, self.clock_ms()));
    }

    fn clock_ms(&self) -> u64 {
        self.real_ms(self.elapsed)
    }

    fn real_ms(&self, game_time: Duration) -> u64 {
        (game_time / self.scale).as_millis().try_into().unwrap_or(u64::MAX)
    }

    fn marker(&self, pet: &Pet) -> u16 {
        training::marker(pet.busy().map_or(0, |busy| self.real_ms(busy.elapsed())))
    }

    fn pace(&self) -> Pace {
        Pace::Animated { scale: self.scale }
    }

    /// Never repeats, since the step is odd, and spreads evenly, since it is the golden ratio.
    fn draw(&mut self) -> u64 {
        self.entropy = self.entropy.wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.entropy
    }
}

fn turn(place: usize, count: usize, input: Input) -> usize {
    (place + if input == Input::Previous { count - 1 } else { 1 }) % count
}
