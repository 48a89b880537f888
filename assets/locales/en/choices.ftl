### What the rules let a player choose: the words on each button, and what the referee says of whoever pressed it.

choice-play-on = Play from here
chose-play-on = { $name } plays from where the balls lie.

choice-play-again = Put opponent back in
chose-play-again = { $name } puts the opponent back in.

choice-replace = Replace the balls
chose-replace = { $name } has the balls replaced.

choice-take-ball-in-hand = Take ball in hand
chose-take-ball-in-hand = { $name } takes ball in hand.

choice-play-first = Play first
chose-play-first = { $name } plays first at the black.

choice-play-second = Opponent plays first
chose-play-second = { $name } has the opponent play first at the black.

choice-break-again = Re-rack and break
chose-break-again = { $name } breaks a new rack.

choice-opponent-breaks = Opponent breaks again
chose-opponent-breaks = { $name } has the opponent break a new rack.

choice-spot-eight = Spot the 8 and play
chose-spot-eight = { $name } has the 8 spotted and plays.

choice-spot-nearest = Spot the nearest ball
chose-spot-nearest = { $name } has the ball nearest the head string spotted.

choice-spot-balls = Spot the balls
chose-spot-balls = { $name } has the balls spotted and plays from hand.

choice-accept-concession = Accept the concession
# $frame is what the game calls one: frame, rack or game.
chose-accept-concession = { $frame ->
    [rack] { $name } accepts the concession and wins the rack.
    [game] { $name } accepts the concession and wins the game.
   *[frame] { $name } accepts the concession and wins the frame.
}

choice-refuse-concession = Play it out
chose-refuse-concession = { $name } would rather play it out.

choice-take-break = Break
chose-take-break = { $name } chooses to break.

choice-give-break = Opponent breaks
chose-give-break = { $name } has the opponent break.

choice-go-first = Go first
chose-go-first = { $name } has the first try at the blue.

choice-go-second = Go second
chose-go-second = { $name } gives the opponent the first try at the blue.

choice-spot-touching = Spot the touching balls
chose-spot-touching = { $name } has the touching balls spotted.

choice-accept-rerack = Re-rack
chose-accept-rerack = { $name } agrees to start again.

choice-refuse-rerack = Play on
chose-refuse-rerack = { $name } refuses the re-rack, so each has three strokes to break the stalemate.
