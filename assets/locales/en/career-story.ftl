## How an opponent plays, and where it is weak

scouting = { $manner }, { $weakness }.
scouting-has-a-go = Has a go at nearly every pot
scouting-attacks = Goes for pots that others would turn down
scouting-plays-safe = Plays safe unless the pot is a good one
scouting-steady = Stays steady in a close finish
scouting-builds = Is at home in among the balls
scouting-long-pots = Cues straight from a distance
scouting-even = Has an even game
scouting-loses-position = but often runs out of position: expect another visit
scouting-nervy = but misses under pressure: keep it close to the end
scouting-poor-at-range = but is unsure at long range: leave distance
scouting-loose-safety = but gives little thought to safety: be patient
scouting-scrappy = but seldom strings many pots together
scouting-leaves-chances = but takes on too much: chances will come
scouting-no-weakness = and has no marked weakness

## What is at stake. A $prize is such as "£22 and 110 points"

billing-prize = { $money } and { $points } ranking { $points ->
    [one] point
   *[other] points
}
billing-for-place = The winner goes through to the { $round }.
billing-winner-sure-of = That makes sure of { $prize }.
billing-for-title = This is for the title.
billing-final-prizes = The champion takes { $first }, and the runner-up { $second }.
billing-league-place = You are number { $place } in the table, with { $left ->
    [one] this match
   *[other] { $left } matches
} to play.
billing-league-prize = Whoever tops the league takes the title, { $prize }.
billing-league-out-of-reach = The title is out of reach, and number { $place } in the table takes { $prize }.
billing-sections = The event is played in { $sections } sections, each with its own title and prizes.

## What a match has changed

billing-champion = You are the champion, and take { $prize }.
billing-runner-up = You are the runner-up, and take { $prize }.
billing-through = You are through to the { $round }, and sure of { $prize }.
billing-out = You are out, with { $prize }.
billing-league-now = You are number { $place } in the table.
billing-league-finish = You finish number { $place } in the table, and take { $prize }.
billing-rank = { $way ->
    [up] That took you up from { $before } to { $after } in the ranking.
    [down] That took you down from { $before } to { $after } in the ranking.
   *[same] That left you at { $after } in the ranking.
}
billing-goal-met = Goal reached, for { $reward }: { $goal }.
billing-rival = It was close, and { $name } is your rival.
billing-result = { $is_won ->
    [yes] Beat { $name } { $own }–{ $theirs }
   *[no] Lost to { $name } { $own }–{ $theirs }
}
billing-result-unplayed = { $is_won ->
    [yes] Walkover against { $name }
   *[no] Forfeited to { $name }
}

## A season's goals

goal-top = Finish top of the division
goal-promotion = Win promotion
goal-stay-up = Stay in the division
goal-place = Finish in the division's top { $count }
goal-points = Earn { $count } ranking points
goal-titles = { $count ->
    [one] Win a title
   *[other] Win { $count } titles
}
goal-finals = { $count ->
    [one] Reach a final
   *[other] Reach { $count } finals
}
goal-wins = { $count ->
    [one] Win a match
   *[other] Win { $count } matches
}
# $feat is such as "a break of 30".
goal-break = Make { $feat }

## The week's news: headings, and then what is said under them

round-up-promotion = The race for promotion
round-up-staying-up = The fight to stay up
round-up-number-one = The race for number one
round-up-rival = Your rival
round-up-upset = Upset of the week
round-up-form = In form
round-up-high-break = High-break prize
round-up-mover = { $has_risen ->
    [yes] On the rise
   *[no] Fading
}
round-up-level = You are number { $place } in the division, level on points with { $name }.
round-up-gap = You are number { $place } in the division, { $gap } { $gap ->
    [one] point
   *[other] points
} { $is_inside ->
    [yes] clear of { $name } at number { $other }.
   *[no] behind { $name } at number { $other }.
}
round-up-weeks-left = { $weeks ->
    [one] There is one event left.
   *[other] There are { $weeks } events left.
}
round-up-rivals-week = { $has_won ->
    [yes] { $name } took a title at { $event }, and is ranked { $rank } to your { $own }.
   *[no] { $name } is ranked { $rank } to your { $own }, after { $event } ({ $finish }).
}
round-up-beat = { $name } beat { $loser }, who is rated { $gap } higher.
round-up-run = { $name } has won { $may_be_more ->
    [yes] at least { $wins }
   *[no] { $wins }
} matches in a row.
round-up-high-break-holder = { $is_won ->
    [yes] { $name } wins the { $prize } prize with { $feat }.
   *[no] { $name } leads for the { $prize } prize with { $feat }.
}
round-up-high-break-shared = { $others ->
    [one] It is shared with one other.
   *[other] It is shared with { $others } others.
}
round-up-moved = { $name } is rated { $rating }, { $has_risen ->
    [yes] up
   *[no] down
} { $by } on last season.
round-up-won = { $name } won { $event }.
round-up-top = { $name } finishes top, on { $points } points.
round-up-going-up = { $others } go up too.
