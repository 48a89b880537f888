billiards-title = English billiards
billiards-records-title = Billiards
billiards-option-crossing = Baulk-line crossing rule
# It follows "Play to", and is followed by a choice of numbers.
billiards-option-minutes = Or for minutes
billiards-option-untimed = No
billiards-opening = { $name } to break off in game { $number }.
# See ball-name-red.
billiards-ball-white = { $form ->
    [definite] the white
   *[plain] white
}

## Clauses of a ruling

# $scores is a list of the next three.
billiards-scores = { $striker } scores { $points } with { $scores }
billiards-cannon = a cannon
billiards-pot = a pot { $ball }
billiards-in-off = an in-off
billiards-foul-coup = ran a coup, into a pocket without hitting a ball
# A hazard is a pot or an in-off.
billiards-foul-hazard-limit = a sixteenth hazard in a row
billiards-foul-cannon-limit = a seventy-sixth cannon in a row
billiards-foul-no-crossing = passed a hundred without crossing the baulk line
billiards-touching-spotted = the cue ball is touching, so the balls are spotted

## Before a stroke. $count is at least ten.

billiards-from-hand = From hand, a ball in baulk may be hit only after a cushion or ball outside it.
billiards-hazards-warning = { $count } hazards in a row: the limit is { $limit }.
billiards-cannons-warning = { $count } cannons in a row: the limit is { $limit }.
billiards-must-cross = The cue ball must cross into baulk before the break reaches the hundred.
