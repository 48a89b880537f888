//! Joining two devices' records, which may share any amount of their past. Nothing is ever counted twice.
//!
//! The latest frames and strokes have ids, and are simply pooled. Older ones are known only by their day's totals, so
//! where both devices have those for one day, the larger stand.

use std::collections::BTreeSet;

use super::{DayRecord, FrameRecord, Rate, RecordCategory, Records, StrokeFigures, Tally};
use crate::game::AssistLevel;

impl Records {
    pub fn with(&self, other: &Self) -> Self {
        let mut both =
            Self { achievements: self.achievements.clone(), ratings: self.ratings.clone(), ..Self::default() };
        let sides = [self, other];
        for day in sides.into_iter().flat_map(Self::closed_days) {
            both.raise(&day, day.tally, both.closed(&day));
        }
        // Two devices' results are in no order, so a rating is taken whole from one or the other.
        let unrated = |frame: &FrameRecord| FrameRecord { rated: None, ..frame.clone() };
        for frame in self.frames_not_closed_in(other).cloned().chain(other.frames_not_closed_in(self).map(unrated)) {
            let known = both.open_frames.iter().find(|own| (own.match_id, own.frame) == (frame.match_id, frame.frame));
            if known.is_none_or(|known| progress(known) < progress(&frame)) {
                both.replace_frame(&frame);
            }
        }
        for stroke in self.strokes_not_closed_in(other).chain(other.strokes_not_closed_in(self)) {
            if !both.open_strokes.iter().any(|own| (own.match_id, own.stroke) == (stroke.match_id, stroke.stroke)) {
                both.replace_stroke(stroke);
            }
        }
        for side in sides {
            // What was left out above is made up for, wherever this side's day comes to more.
            for day in side.open_figures() {
                both.raise(day, side.whole(day), both.whole(day));
            }
            for rating in side.rated_players().into_iter().filter_map(|(name, assist)| side.rating_record(name, assist))
            {
                both.replace_rating(&rating);
            }
        }
        other.achievements.as_changes().for_each(|change| _ = both.apply(&change));
        both
    }

    /// The figures of a record's player and day that can no longer be taken back.
    fn closed(&self, of: &DayRecord) -> Tally {
        let days = self.players.get(&of.player).and_then(|categories| categories.get(&of.category()));
        days.and_then(|days| days.get(&of.day)).copied().unwrap_or_default()
    }

    /// The same with those that can.
    fn whole(&self, of: &DayRecord) -> Tally {
        let key = |figures: &DayRecord| -> (RecordCategory, u32) { (figures.category(), figures.day) };
        let open = self.open_figures().filter(|figures| figures.player == of.player && key(figures) == key(of));
        open.fold(self.closed(of), |total, figures| total.merged(figures.tally))
    }

    /// Adds to a day whatever it lacks of some figures.
    fn raise(&mut self, day: &DayRecord, wanted: Tally, present: Tally) {
        let lack = |wanted: Rate, present: Rate| {
            let tried = wanted.tried.saturating_sub(present.tried);
            Rate { made: wanted.made.saturating_sub(present.made).min(tried), tried }
        };
        let tally = Tally {
            high_break: if wanted.high_break > present.high_break { wanted.high_break } else { 0 },
            pots: lack(wanted.pots, present.pots),
            long_pots: lack(wanted.long_pots, present.long_pots),
            safeties: lack(wanted.safeties, present.safeties),
            cannons: lack(wanted.cannons, present.cannons),
            frames: lack(wanted.frames, present.frames),
        };
        self.add(&DayRecord { tally, ..day.clone() });
    }

    /// The open frames that the other device cannot have added to its totals, since it has added no more than this.
    fn frames_not_closed_in<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a FrameRecord> {
        let is_safe = |day: &DayRecord| other.closed(day).frames.tried <= self.closed(day).frames.tried;
        self.open_frames.iter().filter(move |frame| frame.figures.iter().all(is_safe))
    }

    fn strokes_not_closed_in<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a StrokeFigures> {
        let strokes = |tally: Tally| [tally.pots, tally.safeties, tally.cannons].map(|rate| rate.tried);
        self.open_strokes.iter().filter(move |stroke| {
            let [own, theirs] = [self, other].map(|side| strokes(side.closed(&stroke.figures)));
            own.into_iter().zip(theirs).all(|(own, theirs)| theirs <= own)
        })
    }

    fn rated_players(&self) -> BTreeSet<(&str, AssistLevel)> {
        let open = self.open_frames.iter().filter_map(|frame| frame.rated.as_ref());
        let settled = self.ratings.keys().map(|(name, assist)| (name.as_str(), *assist));
        settled.chain(open.map(|result| (result.player.as_str(), result.assist))).collect()
    }
}

/// How far a frame had got when it was recorded.
fn progress(frame: &FrameRecord) -> (u32, u32) {
    let all = frame.figures.iter().fold(Tally::default(), |all, figures| all.merged(figures.tally));
    (all.frames.tried, all.high_break)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::{
        super::{Change, change::RatedResult},
        *,
    };
    use crate::{game::MatchId, rules::Variant};

    /// Plays some frames of thirty pots each, and returns the pots that it adds.
    fn play(records: &mut Records, day: u32, frames: usize, random: &mut Xoshiro256PlusPlus) -> Rate {
        let (match_id, assist) = (MatchId(random.random()), AssistLevel::Casual);
        let figures = |tally| DayRecord { player: "Ann".into(), game: None, assist, set_strokes: false, day, tally };
        let mut added = Rate::default();
        for frame in 0..frames {
            for stroke in 30 * frame..30 * (frame + 1) {
                let pots = Rate::once(random.random());
                added = added.merged(pots);
                let figures = figures(Tally { pots, ..Tally::default() });
                records.apply(&Change::Stroke(StrokeFigures { match_id, stroke, figures }));
            }
            let won = random.random();
            let rated = Some(RatedResult { player: "Ann".into(), assist, game: Variant::ALL[0], opponent: 1200, won });
            let figures = vec![figures(Tally { frames: Rate::once(won), ..Tally::default() })];
            records.apply(&Change::Frame(FrameRecord { match_id, frame, figures, rated }));
        }
        added
    }

    fn totals(records: &Records) -> Tally {
        records.totals("Ann", None)
    }

    #[test]
    fn play_that_goes_to_and_fro_on_different_days_is_all_counted_once() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(30);
        let (mut devices, mut pots, mut frames) = ([Records::default(), Records::default()], Rate::default(), 0);
        for day in 0..60 {
            let (here, count) = (random.random_range(0..2), random.random_range(1..10));
            pots = pots.merged(play(&mut devices[here], day, count, &mut random));
            frames += count as u32;
            if random.random_bool(0.4) {
                devices[1 - here] = devices[1 - here].with(&devices[here]);
            }
        }
        let [first, second] = &devices;
        for both in [first.with(second), second.with(first)] {
            assert_eq!((totals(&both).pots, totals(&both).frames.tried), (pots, frames));
            assert_eq!(totals(&both.with(first).with(second)), totals(&both));
        }
    }

    #[test]
    fn an_earlier_copy_changes_nothing_and_a_later_one_brings_its_rating() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(31);
        let mut earlier = Records::default();
        play(&mut earlier, 1, 3, &mut random);
        let mut later = earlier.clone();
        play(&mut later, 1, 120, &mut random);
        assert_eq!(later.with(&earlier), later);
        assert_eq!(later.with(&later), later);
        for start in [earlier, Records::default()] {
            let rating = |records: &Records| records.rating_record("Ann", AssistLevel::Casual);
            assert_eq!((totals(&start.with(&later)), rating(&start.with(&later))), (totals(&later), rating(&later)));
        }
    }

    #[test]
    fn short_evenings_on_both_devices_on_one_day_are_added_up() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(32);
        let [mut first, mut second] = [Records::default(), Records::default()];
        let pots = play(&mut first, 1, 2, &mut random).merged(play(&mut second, 1, 3, &mut random));
        assert_eq!(totals(&first.with(&second)).pots, pots);
    }
}
