//! What has cost a player most of late, with the way to the lesson or drill that treats it.

use bevy_egui::egui::{Label, Ui};

use super::heading::unbroken;
use crate::{
    gui::{
        practice::EnterPractice,
        theme::{parts, widgets},
    },
    i18n::{ToText, key, text},
    review::{Notebook, Treatment},
    rules::spec::Discipline,
    storage::built_in_drill,
    training::{Lesson, Practice, Records, Sitting},
};

/// Returns the lesson or drill once it has been asked for.
pub(crate) fn show_diagnosis(
    ui: &mut Ui,
    notebook: &Notebook,
    player: &str,
    games: Discipline,
    records: &Records,
) -> Option<EnterPractice> {
    parts::card(ui, |ui| {
        widgets::caption(ui, key!("diagnosis-title"));
        let Some(diagnosis) = notebook.diagnosis(player, games) else {
            widgets::note(ui, key!("diagnosis-too-soon"));
            return None;
        };
        ui.add(Label::new(unbroken(&diagnosis.to_text())).wrap());
        let practice = match diagnosis.weakness.treatment() {
            Treatment::Lesson(id) => {
                let lesson = Lesson::all().iter().find(|lesson| lesson.id == id)?;
                let is_asked = widgets::primary(ui, text!("diagnosis-lesson", title = lesson.title())).clicked();
                Practice::sitting(
                    is_asked.then(|| Sitting::in_lesson(lesson, lesson.next_shot(&records.achievements)))??,
                )
            }
            Treatment::Drill(name) => {
                let drill = built_in_drill(name)?;
                let is_asked = widgets::primary(ui, text!("diagnosis-drill", title = drill.title())).clicked();
                is_asked.then(|| Practice::drilling(drill, false))?
            }
        };
        Some(EnterPractice::Another(Box::new(practice)))
    })
}
