### Why the rules refuse something. Each is a clause that may follow a colon.

## Moves that are not open now

not-allowed-choice-pending = a choice must be made first
not-allowed-frame-over = the frame is over
not-allowed-frame-not-over = this frame is not over yet
not-allowed-match-over = the match is over
not-allowed-not-your-turn = it is another player's turn
not-allowed-empty-seat = nobody is in that seat
not-allowed-balls-running = the balls are still running
not-allowed-choice-not-offered = that choice is not on offer
not-allowed-bad-declaration = that cannot be nominated or called now
not-allowed-no-speed = a stroke needs some speed
not-allowed-no-clock = no clock is running
not-allowed-no-rerack = there is no re-rack in this game
not-allowed-not-broken = the balls have not been broken yet
not-allowed-rerack-just-refused = a re-rack has just been refused
not-allowed-cannot-claim = a frame can be claimed only with just the black left and a lead of more than seven
not-allowed-no-undo = this match has no undo
not-allowed-nothing-to-undo = there is no stroke to take back
not-allowed-undo-above-casual = only a stroke played at Casual can be taken back
not-allowed-hint-above-casual = hints are only for Casual and Improver
not-allowed-physics-above-casual = the physics can be changed only when everyone plays at Casual

## Placing the cue ball

not-allowed-not-in-hand = the cue ball is not in hand
not-allowed-outside-d = the cue ball must be in the D
not-allowed-outside-kitchen = the cue ball must be behind the head string
not-allowed-off-starting-spots = the cue ball must be on one of the two starting spots
not-allowed-no-room-for-cue-ball = the cue ball must be on the cloth and clear of the other balls

## Terms that no match can be played on

not-allowed-no-frames = a match needs at least one frame
not-allowed-target-too-high = a target must be at most a million
not-allowed-no-billiards-target = the target at billiards must be at least one point
not-allowed-handicap-reaches-target = a handicap must be less than the target
not-allowed-handicap-wins-match = a handicap must be less than the racks that win the match
not-allowed-persona-out-of-range = a rating must be from 400 to 2100, and each trait from -5 to 5

## A table that does not suit the game

not-allowed-needs-markings = a game needs a table with markings
not-allowed-needs-pockets = this game needs a table with pockets
not-allowed-needs-no-pockets = this game needs a table without pockets
not-allowed-needs-d = this game needs a table with a D, at least two balls in radius
not-allowed-needs-starting-spots = this game needs room for its balls on the starting spots
not-allowed-table-too-small = a game needs a table at least 30 balls long and 15 wide
not-allowed-rack-does-not-fit = the rack does not fit on this table
not-allowed-bad-pocket-size = this game's pockets cannot be cut to that size

## A position that was set up by hand

not-allowed-score-too-high = a score must be at most a million
not-allowed-score-above-target = a score must be at most the target
not-allowed-ball-in-hand-misplaced = a ball in hand must lie in its area, clear of the other balls

## A stored match that makes no sense

not-allowed-needed-ball-missing = a ball that the frame needs is not on the table
not-allowed-count-out-of-range = a score or a count is out of range
not-allowed-bad-cue-ball = that ball cannot be the cue ball
not-allowed-cue-ball-hit-itself = the cue ball cannot hit itself
not-allowed-bad-referee-state = the referee's notes cannot be read
not-allowed-foreign-ruling = the ruling is for another game or player
not-allowed-ball-not-on-table = the stroke names a ball that is not on the table
not-allowed-no-such-ball = there is no such ball in this game
not-allowed-times-out-of-order = the times within the stroke are out of order
not-allowed-undo-in-play = an undo is not part of the play that stands
not-allowed-undo-keeps-too-many = an undo keeps more entries than there are
