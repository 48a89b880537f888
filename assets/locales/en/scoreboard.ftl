## The length of the match, between the scores. There is room for about ten letters.

scoreboard-target = to { $target }
scoreboard-best-of = ({ $frames })
scoreboard-race = race to { $racks }
# They are all to be played, or may be shared.
scoreboard-racks = { $racks ->
    [one] 1 rack
   *[other] { $racks } racks
}

## The small print under a name

scoreboard-computer = computer
scoreboard-character = { $epithet } · { $rating }
scoreboard-character-brief = rated { $rating }
# In doubles, the partner who is at the table, and on the other side, the one who is to follow.
scoreboard-is-up = { $name } is up
scoreboard-is-next = { $name } is next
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
scoreboard-level = ahead
scoreboard-won-by = won by
# Of a tie-break, in which each side has one try.
scoreboard-round = round

## Under a character's name, when something has happened

demeanour-won = allows a smile
demeanour-lost = looks at the floor
demeanour-big-break = is enjoying this
demeanour-own-fluke = waves an apology
demeanour-own-foul = winces at the foul
demeanour-broke-down = rues that miss
demeanour-their-fluke = sighs at the fluke
demeanour-their-shot = nods: good shot
demeanour-snookered = eyes the snooker
