## Starting a career or a tournament

entry-make-draw = Make the draw
entry-new-career = New career
entry-your-name = Your name
entry-career-name = A name for it, if you like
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
hub-one-round = One round
hub-one-round-tip = So that you can watch the next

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

## Under the name of each player in the next tie

hub-rated = Rated { $rating }
hub-head-to-head = you have won { $won }, lost { $lost }
# A handicap, in points or racks.
hub-start = starts on { $start }

## Between ties

hub-champion = Champion · { $event }
hub-final-won = Won the final against { $name }, { $won }–{ $lost }.
hub-see-draw = See the draw
hub-tournament-won = { $name } wins the tournament.
hub-ties-to-play = The other ties are still to be played.
hub-match-won = You won your match.
hub-match-lost = You lost your match.
hub-you-win-event = You win { $event }!
hub-other-wins-event = { $name } wins it.
hub-takings = You take { $money } and { $points } points.
hub-promoted = The season is over. You go up to the { $division }!
hub-relegated = The season is over. You go down to the { $division }.
hub-season-place = The season is over, and you finish number { $place } in the division.

## Moving a career up an assist level

hub-move-up = Move up to { $level }…
hub-take-step = Take the step…
hub-move-up-title = Play the rest of this career at { $level }?
hub-move-up-cost = A career cannot go back down. Your ranking and money stay, and your rating will be the one that you have at { $level }.
hub-move-up-confirm = Move up
hub-moved-up = The career is now at { $level }.
