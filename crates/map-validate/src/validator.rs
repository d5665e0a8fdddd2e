use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use map_model::{Cell, Map};

use crate::{ProblemKind, Report, Rules, RulesError, Survey, checks};

type OwnRule = dyn Fn(&Survey) -> Option<Vec<Cell>> + Send + Sync;

/// Checked [`Rules`], and a game's own. One serves the editor, the opened link and the server.
#[derive(Clone, Default)]
pub struct Validator {
    rules: Rules,
    own_rules: Vec<(String, Arc<OwnRule>)>,
}

impl Validator {
    /// A validator for other rules than the preset's.
    ///
    /// # Errors
    /// If a field is out of range, or a name is repeated or unknown.
    pub fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.check()?;
        Ok(Self { rules, own_rules: Vec::new() })
    }

    /// Adds a game's own rule, which returns the cells to outline if it is broken.
    ///
    /// ```
    /// use map_validate::Validator;
    ///
    /// let validator = Validator::default()
    ///     .with_rule("no_expansion", |survey| survey.expansions().is_empty().then(Vec::new));
    /// ```
    #[must_use]
    pub fn with_rule(
        mut self,
        name: impl Into<String>,
        rule: impl Fn(&Survey) -> Option<Vec<Cell>> + Send + Sync + 'static,
    ) -> Self {
        self.own_rules.push((name.into(), Arc::new(rule)));
        self
    }

    /// The rules that it was made with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every problem of `map`, in time linear in its cells and nearly linear in its markers.
    pub fn check(&self, map: &Map) -> Report {
        self.survey(map).report()
    }

    /// What follows from the positions on `map`.
    pub fn survey<'a>(&'a self, map: &'a Map) -> Survey<'a> {
        Survey::new(self, map)
    }

    pub(crate) fn report(&self, survey: &Survey) -> Report {
        let mut report = Report::default();
        checks::run(survey, |kind, cells| {
            if self.rules.off.is_empty() || !self.rules.off.contains(&kind.to_string()) {
                report.add(kind, cells);
            }
        });
        for (name, rule) in &self.own_rules {
            if let Some(cells) = rule(survey) {
                report.add(ProblemKind::Own(name.clone()), cells);
            }
        }
        report
    }
}

impl fmt::Debug for Validator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own_rules: Vec<_> = self.own_rules.iter().map(|(name, _)| name).collect();
        f.debug_struct("Validator")
            .field("rules", &self.rules)
            .field("own_rules", &own_rules)
            .finish()
    }
}
