use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};

use super::request::{Id, check_origin};
use super::{Answer, ListState, done_if};
use crate::list::person::Person;

pub(super) async fn play(
    State(list): ListState,
    Id(id): Id,
    person: Person,
    headers: HeaderMap,
) -> Answer<StatusCode> {
    check_origin(&list, &headers)?;
    done_if(list.store.play(id, list.salt.player(person, id), list.now()).await?)
}

pub(super) async fn report(
    State(list): ListState,
    Id(id): Id,
    person: Person,
    headers: HeaderMap,
) -> Answer<StatusCode> {
    check_origin(&list, &headers)?;
    let reporter = list.salt.reporter(person, id);
    done_if(list.store.report(id, reporter, list.settings.reports_to_hide).await?)
}
