## How a match stands. $players is 2 for a pair, "Ann & Cat". $more and $fewer are the frames won.

headline-won = { $players ->
    [one] { $leader } wins the match { $more }-{ $fewer }.
   *[other] { $leader } win the match { $more }-{ $fewer }.
}
headline-leading = { $players ->
    [one] { $leader } leads { $more }-{ $fewer }.
   *[other] { $leader } lead { $more }-{ $fewer }.
}
# $name is on the losing side.
headline-resigned = { $players ->
    [one] { $winner } wins the match: { $name } resigned.
   *[other] { $winner } win the match: { $name } resigned.
}
headline-absent = { $players ->
    [one] { $winner } wins the match: { $name } left.
   *[other] { $winner } win the match: { $name } left.
}
headline-silent = { $players ->
    [one] { $winner } wins the match: { $name } stopped playing.
   *[other] { $winner } win the match: { $name } stopped playing.
}
headline-drawn =
    { $frames ->
        [0] The match is drawn.
       *[other] The match is drawn { $frames }-{ $frames }.
    }
headline-level = The match stands at { $frames }-{ $frames }.

## What the referee announces. $frame is what the game calls one: frame, rack or game.

announce-opening = { $name } to break off in frame { $number }.
announce-toss = { $name } wins the toss.
announce-lag = { $name } to lag for the break.
announce-awarded = { $frame ->
    [rack] The referee awards rack { $number } to { $name }, for the early concession.
    [game] The referee awards game { $number } to { $name }, for the early concession.
   *[frame] The referee awards frame { $number } to { $name }, for the early concession.
}
announce-concession = { $frame ->
    [rack] { $name } offers to concede the rack.
    [game] { $name } offers to concede the game.
   *[frame] { $name } offers to concede the frame.
}
announce-early-concession-warning = Nobody requires snookers yet, so { $name } is warned.
announce-early-concession-forfeit = Nobody requires snookers yet, so { $name } forfeits the next frame too.
announce-rerack-offer = { $name } proposes a re-rack.
announce-claim = { $name } claims the frame, since the black cannot close the gap.
announce-resigned = { $name } resigns the match.
announce-absent = { $name } has not come back in time, and forfeits the match.
announce-silent = { $name } has taken too long to play, and forfeits the match.

## The help that a stroke had. $help is a list of the others.

assistance-played = Played { $help }.
assistance-hint = with a hint
assistance-retry = after an undo
assistance-physics = with the physics changed
assistance-stopped = with the balls stopped by hand

## Under a picture of a match. $first and $second are the two sides.

match-caption-scores = { $game }: { $first } { $first_score }–{ $second_score } { $second }
match-caption-negative-scores = { $game }: { $first } { $first_score }, { $second } { $second_score }
match-caption = { $game }: { $first } v { $second }
