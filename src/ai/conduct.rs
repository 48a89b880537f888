//! Everything but the strokes: the choices after a foul, conceding, claiming, and stalemates.

use rand::RngExt;

use super::{
    context::SearchContext, evaluator::Evaluator, hand::ExecutionError, pressure::pressure, search, skill::Skill,
};
use crate::{
    game::{Command, LogEntry, Match},
    maths::{Random, random_stream},
    physics::Physics,
    rules::{BallOn, Choice, Frame, Player, Turn},
};

/// After this many taps in a row, the player who is not ahead proposes a re-rack.
const STALEMATE: usize = 10;
/// A fair stroke that scores nothing is a tap if the cue is slower than this, in m/s.
const TAP_SPEED: f64 = 0.35;
/// After this many strokes without a score, that player concedes: the physics may have made a pot impossible.
const DEADLOCK: usize = 150;
/// With a break of this many, a last black is potted even though the frame could be claimed.
const BREAK_WORTH_FINISHING: u32 = 15;
/// The edge, in points, that is given up to end a stalemate.
const RERACK_GOODWILL: f64 = 4.0;
/// The streams of the match's seed from here up are the computer's. The racks have those below.
const FIRST_STREAM: u64 = 1 << 32;

/// What the computer remembers of the frame so far.
#[derive(Default)]
pub(super) struct DecisionContext {
    /// Different for every move of the match.
    pub seed: u64,
    /// Goes into the error of the stroke, and nothing else.
    pub secret: u64,
    /// From 0 to 1.
    pub pressure: f64,
    /// How many strokes have been played since anyone scored.
    pub quiet_strokes: usize,
    /// How many of the last of those were mere taps.
    pub taps: usize,
    pub concession_refused: bool,
    pub rerack_offered: bool,
}

impl DecisionContext {
    pub fn of(game: &Match) -> Self {
        let this_frame = game.standing_in_frame().rev();
        let strokes = this_frame.clone().filter_map(LogEntry::stroke);
        let quiet = strokes.take_while(|record| record.ruling.points == 0);
        Self {
            seed: random_stream(game.setup().seed, FIRST_STREAM + game.standing().len() as u64).random(),
            secret: 0,
            pressure: pressure(game),
            quiet_strokes: quiet.clone().count(),
            taps: quiet
                .take_while(|record| record.input.stroke.speed < TAP_SPEED && record.ruling.foul.is_none())
                .count(),
            concession_refused: this_frame
                .clone()
                .any(|entry| entry.command() == Command::Choose(Choice::RefuseConcession)),
            rerack_offered: this_frame.clone().any(|entry| entry.command() == Command::OfferRerack),
        }
    }
}

/// What the striker does rather than play a stroke, if anything.
pub(super) fn instead_of_playing(frame: &Frame, decision: &DecisionContext) -> Option<Command> {
    let is_ahead = frame.lead(frame.striker()) > 0;
    if frame.check_claim().is_ok() && frame.current_break() < BREAK_WORTH_FINISHING {
        Some(Command::ClaimFrame)
    } else if frame.current_break() > 0 {
        None
    } else if !decision.concession_refused && (is_beaten(frame) || decision.quiet_strokes >= DEADLOCK && !is_ahead) {
        Some(Command::Concede)
    } else {
        let is_stalemate = decision.taps >= STALEMATE && !is_ahead && !decision.rerack_offered;
        (is_stalemate && frame.check_offer_rerack().is_ok()).then_some(Command::OfferRerack)
    }
}

/// How many milliseconds the striker takes over a stroke, while a clock is running: all that is safe when ahead late
/// in a timed frame, and little when behind.
pub(super) fn time_taken(frame: &Frame, skill: &Skill, random: &mut Random) -> Option<u32> {
    const USUAL_SECONDS: f64 = 7.0;
    const LATE_SECONDS: f64 = 150.0;
    let allowed = frame.time_to_strike()?.as_secs_f64();
    let is_late = frame.time_left().is_some_and(|left| left.as_secs_f64() < LATE_SECONDS);
    let wanted = match (is_late, frame.lead(frame.striker()) > 0) {
        (true, true) => 2.0 * USUAL_SECONDS,
        (true, false) => 0.4 * USUAL_SECONDS,
        (false, _) => USUAL_SECONDS * skill.style.deliberation(),
    };
    Some((1e3 * (wanted * random.random_range(0.7..1.3)).min(0.85 * allowed)) as u32)
}

/// Whether the striker needs more snookers than a professional would play on for.
fn is_beaten(frame: &Frame) -> bool {
    let max_snookers = match frame.ball_on() {
        BallOn::Ball(_) if frame.object_balls().len() > 2 => 3,
        BallOn::Ball(_) => 2,
        _ => 4,
    };
    // Against the clock the end is never far off, so the frame is played out.
    frame.time_left().is_none() && frame.snookers_required(frame.striker()) > max_snookers
}

/// The choice that leaves the chooser best off.
pub(super) fn pick(
    frame: &Frame,
    physics: &Physics,
    skill: Skill,
    chooser: Player,
    choices: &[Choice],
    random: &mut Random,
) -> Choice {
    if choices.contains(&Choice::AcceptConcession) {
        return Choice::AcceptConcession;
    }
    if choices.contains(&Choice::TakeBreak) {
        let wants_break = frame.variant().spec().break_is_an_advantage;
        return if wants_break { Choice::TakeBreak } else { Choice::GiveBreak };
    }
    if choices.contains(&Choice::AcceptRerack) {
        return answer_rerack(frame, physics, skill, chooser);
    }
    // A player who gives no thought to safety would not think of handing the table back.
    if skill.ignores_position() && choices.contains(&Choice::PlayAgain) {
        return Choice::PlayOn;
    }
    let skill = Skill { effort: skill.effort / choices.len() as f64, ..skill };
    let weighed = choices.iter().map(|&choice| (choice, prospects(frame, physics, skill, chooser, choice, random)));
    weighed.reduce(|best, each| if each.1 > best.1 { each } else { best }).expect("there is always a choice").0
}

/// Agrees to start again unless that gives up something, in the score or in how the balls lie.
fn answer_rerack(frame: &Frame, physics: &Physics, skill: Skill, chooser: Player) -> Choice {
    // Even a novice looks at the table before agreeing.
    let skill = Skill { foresight: 1.0, caution: 1.0, ..skill };
    let [as_it_is, afresh] = [Choice::RefuseRerack, Choice::AcceptRerack].map(|answer| {
        let mut answered = frame.clone();
        answered.choose(answer).expect("it is on offer");
        let context = SearchContext::new(&answered, physics, skill);
        Evaluator::new(&answered, chooser, skill, context.pot_model).evaluate(&context.pot_lines, &answered)
    });
    let has_more_to_lose = frame.shortfall(chooser) == 0 && as_it_is > afresh + RERACK_GOODWILL;
    if has_more_to_lose { Choice::RefuseRerack } else { Choice::AcceptRerack }
}

/// What a choice is worth to the chooser, if whoever then plays is as good and finds the best stroke.
fn prospects(
    frame: &Frame,
    physics: &Physics,
    skill: Skill,
    chooser: Player,
    choice: Choice,
    random: &mut Random,
) -> f64 {
    let mut chosen = frame.clone();
    chosen.choose(choice).expect("it is on offer");
    if let Turn::Choice { chooser: next, choices } = chosen.turn() {
        let choice = pick(&chosen, physics, skill, next, choices, random);
        return prospects(&chosen, physics, skill, chooser, choice, random);
    }
    let context = SearchContext::new(&chosen, physics, skill);
    let candidate = search::best(&context, random);
    // The striker may be the opponent, whose own scale differs if only one of the two needs snookers.
    let evaluator = Evaluator::new(frame, chooser, skill, context.pot_model);
    let value = |error| evaluator.evaluate(&context.pot_lines, &context.play(&candidate, error).after);
    let errors = ExecutionError::antithetic_samples(context.budget(200) + 8, random);
    errors.iter().copied().map(value).sum::<f64>() / errors.len() as f64
}
