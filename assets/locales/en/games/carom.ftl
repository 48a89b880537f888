carom-three-cushion-title = Three-cushion
carom-straight-rail-title = Straight rail
carom-opening = { $name } to open in game { $number }.

## Clauses of a ruling

# $cushions is at least three.
carom-scores-off-cushions = { $striker } scores, off { $cushions } cushions
carom-scores = { $striker } scores with a cannon
carom-hits-neither = { $striker } hits neither ball
carom-misses-second = { $striker } misses the second ball
carom-too-few-cushions = { $cushions ->
    [0] { $striker } meets the second ball before any cushion
    [one] { $striker } meets the second ball after only one cushion
   *[other] { $striker } meets the second ball after only { $cushions } cushions
}
carom-foul-bad-opening = did not open by playing directly at the red
carom-foul-into-cushion = played into a cushion that the cue ball was touching
carom-foul-stayed-in-zone = a second cannon in the corner drove neither ball out
carom-last-inning = that is the target, so the other player has one inning to draw level
carom-opening-position = the balls go back to the opening position
carom-drawn = both have reached the target, so the game is drawn

## Before a stroke

carom-last-inning-reminder = Last inning: reach the target to draw.
carom-opening-reminder = Open by playing directly at the red, from either starting spot.
carom-in-corner = Both balls are in the corner: one cannon is free, and the next must drive one out.
carom-still-in-corner = Both balls are still in the corner: this cannon must drive one out.
carom-touching-ball = Touching ball: play away from it.
carom-touching-cushion = Touching the cushion: play away from it.
