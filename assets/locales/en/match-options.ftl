## The terms of a new match, as a row of short items. $unit is what the game calls a frame.

match-options-brief-computer = { $level } in your seat
match-options-brief-one-frame = { $unit ->
   *[frame] one frame
    [rack] one rack
    [game] one game
}
match-options-brief-best-of = best of { $frames }
# The points that win.
match-options-brief-target = to { $target }
match-options-brief-doubles = doubles
# One side's handicap, in points or racks.
match-options-brief-start = { $start } start
match-options-brief-shot-clock = { $seconds } s a shot
match-options-brief-club-pockets = club pockets
match-options-brief-tournament-pockets = tournament pockets

## The same unfolded

match-options-unfold = Options
match-options-best-of = { $unit ->
   *[frame] frames, best of
    [rack] racks, best of
    [game] games, best of
}
match-options-pockets = Pockets
match-options-cloth = Cloth
match-options-shot-clock = Shot clock, seconds
match-options-shot-clock-off = Off
match-options-undo = Allow undo, at Casual
match-options-handicap = Handicap
# No side has a start.
match-options-no-handicap = Level
match-options-start-goes-to = Start goes to
match-options-first-side = First side
match-options-second-side = Second side
match-options-toss = Toss
match-options-lag = Lag
match-options-first-break = First break

## Who plays

match-options-player = Player { $number }
match-options-partner = Partner { $number }
match-options-your-side = Your side
match-options-their-side = Their side
match-options-doubles = Doubles
match-options-person = Person
match-options-name = Name
match-options-assist = Assist
match-options-set-strokes = Set strokes, with no cueing
match-options-set-strokes-tip = For anyone who cannot make the cueing movement. The scoreboard says so.
# These two are for a screen reader: "Player 1 is Novice", "Player 1 at Casual".
match-options-seat-is = { $seat } is { $kind }
match-options-seat-at-level = { $seat } at { $level }
