## Every page

page-back = Back
page-back-tip = Back (Esc)
# The tooltip of a button that the Esc key also presses.
page-escape-tip = Esc
# Short items in a row, such as the terms of a match.
page-items-pair = { $first } · { $second }

## Making sure, and taking back

question-cancel = Cancel
# Both follow a sentence that says what has just gone.
undo-offer-undo = Undo
undo-offer-ok = OK

## On the picture of a game

game-picker-minutes = { $minutes } minutes
game-picker-cushions = { $cushions } cushions

## Characters

characters-page-title = Characters

## Portraits

portraits-title = A portrait for { $name }
portraits-change = Change the portrait of { $name }
portraits-change-yours = Change your portrait
portraits-numbered = Portrait { $number }
portraits-none = No portrait

## Tables and experiments

tables-page-title = Tables
tables-page-racked = Racked for a game
tables-page-empty = Empty
tables-page-back-to-table = Return to your own table
tables-page-back-to-drill = Return to { $drill }
tables-page-back-to-shot = Return to the shared shot
tables-page-saved-layouts = Your saved layouts…
experiments-page-title = Experiments

## Drills

drills-page-title = Drills
drills-page-level = { $level }: { $summary }
drills-page-stars = { $earned } of { $total } stars at { $level }
drills-page-own = You can add drills of your own
drills-page-open-own = Open plays a drill of your own.
drills-page-own-folder = Drills of your own go in { $folder }
drills-page-tip =
    { $description }
    Target { $target }, your best { $best }.

## The referee's log

log-page-title = Referee's log
log-page-earlier = Earlier
log-page-later = Later
# $unit is what the game calls a frame.
log-page-frame = { $unit ->
   *[frame] Frame { $number }
    [rack] Rack { $number }
    [game] Game { $number }
}

## Settings

settings-page-title = Settings
settings-page-you = You
settings-page-name-note = Records are kept under this name.
settings-page-play = Playing
settings-page-room = The room
settings-page-screen = Screen and keys
settings-page-sound = Sound
settings-page-view-through-shot = Stay down the cue while the balls run
settings-page-cloth = Cloth
settings-page-volume = Volume
settings-page-interface-size = Interface size
settings-page-interface-size-note = It grows only as far as the window has room.
settings-page-full-screen = Full screen
settings-page-change-keys = Change the keys
settings-page-show-tips = Show the tips again
settings-page-guide = Aim guide, up to what the level allows
settings-page-coach = Coach: say why a pot was missed
settings-page-aim-coach = Coach: show the aims that pot, at Casual
settings-page-allow-for-side = Turn the cue to allow for side, below Club
settings-page-numbers = Show degrees and m/s
settings-page-ball-marks = Number the snooker colours
settings-page-room-sound = The sound of the room
settings-page-applause = Applause
settings-page-referee-voice = The referee's voice
settings-page-banners = Banners and the break counter
settings-page-reduced-motion = Reduced motion
settings-page-venue = Venue

## Records

records-page-title = Records
records-page-game = Game
records-page-pots = Pots
records-page-long-pots = Long pots
records-page-safeties = Safeties
records-page-cannons = Cannons
records-page-frames-won = Frames won
records-page-empty = Nothing yet. The strokes that a person plays in a match count towards their records.
records-page-what-counts = A stroke with a hint, after an undo or on changed physics does not count. Nor does a break or a win with one in it.
# "Snooker at Casual"
records-page-game-at-level = { $game } at { $level }
records-page-all-games = All games, before they were kept apart
records-page-success-each-day = Success each day, %
# $name is "High break" or "High run".
records-page-best-each-day = { $name } each day
