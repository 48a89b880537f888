## The length of the match, between the scores. There is room for about ten letters.

scoreboard-target = to { $target }
scoreboard-best-of = ({ $frames })
scoreboard-race = race to { $racks }

## The small print under a name

scoreboard-computer = computer
scoreboard-character = computer, rated { $rating }
# In doubles, the partner who plays next.
scoreboard-is-up = { $name } is up
# $group is such as "solids", and $left counts its balls on the table.
scoreboard-group = { $group }, { $left } left
scoreboard-fouls = on { $fouls } of 3 fouls
scoreboard-average = average { $average }

## Headings over a ball or a number. They are drawn in capitals.

scoreboard-striker = striker
scoreboard-ball-on = ball on
scoreboard-break = break
scoreboard-run = run
scoreboard-inning = inning
scoreboard-ahead = ahead
scoreboard-behind = behind
