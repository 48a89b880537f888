## A review at the table

study-title = Review
study-frame-of = { review-frame-word } { $number } of { $frames }
study-next-frame = Next { review-frame-word }
study-previous-frame = Previous { review-frame-word }
study-next-stroke = Next stroke
study-previous-stroke = Previous stroke
study-stroke = Stroke { $number }
study-level = Scores level
study-lead = { $is_ahead ->
    [yes] { $points } ahead
   *[no] { $points } behind
}
study-points-left = { $points } left
study-in-hand = In hand
study-graph = Who was winning, had the two been equals
study-graph-change = { $before } % → { $after } %

study-tab-strokes = Strokes
study-tab-overview = Overview
study-stop = Stop
study-go-on = Go on
study-judging = Judging each stroke. The graph can be used meanwhile.
study-stopped = Stopped before every stroke was judged.
study-not-yet-judged = This stroke has not been judged yet.
study-whose = Whose strokes
study-nothing-costly = No stroke of { $name }'s cost anything to speak of.
study-graded-stroke = { $grade }, stroke { $number }
study-costly-stroke = Small loss, stroke { $number }
study-best-stroke = Best, stroke { $number }
study-best = Best
study-play = { CAPITALIZE($words) }
study-watch-played = Played
study-watch-better = Better
study-try-again = Try it again
study-choice = Choice
study-aim = Aim
study-cueing = Cueing
study-key = { $has_better ->
    [yes] White is what was played, and gold what was better.
   *[no] White is what was played.
} Dots show where the cue ball stops when the shot works, and rings when it fails. Figures are in the chance of the { review-frame-word }, and those in the list leave luck out.
study-cut-short = The { review-frame-word } went to { $winner } after this, with no more strokes played.
study-overview-note = The figures are for the whole match. Accuracy is 100 for flawless play. Novice is rated 600, Club 1200 and Champion 2000.
study-rating-change = { $way ->
    [up] { $name }'s rating at { $level } rose from { $before } to { $after }.
    [down] { $name }'s rating at { $level } fell from { $before } to { $after }.
   *[same] { $name }'s rating at { $level } stays at { $after }.
}
study-open = Review
study-open-tip = See where it was won and lost, and try those strokes again

## Another try

retry-heading = Try it again
retry-task = Find the best stroke, and play it. Any that is about as good will do.
retry-answer = This is the best stroke that was found, played without error.
retry-accepted = Solved: that is about as good as the best.
retry-right-idea = The right idea, but as it was struck it cost { $percent } % of the { review-frame-word }.
retry-against-the-odds = Well struck, but over many tries another shot is worth { $percent } % more of the { review-frame-word }.
retry-short = Not yet: the best shot is worth { $percent } % more of the { review-frame-word }.
retry-foul = Not yet: that was a foul.
retry-remove = Remove from drills
retry-solves = { $is_done ->
    [yes] Solved twice, so it leaves your drills.
   *[no] Solve it once more from Drills to clear it.
}
retry-finished = Done
retry-unplayable = That stroke cannot be played from here.
retry-no-hints = There are no hints here. Show me plays the answer.

## What's the shot?

shot-title = What's the shot?
shot-thinking = Looking for the best three…
shot-none = No stroke was found.
shot-watch = Watch
shot-try = Try it
shot-try-needs-game = A try is judged by the rules of a game.
shot-standard = For a player of this standard
shot-game = Game
shot-any-ball = Any ball
shot-no-game = No game fits these balls and this physics, so every ball is on. A game needs its own balls, with the black, the 8 or the 9 still up.
shot-on = On
shot-on-red = A red
shot-on-in-order = The colours in order
shot-on-colour = Any colour
shot-open-table = Open table
shot-score = Score
shot-in-hand = Ball in hand
shot-power = Power: { $pace }
shot-height = { $is_top ->
    [yes] top
   *[no] screw
}
shot-side = { $is_left ->
    [yes] left side
   *[no] right side
}
shot-plain = plain ball
shot-key = Dots show where the cue ball stops when the shot works, and rings when it fails.
shot-key-in-game = The large figure is the chance of the { review-frame-word }, if two { $level } players play on. Dots: it works. Rings: it fails.
shot-locked = It is not to be had while a match above Casual is under way.
shot-nothing = It needs a cue ball and a ball to play at, on a table with pockets or in a game of carom.

## What to work on

diagnosis-title = What to work on
diagnosis-too-soon = Too few strokes have been reviewed to tell.
diagnosis = { $games }: { $matches ->
    [one] in the one match reviewed so far,
   *[other] over the last { $matches } matches reviewed,
} the costliest fault was { $weakness }, with { $percent } % of all that was lost.
diagnosis-lesson = Lesson: { $title }
diagnosis-drill = Drill: { $title }
weakness-potting = missed pots
weakness-long-pots = missed long pots
weakness-position = poor position
weakness-pace = the wrong pace
weakness-rashness = pots where a safety was better
weakness-caution = safeties where a pot was better
weakness-safety = loose safety
weakness-escapes = escapes from snookers
weakness-cannons = missed cannons
weakness-scoring = missed cannons and in-offs
weakness-cueing = cueing

trend-tab = { $game } · Reviews
trend-standard = Played like
trend-accuracy = Accuracy
trend-weakness = % lost to { $weakness }
trend-note = Each dot is one reviewed match, the latest on the right. Reviews change no other record.

costly-tab = From reviews
costly-title = { $name } · { $game } · stroke { $number }
costly-solved = Solved { $solved } of { $needed }
costly-tip = It cost { $percent } % of the { review-frame-word }, and is played at { $level }.
costly-note = A costly position from a review stays here until it has been solved twice.

notebook-bad-position = position { $number } cannot be played
