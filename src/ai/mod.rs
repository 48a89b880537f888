//! The computer player: it [chooses](choose) the same commands as a person, and gives [hints](hint).
//!
//! It lists candidate strokes, plays them on the real engine with errors like its own, has the referee judge each,
//! and values what is left. Searches are budgeted by count, so a seed gives the same match on any machine.

mod aim;
mod candidate;
mod conduct;
mod context;
mod evaluator;
#[cfg(any(feature = "gui", test))]
mod exercise_hint;
mod fitted;
mod generate;
mod hand;
mod hint;
mod hint_text;
mod lag;
mod lookahead;
mod pockets;
mod pot_lines;
mod pot_model;
mod pressure;
mod race;
mod routes;
mod search;
mod skill;
mod streams;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod trial_value;

#[cfg(any(feature = "gui", test))]
pub(crate) use exercise_hint::hint_in;
#[cfg(feature = "gui")]
pub(crate) use hint::hint_for;
pub use hint::{Hint, hint};

use self::{
    conduct::DecisionContext,
    context::SearchContext,
    hand::{Demands, ExecutionError, Sighting},
    skill::Skill,
    streams::{EXECUTION, THINKING},
};
#[cfg(any(not(target_family = "wasm"), test))]
use crate::game::{Plan, SeatCommand};
use crate::{
    game::{Command, Intention, Level, Match},
    maths::random_stream,
    physics::{Physics, Stroke, Support},
    rules::{Frame, Turn},
};

/// Everything that the player to act does next, in order: a stroke, with its error already in it and after placing
/// the ball if it is in hand, or a choice, a concession, a claim or the offer of a re-rack. While a clock is running,
/// a stroke starts with the [time](Command::Wait) that a person would have taken over it.
///
/// [`Match::apply`] accepts every command. There are none if the frame is over or the balls are running.
///
/// ```
/// use screwback::{ai, game::{Level, Match, Setup}, rules::Variant};
///
/// let mut game = Match::new(Setup::new(Variant::NineBall))?;
/// while !game.is_over() {
///     for command in ai::choose(&game, Level::Club) {
///         game.play(command)?;
///     }
/// }
/// assert!(game.winner().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose(game: &Match, level: Level) -> Vec<Command> {
    choose_in_secret(game, level, 0)
}

/// The same, with errors that depend on a secret as well as on the match. Whoever holds a match can foresee what
/// [`choose`] will give, so a program that plays against others should pass a number that they cannot guess.
pub fn choose_in_secret(game: &Match, level: Level, secret: u64) -> Vec<Command> {
    if game.shot().is_some() { Vec::new() } else { choose_with_intention(game, level, secret).0 }
}

/// The stroke that comes out when a player of some level means another: the error of its cueing, from a
/// comfortable stance. The computer also misjudges its shots, which a bot can be left to do for itself.
///
/// A bot that passes its strokes through this, with a new seed each time, cues as well as the computer and no better.
///
/// ```
/// use screwback::{ai, game::Level, physics::{Physics, Stroke}};
///
/// let meant = Stroke::new(30.0, 2.0);
/// let played = ai::execute(meant, Level::Club, &Physics::SNOOKER, 1);
/// assert!(played != meant && (played.aim_deg - 30.0).abs() < 1.0);
/// ```
pub fn execute(meant: Stroke, level: Level, physics: &Physics, seed: u64) -> Stroke {
    let scatter = Skill::of(level).hand.scatter(
        &meant,
        Demands { support: Support::Hand, sighting: Sighting::Given, onward_cushions: None },
        physics,
    );
    scatter.deliver(meant, ExecutionError::draw(&mut random_stream(seed, EXECUTION)), physics)
}

/// The commands, and what any stroke among them is for. A seat's persona is used if the level is that seat's own.
pub(crate) fn choose_with_intention(game: &Match, level: Level, secret: u64) -> (Vec<Command>, Option<Intention>) {
    let persona = game.setup().persona(game.usual_seat()).filter(|_| game.computer_to_act() == Some(level));
    let skill = Skill::in_game(game.frame(), level, persona);
    decide(game.frame(), game.physics(), skill, &DecisionContext { secret, ..DecisionContext::of(game) })
}

/// The same as commands from the seat to act, which have the match's log keep the intention.
#[cfg(any(not(target_family = "wasm"), test))]
pub(crate) fn choose_for_seat(game: &Match, level: Level) -> Vec<SeatCommand> {
    let (commands, intention) = choose_with_intention(game, level, 0);
    let plan = Plan { intention, ..Plan::default() };
    commands.into_iter().map(|command| SeatCommand { plan, ..SeatCommand::new(game.usual_seat(), command) }).collect()
}

fn decide(
    frame: &Frame,
    physics: &Physics,
    skill: Skill,
    decision: &DecisionContext,
) -> (Vec<Command>, Option<Intention>) {
    let skill = skill.after_quiet_spell(frame, decision.quiet_strokes).under_pressure(decision.pressure);
    let mut random = random_stream(decision.seed, THINKING);
    match frame.turn() {
        Turn::Over { .. } => (Vec::new(), None),
        Turn::Choice { chooser, choices } => {
            (vec![Command::Choose(conduct::pick(frame, physics, skill, chooser, choices, &mut random))], None)
        }
        Turn::Stroke => {
            if let Some(command) = conduct::instead_of_playing(frame, decision) {
                return (vec![command], None);
            }
            let context = SearchContext::new(frame, physics, skill);
            let candidate = search::best(&context, &mut random);

            let error = ExecutionError::draw(&mut random_stream(decision.seed ^ decision.secret, EXECUTION));
            let strike = Command::Strike {
                stroke: context.scatter(&candidate).deliver(candidate.stroke, error, physics),
                declaration: candidate.declaration,
            };
            let wait = conduct::time_taken(frame, &skill, &mut random).map(Command::Wait);
            (
                wait.into_iter().chain(candidate.place.map(Command::Place)).chain([strike]).collect(),
                Some(context.intention(&candidate)),
            )
        }
    }
}
