## At a lesson's table. The lessons' own words are in data/lessons.ftl.

lesson-shot-number = shot { $number } of { $count }
# $verdict is a sentence, such as "You potted the red."
lesson-passed = Well played. { $verdict }
lesson-try-again = { $verdict } It is set up again.
lesson-example-playing = Watch the aim, the power and the tip.
lesson-example-over = That is how it goes. Its paths will stay on the cloth for you to follow.
lesson-next-shot = Next shot
lesson-finish = Finish
lesson-once-more = Once more
lesson-skip = Skip
errand-close = Close
errand-physics-locked = The physics panel is on the practice table and in friendly matches.

## Another try at a pot that was missed in a match

retry-title = Try that again
retry-caption = Practice only · the match is waiting
retry-back = Back to the match
retry-done = Play on

## The page of lessons

lessons-page-number = { $number }
lessons-page-done = Done
lessons-page-progress = { $is_done ->
    [yes] Lesson complete
   *[no] { $passed ->
        [0] { $count } shots
       *[other] { $passed } of { $count } shots passed
    }
}
lessons-page-start = Start the lesson
lessons-page-continue = Go on with the lesson
lessons-page-again = Take it again
lessons-page-next = Next: { $lesson }
lessons-page-drill = Drill: { $drill }
lessons-page-play = Play a match: { $game }

## A game's rules

how-to-play-title = How to play { $game }
how-to-play-terms = Words that you will hear
how-to-play-rules = Back to the rules
# Words of every game, after its own.
word-on = On
word-on-means = The ball that must be hit first is “on”. So is a pot that can be made.
word-thick = Thick and thin
word-thick-means = To hit more of a ball is to hit it thick, and to hit less, thin. Half ball covers half of it.
word-lengths = Lengths
word-lengths-means = Power is shown as how many lengths of the table the cue ball would run.
word-rest = The rest
word-rest-means = A second stick that holds the cue when the cue ball is out of reach. It comes by itself.

## The offer of the next assist level

level-up-heading = { $name }, you are ready for { $level }
level-up-figures = { $is_potting ->
    [yes] You made { $made } of your last { $tried } pots at { $from }.
   *[no] You made { $made } of your last { $tried } cannons at { $from }.
}
level-up-rematch = Play again at { $level }

## The daily challenge's page

daily-page-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
daily-page-weekday = { $weekday ->
    [0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
   *[6] Sun
}
# For a screen reader.
daily-page-day = Day { $date }
daily-page-streak = { $days ->
    [0] No streak
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
daily-page-best-streak = best { $days }
daily-page-one-attempt = You have one scored attempt today, and the first miss ends it. You can practise afterwards.
daily-attempt-over = { $is_scored ->
    [yes] That ends today’s scored attempt, at { $score } of { $max }.
   *[no] That ends this practice attempt, at { $score } of { $max }.
}
daily-page-under-way = Your scored attempt is under way.
daily-page-scored = { $had_help ->
    [yes] You scored { $score } of { $max } at { $level }, with help.
   *[no] You scored { $score } of { $max } at { $level }.
}
daily-page-not-played = This day has gone, but you can still practise it.
daily-page-finish-first = Finish today's scored attempt first.
daily-page-play = Play the scored attempt
daily-page-continue = Go on with it
daily-page-practise = Practise it

## Milestones

milestone-title = { $milestone ->
    [long-pot] A long pot
    [escape] A snooker escaped
    [five-in-a-row] Five in a row
    [win] A winning shot
    [three-cushions] Three cushions
    [run-out] A run-out
    [thirty] A break of 30
    [clearance] A clearance
    [break-and-run] A break and run
    [fifty] A break of 50
    [century] A century
   *[maximum] The maximum
}
milestone-description = { $milestone ->
    [long-pot] Make a pot that runs two thirds of the table.
    [escape] Hit the right ball when others hide it.
    [five-in-a-row] Score with five strokes running.
    [win] Finish off the computer, or an online opponent.
    [three-cushions] Score at three-cushion, after the opening shot.
    [run-out] Pot five or more in the visit that wins a rack of pool.
    [thirty] Score 30 in one visit.
    [clearance] End a frame of snooker with all six colours in one visit.
    [break-and-run] Break at pool, and run five balls or more to win.
    [fifty] Score 50 in one visit.
    [century] Score 100 in one visit.
   *[maximum] Every red, each with a black, and then the colours.
}
milestone-banner = Milestone: { $milestone }
milestone-banner-detail = { $name }'s first at { $level }
milestone-stroke = Stroke { $number } of { $count }
milestone-total = { $total } so far
milestones-page-highest = Highest
# For a screen reader.
milestones-page-replay = Replay: { $milestone }
milestones-page-made = { $has_total ->
    [yes] { $total } at { $game }
   *[no] { $game }
}
    { $level }, { $date }
milestones-page-damaged = That replay is damaged in the records file, and cannot be played.
milestones-page-what-counts = The first of each is kept for each assist level, from any match. Strokes with a hint or after an undo do not count.
