## The title screen and the pause menu

menu-product-name = Screwback
menu-tagline = Snooker · Pool · Billiards
# The pause menu's heading over an online match, which goes on meanwhile.
menu-not-paused = Play goes on
menu-back-to-match = Back to match
menu-summary = Summary
menu-watch-again = Watch again
menu-offer-rerack = Offer a re-rack…
menu-concede = Concede…
menu-resign = Resign the match…
menu-practice = Practice
menu-share = Share the stroke
menu-save-as = Save as
menu-career = Career
menu-online = Online
menu-drills = Drills
menu-records = Records
menu-open = Open
menu-title-screen = Title screen
menu-this-match = This match
menu-this-table = This table
menu-go-to = Go to
menu-paused = Paused
menu-resume = Resume
menu-new-match = New match
menu-settings = Settings
menu-controls = Controls
menu-quit = Quit
menu-continue = Continue
menu-lessons = Lessons
menu-first-lesson = Learn to play
menu-milestones = Milestones
menu-how-to-play = How to play
menu-daily-challenge = Daily challenge
menu-play-on = Play on
menu-last-match = Last match
menu-tournament = Tournament
menu-group-play = Play
menu-group-improve = Improve

## Under the title's buttons. There is room for about 22 letters, and for a line under the first.

menu-first-match-detail = Thirteen games, against the computer or a friend
menu-new-match-detail = Any of thirteen games
menu-last-match-detail = Summary and replays
menu-tournament-detail = A knock-out draw
menu-career-detail = Tours and tournaments
menu-online-detail = Invite a friend
menu-practice-detail = A table to yourself
menu-drills-detail = One skill at a time
menu-lessons-detail = One step at a time
menu-first-lesson-detail = A first lesson of five minutes
menu-milestones-detail = Your firsts, to replay
menu-daily-challenge-detail = A new table each day

## The buttons over the table

menu-button = Menu
menu-button-key = Esc
menu-physics = Physics
# On a badge under that word.
menu-physics-changed = Not standard
menu-physics-spoken = Physics, not standard
menu-physics-changed-tip = The physics is not standard.

## Conceding

concede-title =
    { $frame ->
        [rack] Concede the rack?
        [game] Concede the game?
       *[frame] Concede the frame?
    }
concede-costs-match = If { $name } concedes, { $winner } wins the match.
concede-costs-this-frame =
    { $frame ->
        [rack] If { $name } concedes, rack { $number } goes to { $winner }.
        [game] If { $name } concedes, game { $number } goes to { $winner }.
       *[frame] If { $name } concedes, frame { $number } goes to { $winner }.
    }
concede-costs-warning = Nobody requires snookers yet, so the referee would warn { $name }.
concede-costs-frame = { $name } has been warned for conceding early, and would forfeit the next frame too.
concede-confirm = { $name } concedes
resign-title = Resign the match?
resign-confirm = I resign

## New match

new-match-play = Play
new-match-opponent = Opponent
new-match-friend = A friend
new-match-choose-character = Choose a character
new-match-how-to-play = How to play { $game }
new-match-find-even = Find me an even match
# Under a name, in doubles.
new-match-with-partner = and { $name }
new-match-rated = Rated { $rating }
# Between the two sides' portraits.
new-match-versus = v
# $style is how the character plays.
new-match-chance =
    { $frame ->
        [rack] { $style }. You should win { $percent } % of racks.
        [game] { $style }. You should win { $percent } % of games.
       *[frame] { $style }. You should win { $percent } % of frames.
    }
