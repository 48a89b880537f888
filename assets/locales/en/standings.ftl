## The list of saved careers and tournaments

careers-title = Careers and tournaments
careers-new-career-detail = Start at the club, and work up through four divisions to the World Final.
careers-new-tournament-detail = A knock-out for whoever is here, with characters to fill the draw.
careers-field = Some of the players on tour, from the club to the top
careers-new-career = New career
careers-new-tournament = New tournament
careers-rename = Rename
careers-keep-name = Keep
careers-delete = Delete…
careers-delete-title = Delete “{ $name }”?
# $career and $tournament are each a line of the list.
careers-delete-cost =
    { $trophies ->
        [0] This goes, with its results, prize money and kit: { $career }.
        [one] This goes, with its results, prize money, kit and trophy: { $career }.
       *[other] This goes, with its results, prize money, kit and { $trophies } trophies: { $career }.
    }
careers-delete-tournament-cost = This goes, with its draw and results: { $tournament }.
careers-delete-ends-match = So does the match under way.
careers-delete-keeps-records = Ratings, records and finished matches stay.
careers-delete-confirm = Delete it
careers-deleted = “{ $name }” is deleted.
careers-brought-up-to-date = “{ $name }” had gone further in that file, and now goes on from there.
careers-both-kept = “{ $name }” has been played on both here and in that file, so both are kept. The file's is now at the top of your careers.
careers-export = Export
careers-download = Download
# The place is a sentence without its stop, such as "Saved as career.json". Open is a button on the title page.
careers-exported = { $place }. Open reads it on another device.
# Above each of two copies of one career.
careers-saved-minutes-ago =
    { $count ->
        [0] A copy saved just now
        [one] A copy saved a minute ago
       *[other] A copy saved { $count } minutes ago
    }
careers-saved-hours-ago = A copy saved { $count } hours ago
careers-saved-days-ago = A copy saved { $count } days ago
careers-date = season { $season }, week { $week }
careers-entrants = { $count } entrants
careers-won-by = won by { $winner }

## An event's draw

draw-other-events = This week's other events
# A large event is played in sections, each with its own draw.
draw-section = { $event }, section { $number }
draw-round = { $round }, best of { $frames }
draw-round-with-starts = { $round }, on a handicap
draw-prizes = { $money } in prizes
draw-seeded = { $name } ({ $seed })
# In place of an opponent, for someone who goes through without playing.
draw-bye = bye
draw-play = Play
draw-watch = Watch
draw-play-tie = Play { $first } v { $second }
draw-watch-tie = Watch { $first } v { $second }
draw-league-won = Won
draw-league-lost = Lost
draw-league-frames = { $frame ->
    [rack] racks
    [game] games
   *[frame] frames
}

## The season's calendar

calendar-week = Week
calendar-event = Event
calendar-game = Game
calendar-format = Format
calendar-venue = Venue
calendar-prizes = Prizes
# Over how the player finished.
calendar-you = You
calendar-winner = Winner
calendar-league = League of { $entrants }
calendar-knock-out = Knock-out of { $entrants }
calendar-won = Won
calendar-runner-up = Runner-up
calendar-league-place = Number { $place }

## Rankings and rivals

rankings-note = By this season's points, and then by where each began the season. At its end, four go up from each division and four come down.
rankings-money-won = { $money } won in all
rivals-none = Those whom you meet most often will be listed here.
rivals-heading = Your rival: { $name }
rivals-no-rival = You have no rival at present. A close match makes one.
rivals-record = You have won { $won }, lost { $lost } · ranked { $rank }

## The cabinet

cabinet-cues = Cues
cabinet-cloths = Cloths
cabinet-in-use = In use
cabinet-owned = Yours
cabinet-to-earn = To earn
cabinet-too-dear = It costs { $price }, which is more than you have.
cabinet-earned-by-title = Earned by winning a title.
cabinet-earned-by-promotion = Earned by winning promotion.
cabinet-earned-by-goals = Earned by reaching all three of a season's goals.
cabinet-earned-by-break = Earned by { $feat }.
cabinet-buy = Buy for { $price }…
cabinet-use = Use it
cabinet-buy-title =
    { $is_cue ->
        [yes] Buy the { $item } cue?
       *[no] Buy the { $item } cloth?
    }
cabinet-buy-cost = It costs { $price }, which leaves { $left } to spend.
cabinet-buy-confirm = Buy it
cabinet-bought = Bought: { $item }, for { $price }.
cabinet-kit-note = Pick a cue or a cloth to see it on the table. They change only the look of this career's matches. You have { $cash } to spend.
cabinet-trophies = Trophies
cabinet-no-trophies = The shelf is bare.
cabinet-trophy-season = Season { $season }
