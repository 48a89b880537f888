## Starting a career or a tournament

entry-make-draw = Make the draw
entry-new-career = New career
entry-your-name = Your name
entry-career-name = A name for the save, if you like
entry-the-draw = The draw
entry-matches = Matches
entry-short-note = A frame or a few racks at the club, and a handful at the top.
entry-full-note = As on a real tour: the World Final at snooker is the best of 35.
entry-new-tournament = New tournament
entry-entrants = Entrants
entry-people = People here
entry-field = The other entrants
entry-field-like-me = Like me
entry-best-of = Best of
entry-assist = Assist
entry-no-undo = No stroke can be taken back.
entry-set-strokes = Set strokes, with no cueing

## A career's own page

hub-title = { $division }: season { $season }, week { $week }
hub-tournament = Tournament
hub-rank = Ranked { $rank } of { $entrants }
hub-cash = { $cash } to spend
hub-tab-match = Next match
hub-tab-week = The week
hub-tab-season = The season
hub-tab-statistics = Statistics
hub-tab-draw = Draw
hub-tab-calendar = Calendar
hub-tab-rankings = Rankings
hub-tab-rivals = Rivals
hub-tab-cabinet = Trophies and kit
hub-continue-match = Continue the match
hub-play-match = Play the match
hub-forfeit = Forfeit…
hub-continue = Continue
hub-next-season = Next season
hub-next-event = Next event
hub-forfeits = { $name } forfeits
hub-one-round = One round at a time
hub-one-round-tip = Stops before each round, so that you can watch its ties

## Forfeiting

# $round is such as "The Club Handicap, Semi-final".
hub-forfeit-title = Forfeit the match? { $round }
hub-forfeit-cost =
    { $goes_out ->
        [yes] If { $name } forfeits, { $winner } wins { $needed }–0 and { $name } is out of the event.
       *[no] If { $name } forfeits, { $winner } wins { $needed }–0.
    }
hub-forfeit-ends-match = The match under way ends, whatever its score.
hub-forfeited = { $name } has forfeited the match.

## A tie's introduction

hub-rated = Rated { $rating }
hub-unrated = New, at { $rating }
preview-versus = v
preview-rank = Ranked { $rank }
preview-no-form = No matches yet
# One letter, for a match that was won or lost.
preview-form = { $has_won ->
    [yes] W
   *[no] L
}
preview-scouting = How { $name } plays
preview-meetings = Head to head
preview-stakes = At stake
preview-terms = The match
preview-first-meeting = You have not met before.
preview-head-to-head = In your meetings you have won { $won } and lost { $lost }.
preview-last-meeting = Last time, in { $event }: { $result }.
preview-one-frame = { $game }, over { $length }.
preview-first-to = { $game }, first to { $needed }.
preview-to-target = { $best_of ->
    [1] { $game }, to { $target } points.
   *[other] { $game }, the best of { $best_of } games to { $target } points.
}
preview-handicap-under-way = { $game }, on a handicap. The match is under way.
preview-start = { $is_in_points ->
    [yes] { $name } starts on { $start }.
   *[no] { $name } starts { $start }–0 up.
}
preview-by-rating = The handicap goes by your rating.
preview-by-potting = Until your rating settles, the handicap goes by your potting, which is like a { $rating } player's.
preview-as-newcomer = Until your standard is known, you are taken for a middling club player and never give a start.
preview-level = You start level.

## Between ties

hub-champion = { $has_won ->
    [yes] Champion · { $event }
   *[no] Runner-up · { $event }
}
hub-final-score = { $has_won ->
    [yes] Won the final against { $name }, { $won }–{ $lost }.
   *[no] Lost the final to { $name }, { $won }–{ $lost }.
}
hub-lifts-trophy = { $name } lifts the trophy.
hub-title-count = { $count ->
    [1] It is your first title.
   *[other] That makes { $count } titles.
}
hub-cue-earned = It earns you the { $item } cue, under Trophies and kit.
hub-see-draw = See the draw
hub-tournament-won = { $name } wins the tournament.
hub-ties-to-play = Other ties are still to be played.
# $result is such as "Beat Maud Inoff 54–31".
hub-result = { $result }.
hub-you-win-event = You win { $event }!
hub-other-wins-event = { $is_section ->
    [yes] { $name } wins your section of { $event }.
   *[no] { $name } wins { $event }.
}
hub-takings = You take { $prize }.
hub-promoted = The season is over. You go up to the { $division }!
hub-relegated = The season is over. You go down to the { $division }.
hub-season-place = The season is over, and you finish number { $place } in the division.

## The season's goals

goals-title = This season's goals
goals-to-come = They are set with the next event.
goals-met = Reached
goals-no-place = At the season's end
goals-place-now = Number { $figure }
goals-progress = { $figure } of { $wanted }
goals-missed = Missed · { $standing }
goals-high-break = { $is_pool ->
    [yes] { $prize } for the division's most balls in one visit this season, without a hint.
   *[no] { $prize } for the division's highest break at snooker this season, without a hint.
}
goals-high-break-best = { $others ->
    [0] The best is { $points }, by { $name }.
   *[other] The best is { $points }, by { $name } and { $others } more.
}

## Statistics, and the look back at a season

look-back-points = { $points } ranking points
statistics-matches = Matches
statistics-record = { $won }–{ $lost }
statistics-won-lost = won and lost
statistics-titles = Titles
statistics-lost-finals = { $lost_finals ->
    [0] and no final lost
    [one] and one final lost
   *[other] and { $lost_finals } finals lost
}
statistics-best-break = { $is_pool ->
    [yes] Best run
   *[no] Best break
}
statistics-without-hint = without a hint
statistics-pots = Pots
statistics-safeties = Safeties
statistics-made-of = { $made } of { $tried }
statistics-money = Prize money
statistics-best-rank = best season: ranked { $rank }
statistics-season = Season
statistics-division = Division
statistics-rank = Rank
statistics-goals = Goals met
statistics-moments = Best moments
statistics-no-moments = Your best breaks and pots, and the visits that win titles, are kept here to be watched again.
statistics-moment-title = Last visit of a final won
statistics-moment-break = { CAPITALIZE($feat) }
statistics-moment-shot = A fine pot
statistics-against = v { $name }

## Moving a career up an assist level

hub-move-up = Move up to { $level }…
hub-take-step = Take the step…
hub-move-up-title = Play the rest of this career at { $level }?
hub-move-up-cost = A career cannot go back down. Your ranking and money stay, and your rating will be the one that you have at { $level }.
hub-move-up-confirm = Move up
hub-moved-up = The career is now at { $level }.
