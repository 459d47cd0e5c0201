//! How the events of a request's life change the state.

use super::indexes::{change, toggle};
use super::*;
use crate::words::normalize;

impl State {
    pub(super) fn enter(&mut self, filing: &Filing) {
        let Filing { request, escave, vanger, goal, title, secret, wish } = filing.clone();
        let filed = self.today();
        self.requests
            .insert(request, Request { escave, vanger, goal, wish, filed, since: self.today(), ..Request::default() });
        self.last_request = self.last_request.max(request.0);
        toggle(&mut self.sealed, request, secret);
        title.into_iter().for_each(|title| self.set_title(request, &title));
    }

    /// If an ended request of the same escave had this title, the title now means the new one. Secret requests stay
    /// out of that, so that the public names do not depend on them.
    pub(super) fn set_title(&mut self, request: RequestId, title: &str) {
        if !self.sealed.contains(&request) {
            let yields = |old: &Thing| {
                matches!(*old, Thing::Request(id)
                    if !self[id].is_live() && self[id].escave == self[request].escave && !self.sealed.contains(&id))
            };
            for old in self.names.exactly(&normalize(title)).filter(yields).collect::<Vec<_>>() {
                self.names.remove(title, old);
            }
        }
        self.set_name(request.into(), title);
    }

    /// Fills in what a secret request is or, with `None`, leaves no trace of that in the state.
    pub(crate) fn set_contents(&mut self, request: RequestId, contents: Option<&Contents>) {
        self.unname(request.into());
        self.descriptions.remove(&Thing::from(request));
        self.change_request(request, |it| {
            it.goal = contents.map_or(Goal::concealed(it.is_task()), |contents| contents.goal.clone());
            it.title = None;
        });
        if let Some(Contents { title, description, .. }) = contents {
            self.set_name(request.into(), title);
            description.iter().for_each(|text| self.descriptions.insert(request.into(), text.clone()));
        }
    }

    pub(super) fn reopen(&mut self, request: RequestId, title: Option<&str>, due: Option<Due>) {
        let made = request.object();
        if self.objects.contains_key(&made) {
            self.change_object(made, |it| it.location = Location::Destroyed);
            self.unname(made.into());
            self.objects.remove(&made);
        }
        match due {
            Some(due) => self.start(request, due),
            None => {
                self.stage(request, Stage::Proposed);
                self.proposals.insert(request);
            }
        }
        title.into_iter().for_each(|title| self.set_title(request, title));
    }

    pub(super) fn start(&mut self, request: RequestId, due: Due) {
        self.stage(request, Stage::Running(due));
        let sheet = self[request].clone();
        if let Some(escave) = sheet.escave.filter(|_| !sheet.is_task()) {
            let filed = self.this_cycle.filed.entry(escave).or_default();
            *filed = filed.saturating_add(1);
        }
        let Some(vanger) = sheet.vanger else { return };
        self.this_cycle.acted.insert(vanger);
        self.change_vanger(vanger, |it| match sheet.goal {
            Goal::Larva { recipe } => it.quest = Some(LarvaSearch { request, recipe, homing: None }),
            _ => it.task = Some(request),
        });
    }

    pub(super) fn end(&mut self, request: RequestId, ending: Ending) {
        self.stage(request, Stage::Ended(ending));
        let Some(vanger) = self[request].vanger else { return };
        self.change_vanger(vanger, |it| {
            it.task.take_if(|task| *task == request);
            it.quest.take_if(|quest| quest.request == request);
        });
    }

    pub(super) fn stage(&mut self, request: RequestId, stage: Stage) {
        let today = self.today();
        self.proposals.remove(&request);
        self.change_request(request, |it| {
            (it.stage, it.since) = (stage, today);
            if let Stage::Running(due) = stage
                && (due > Due::Cycle(today) || it.planned.is_none())
            {
                it.planned = Some(due);
            }
            // A new date means a new draw.
            it.drawn.take_if(|_| matches!(stage, Stage::Running(_)));
        });
    }

    pub(super) fn change_request(&mut self, id: RequestId, how: impl FnOnce(&mut Request)) {
        self.index_request(id, false);
        change(&mut self.requests, id, how);
        self.index_request(id, true);
    }

    fn index_request(&mut self, id: RequestId, present: bool) {
        let Some(due) = self[id].due() else { return };
        let group = self[id].goal.group();
        toggle(&mut self.agenda, (due, id), present);
        toggle(&mut self.agenda_by_group, (group, due, id), present);
        if let Some(escave) = self[id].escave {
            let slots = if self[id].is_task() {
                0
            } else if present {
                1
            } else {
                -1
            };
            change(&mut self.escaves, escave, |it| {
                toggle(&mut it.running, id, present);
                it.slots_used = it.slots_used.saturating_add_signed(slots);
            });
        }
    }
}
