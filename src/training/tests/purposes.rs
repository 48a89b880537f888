//! What a stroke was for, and whether it came off.

use super::*;
use crate::{
    ai,
    game::{Intention, Level, Plan, SeatId},
    rules::{Choice, Player},
    table::Pocket,
    training::{
        PlannedStroke, Purpose, Rate, Review,
        coach::{Miss, Played},
        purpose::{MeantPot, Route},
    },
};

const MADE: Rate = Rate { made: 1, tried: 1 };
const MISSED: Rate = Rate { made: 0, tried: 1 };
const CHOSEN: Plan = Plan { intention: None, as_set: None, is_call_chosen: true };

fn only_pots(pots: Rate) -> Tally {
    Tally { pots, ..Tally::default() }
}

fn only_safeties(safeties: Rate) -> Tally {
    Tally { safeties, ..Tally::default() }
}

fn played(frame: &Frame, stroke: Stroke, declaration: Declaration, plan: Plan) -> Recorded {
    let mut play = Recorded::at(frame.clone());
    play.submit(SeatCommand {
        plan,
        ..SeatCommand::new(play.game.usual_seat(), Command::Strike { stroke, declaration })
    });
    play
}

fn uncalled(frame: &Frame, stroke: Stroke) -> Recorded {
    played(frame, stroke, Declaration::None, Plan::default())
}

impl Recorded {
    fn first_review(&self) -> Review {
        let step = self.game.history().next().unwrap();
        Review::of(&step.before, &step.physics, step.entry.stroke().unwrap(), &step.after)
    }

    fn first_pot(&self) -> Option<(usize, Pocket, Route)> {
        self.first_review().purpose.pot().map(|MeantPot { ball, pocket, route, .. }| (ball, pocket, route))
    }

    fn advice(&self) -> Option<String> {
        let step = self.game.history().next().unwrap();
        let shot = PlannedStroke::in_frame(&step.before, &step.physics, step.entry.stroke().unwrap().input.stroke);
        let played = Played { shot, as_set: shot.stroke, level: Default::default() };
        Miss::of(&played, self.first_review().purpose.pot()?).map(|miss| miss.diagnosis.to_string())
    }
}

/// The middle one of the strokes within 3° of another that drop a ball in a pocket, off so many cushions.
fn potting(frame: &Frame, near: Stroke, ball: usize, pocket: Pocket, cushions: usize) -> Stroke {
    let drops = |stroke: &Stroke| {
        let mut shot = frame.strike(stroke, &frame.variant().physics()).unwrap();
        shot.run_until(60.0).unwrap();
        let rails = shot.events().iter().filter(|event| event.is_off_rail());
        shot.ball(ball).pocket == Some(pocket)
            && rails.filter(|event| event.balls().next() == Some(ball)).count() == cushions
    };
    let tried = (-150..=150).map(|step| turned(near, 0.02 * f64::from(step)));
    let mut pots: Vec<Stroke> = tried.skip_while(|stroke| !drops(stroke)).take_while(drops).collect();
    assert!(!pots.is_empty(), "nothing near {near:?} pots");
    pots.swap_remove(pots.len() / 2)
}

fn turned(stroke: Stroke, by_deg: f64) -> Stroke {
    Stroke { aim_deg: stroke.aim_deg + by_deg, ..stroke }
}

/// The 1 is straight for the upper middle.
fn pool(variant: Variant) -> Frame {
    arranged(variant, &[(0, 0.0, -0.3), (1, 0.0, 0.1), (8, 1.1, 0.0), (9, 1.1, 0.2), (10, 1.1, -0.2)])
}

const IN_THE_MIDDLE: Declaration = Declaration::Call { ball: 1, pocket: Pocket::MiddleLeft };

#[test]
fn a_called_ball_that_misses_is_a_failed_pot_however_wide_it_goes() {
    for variant in [Variant::EightBall, Variant::StraightPool, Variant::TenBall] {
        for (aim_deg, pots) in [(90.0, MADE), (91.5, MISSED), (94.0, MISSED), (97.5, MISSED), (140.0, MISSED)] {
            let play = played(&pool(variant), stun(aim_deg), IN_THE_MIDDLE, CHOSEN);
            assert_eq!(play.rates(), only_pots(pots), "{variant} at {aim_deg}°");
        }
    }
}

#[test]
fn an_automatic_call_is_a_try_at_a_pot_unless_the_stroke_belies_it() {
    let is_pot = |variant, stroke, call| played(&pool(variant), stroke, call, Plan::default()).first_pot().is_some();
    assert!([91.5, 94.0].into_iter().all(|aim_deg| is_pot(Variant::EightBall, stun(aim_deg), IN_THE_MIDDLE)));
    // A pocket behind the shot, as older releases would call, and a ball that is only rolled up to.
    let behind = Declaration::Call { ball: 1, pocket: Pocket::BaulkRight };
    assert!(!is_pot(Variant::EightBall, Stroke::new(95.0, 0.7), behind));
    assert!(!is_pot(Variant::EightBall, Stroke::new(90.0, 0.3), IN_THE_MIDDLE));
    // At 10-ball a safety cannot be declared, so it is the aim that tells.
    assert_eq!([91.5, 94.5].map(|aim_deg| is_pot(Variant::TenBall, stun(aim_deg), IN_THE_MIDDLE)), [true, false]);
}

#[test]
fn a_declared_safety_is_one_even_if_it_pockets_a_ball() {
    let play = played(&pool(Variant::EightBall), stun(90.0), Declaration::Safety, Plan::default());
    assert!(play.game.rulings().any(|ruling| ruling.potted.contains(1)));
    assert_eq!(play.first_review().purpose, Purpose::Safety);
}

#[test]
fn a_miss_near_or_wide_and_a_pot_with_an_in_off_are_failed_pots() {
    for stroke in [stun(91.2), stun(93.5), Stroke::new(90.0, 2.5).with_tip(0.0, 0.4)] {
        assert_eq!(uncalled(&snooker((0.0, 0.0), (0.0, 0.3)), stroke).rates(), only_pots(MISSED), "{stroke:?}");
    }
}

#[test]
fn a_long_pot_counts_twice_whether_it_drops_or_not() {
    for (aim_deg, pots) in [(25.95, MADE), (26.15, MISSED)] {
        let play = uncalled(&snooker((-1.0475, -0.51), (0.0, 0.0)), Stroke::new(aim_deg, 1.3));
        assert_eq!(play.rates(), Tally { long_pots: pots, ..only_pots(pots) });
    }
}

#[test]
fn a_bank_is_a_pot_whether_it_drops_or_not() {
    let frame = snooker((0.45, -0.1), (0.33, 0.45));
    let bank = potting(&frame, Stroke::new(101.0, 2.2), RED, Pocket::MiddleRight, 1);
    for (by_deg, pots) in [(0.0, MADE), (0.25, MISSED), (-0.25, MISSED)] {
        let play = uncalled(&frame, turned(bank, by_deg));
        assert_eq!((play.first_pot(), play.rates()), (Some((RED, Pocket::MiddleRight, Route::Bank)), only_pots(pots)));
        assert_eq!((play.first_review().is_fluke, play.advice()), (false, None));
    }
}

#[test]
fn a_bank_from_a_fine_cut_is_a_pot_when_it_misses_on_either_side() {
    let frame = arranged(Variant::NineBall, &[(0, -0.077, -0.0406), (1, -0.897, 0.4065), (9, 1.0, 0.15)]);
    for aim_deg in [153.88, 154.19] {
        let play = uncalled(&frame, Stroke::new(aim_deg, 4.56));
        assert_eq!((play.first_pot(), play.rates().pots), (Some((1, Pocket::BaulkRight, Route::Bank)), MISSED));
    }
}

#[test]
fn a_plant_is_a_pot_whether_it_drops_or_not() {
    let frame = arranged(Variant::Snooker, &[(0, 0.0, -0.3), (RED, 0.0, 0.1), (RED + 1, 0.0, 0.3), SAFE_BLACK]);
    for (aim_deg, pots) in [(90.0, MADE), (90.3, MISSED)] {
        let play = uncalled(&frame, stun(aim_deg));
        assert_eq!(
            (play.first_pot(), play.rates()),
            (Some((RED + 1, Pocket::MiddleLeft, Route::Plant)), only_pots(pots))
        );
    }
}

#[test]
fn a_pot_off_two_cushions_is_no_fluke() {
    // Twice across the table.
    let frame = snooker((0.62, -0.1), (0.55, 0.45));
    let play = uncalled(&frame, potting(&frame, Stroke::new(97.0, 4.0), RED, Pocket::MiddleLeft, 2));
    assert_eq!((play.first_pot(), play.rates()), (Some((RED, Pocket::MiddleLeft, Route::Bank)), only_pots(MADE)));
    let Review { is_fluke, merit, .. } = play.first_review();
    assert!(!is_fluke && merit > 0.7);
}

#[test]
fn the_stroke_as_set_counts_and_not_what_the_cueing_made_of_it() {
    let frame = snooker((0.0, -0.3), (0.0, 0.3));
    let (pot, safety) = (stun(90.0), Stroke::new(94.5, 1.2));
    let cued = |set, stroke| played(&frame, stroke, Declaration::None, Plan { as_set: Some(set), ..Plan::default() });
    assert_eq!((uncalled(&frame, safety).first_pot(), uncalled(&frame, safety).advice()), (None, None));

    let pulled_wide = cued(pot, safety);
    assert_eq!(pulled_wide.rates(), only_pots(MISSED));
    let advice = "You aimed well off line for the upper middle.";
    assert_eq!(pulled_wide.advice().unwrap(), advice);
    let pulled_in = cued(safety, pot);
    assert_eq!((pulled_in.first_review().is_fluke, pulled_in.rates()), (true, Tally::default()));
    assert_eq!(cued(safety, stun(90.8)).advice(), None);
}

#[test]
fn the_computers_intention_is_taken_at_its_word() {
    let frame = snooker((0.0, -0.3), (0.0, 0.3));
    let meaning = |intention, stroke| {
        let plan = Plan { intention: Some(intention), ..Plan::default() };
        played(&frame, stroke, Declaration::None, plan)
    };
    let pot = |pocket| Intention::Pot { ball: RED, pocket };
    assert_eq!(meaning(pot(Pocket::MiddleLeft), stun(94.5)).rates(), only_pots(MISSED));
    assert_eq!(meaning(Intention::Safety, stun(90.8)).first_review().purpose, Purpose::Safety);
    let elsewhere = meaning(pot(Pocket::TopLeft), stun(90.0));
    assert_eq!((elsewhere.first_review().is_fluke, elsewhere.rates().pots), (true, MISSED));
}

#[test]
fn the_novices_tries_at_a_pot_are_not_safeties_even_when_the_match_is_reopened() {
    let mut play = Recorded::new(Setup { best_of: 9, ..Setup::new(Variant::Snooker) });
    let mut tries = 0;
    while play.game.stroke_count() < 60 {
        for given in ai::choose_for_seat(&play.game, Level::Novice) {
            let is_stroke = matches!(given.command, Command::Strike { .. });
            tries += u32::from(is_stroke && matches!(given.plan.intention, Some(Intention::Pot { .. })));
            play.submit(given);
        }
    }
    let story = Story::of(&play.game, 0);
    play.reload();
    assert_eq!(Story::of(&play.game, 0), story);
    let both = story.tallies[0].merged(story.tallies[1]);
    assert!(both.pots.tried == tries && tries >= 45, "{tries} tries, counted as {both:?}");
}

/// Ann has rolled up to a red, and left it straight for the upper middle.
fn after_a_safety() -> Recorded {
    let play = uncalled(&snooker((0.0, -0.2), (0.0, 0.0)), Stroke::new(90.0, 0.3));
    assert_eq!((play.first_review().purpose, play.advice()), (Purpose::Safety, None));
    play
}

#[test]
fn a_safety_is_judged_by_the_answer_to_it() {
    for (answer, safeties) in [(stun(90.0), MISSED), (stun(96.0), MADE), (Stroke::new(180.0, 0.2), MADE)] {
        let mut play = after_a_safety();
        assert_eq!(play.rates(), Tally::default(), "it has yet to be answered");
        play.strike(answer);
        assert_eq!(play.rates(), only_safeties(safeties), "{answer:?}");
        play.give(Command::Undo);
        assert_eq!(play.rates(), Tally::default());
        play.strike(stun(90.0));
        assert_eq!(play.rates(), only_safeties(MISSED));
    }
}

#[test]
fn a_safety_that_is_a_foul_fails_at_once() {
    assert_eq!(uncalled(&snooker((-1.4, 0.0), (1.0, 0.0)), Stroke::new(180.0, 0.2)).rates(), only_safeties(MISSED));
}

#[test]
fn an_unanswered_safety_goes_with_the_frame_and_not_into_a_new_rack() {
    for (conceder, safeties) in [(Player::Second, MADE), (Player::First, MISSED)] {
        let mut play = after_a_safety();
        play.submit(SeatCommand::new(SeatId::lead(conceder), Command::Concede));
        play.give(Command::Choose(Choice::AcceptConcession));
        assert_eq!(play.rates(), only_safeties(safeties));
    }
    let mut play = after_a_safety();
    play.give(Command::OfferRerack);
    play.give(Command::Choose(Choice::AcceptRerack));
    play.give(Command::Concede);
    play.give(Command::Choose(Choice::AcceptConcession));
    assert_eq!(play.rates(), Tally::default());
}

#[test]
fn an_escape_and_a_pool_break_count_as_neither() {
    let snookered = arranged(Variant::Snooker, &[(0, 0.3, 0.0), (5, 0.5, 0.0), (RED, 0.9, 0.0), SAFE_BLACK]);
    let rack = Frame::new(Variant::NineBall, Options::default(), Player::First, 1);
    for (frame, stroke, purpose) in
        [(snookered, Stroke::new(70.0, 1.2), Purpose::Escape), (rack, Stroke::new(0.0, 6.0), Purpose::Break)]
    {
        let play = uncalled(&frame, stroke);
        assert_eq!((play.first_review().purpose, play.rates()), (purpose, Tally::default()));
    }
}

#[test]
fn the_coach_has_no_word_on_a_ball_that_is_not_on_or_on_a_cannon() {
    let at_the_pink = arranged(Variant::Snooker, &[(0, 0.0, -0.3), (5, 0.0, 0.3), (RED, 1.0, 0.0), SAFE_BLACK]);
    assert_eq!(uncalled(&at_the_pink, stun(90.8)).advice(), None);
    // The red goes close to the middle pocket, and the cue ball runs through on to the yellow.
    let billiards = |yellow_x| arranged(Variant::Billiards, &[(0, 0.0, -0.3), (2, 0.0, 0.2), (1, yellow_x, 0.45)]);
    let follow = Stroke::new(90.7, 1.6).with_tip(0.0, 0.4);
    let cannon = uncalled(&billiards(-0.07), follow);
    assert_eq!((cannon.first_review().purpose, cannon.game.frame().scores()), (Purpose::CannonOrInOff, [2, 0]));
    assert!(uncalled(&billiards(1.0), follow).advice().is_some());
}

#[test]
fn a_plan_that_names_no_ball_of_the_game_or_no_stroke_is_refused() {
    let mut game = Match::new(Setup::new(Variant::NineBall)).unwrap();
    let strike =
        SeatCommand::new(game.usual_seat(), Command::Strike { stroke: stun(0.0), declaration: Declaration::None });
    for plan in [
        Plan { intention: Some(Intention::Pot { ball: 40, pocket: Pocket::TopLeft }), ..Plan::default() },
        Plan { as_set: Some(stun(0.0).with_tip(3.0, 0.0)), ..Plan::default() },
    ] {
        assert!(game.submit(SeatCommand { plan, ..strike }).is_err());
    }
}
