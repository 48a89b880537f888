//! A table without a referee, as the player's practice and the title's break-off both use it.

use std::ops::DerefMut;

use bevy::{ecs::component::Mutable, prelude::*};

use crate::{
    gui::{
        cue::{Cue, Delivery, Movable, Striker, Struck},
        platform::Warnings,
        schedule::GameSet,
        state::{Mode, is_unpaused},
        table::{Position, PositionSource, ShotSource, TurnState, step_in_mode},
    },
    i18n::text,
    physics::{Event, Simulation},
    rules::Declaration,
    training::{Practice, Sitting},
};

/// A resource that holds such a table.
pub trait FreeTable: Resource<Mutability = Mutable> + DerefMut<Target = Practice> + Default {}

impl<T: FreeTable> ShotSource for T {
    fn simulation(&self) -> Option<&Simulation> {
        self.shot.as_ref()
    }

    fn step(&mut self, deadline: f64) -> Option<Event> {
        Practice::step(self, deadline)
    }

    fn is_rolling(&self) -> bool {
        Practice::is_rolling(self)
    }
}

/// Shows a table in a mode, steps it, and plays its demonstrations. The mode adds [`strike`] among its own systems.
pub fn add_free_table<T: FreeTable>(app: &mut App, mode: Mode) {
    app.init_resource::<T>();
    step_in_mode::<T>(app, mode);
    app.add_systems(Update, demonstrate::<T>.run_if(is_unpaused).in_set(GameSet::Think.in_mode(mode)));
    app.add_systems(Update, publish::<T>.in_set(GameSet::Publish.in_mode(mode)));
}

pub fn strike<T: FreeTable>(
    mut strokes: MessageReader<Struck>,
    mut table: ResMut<T>,
    mut turn: ResMut<TurnState>,
    mut warnings: ResMut<Warnings>,
) {
    for struck in strokes.read() {
        if struck.is_hinted {
            table.note_assistance();
        }
        table.as_set = struck.plan.as_set;
        match table.strike(struck.stroke) {
            Ok(()) => turn.begin(),
            Err(error) => warnings.add(error),
        }
    }
}

fn demonstrate<T: FreeTable>(
    table: Res<T>,
    striker: Res<Striker>,
    cue: Res<Cue>,
    turn: Res<TurnState>,
    mut delivery: ResMut<Delivery>,
) {
    if let Some(stroke) =
        table.demonstrated_stroke().filter(|_| striker.ball.is_some() && *delivery == Delivery::Address)
    {
        *delivery = Delivery::automatic(&cue, stroke, Declaration::None, &turn);
    }
}

fn publish<T: FreeTable>(
    table: Res<T>,
    mode: Res<State<Mode>>,
    mut position: ResMut<Position>,
    mut striker: ResMut<Striker>,
) {
    let scene = &table.scene;
    position.show(PositionSource {
        table: &scene.table,
        physics: scene.physics,
        ids: &scene.ids,
        balls: &scene.balls,
        frame: None,
        open_view: table.open_view,
    });

    // Nobody takes the cue over from the title's demonstration.
    let ball = table.cue_ball().filter(|_| {
        table.shot.is_none() && (table.is_demonstrating || *mode != Mode::Title && !table.is_only_watched())
    });
    let is_editable = table.is_editable();
    *striker = Striker {
        ball,
        is_automatic: table.is_demonstrating,
        name: None,
        aids: table.aids,
        seat: None,
        lab_lock: table.errand.is_some().then(|| text!("errand-physics-locked")),
        keeps_spin: table.drill.as_ref().is_some_and(|(drill, _)| drill.goal.has_tries() && !table.is_example),
        movable: if is_editable { Movable::Any } else { Movable::None },
        carried_ball: table.selected.or(ball).filter(|&ball| is_editable && scene.balls[ball].is_on_table()),
        given_stroke: scene.stroke.map(|(_, stroke)| stroke),
        given_aim_deg: table.drill.as_ref().map(|(_, attempt)| attempt.offered_aim_deg()),
        drill_targets: table.drill.as_ref().map(|(_, attempt)| attempt.targets()).filter(|on| !on.is_empty()),
        taught: table.current_sitting().map(Sitting::skill_wanted),
        withholds_hints: false,
        can_stop_balls: table.shot.is_some() && table.errand.is_none(),
        can_repeat: (table.can_repeat() || table.drill.is_some()) && !table.is_committed(),
        can_undo: table.can_undo(),
    };
}
