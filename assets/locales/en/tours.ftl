## The tours, and how long their matches are

career-tour-snooker = Snooker
career-tour-pool = Pool
career-length-short = Short
career-length-full = Full

## The divisions, highest first

career-division-world = World tour
career-division-challenge = Challenge tour
career-division-county = County circuit
career-division-club = Club

## Events and their rounds. The tours' events are in data/events.ftl.

career-own-tournament = { $host }'s tournament
career-own-career = { $name }'s career
career-event-round = { $event }, { $round }
# $round is the message above.
career-caption-tie = { $round } · { $first } v { $second }
career-caption-between-ties = { $title } · season { $season }, week { $week }
career-round-league = Round { $round } of { $rounds }
# The round of a knock-out with this many left in it.
career-round-last = Last { $players }
career-round-quarter-final = Quarter-final
career-round-semi-final = Semi-final
career-round-final = Final

## Prize money, and what it buys

career-money = £{ $amount }
# Between each three digits of an amount.
career-digit-groups = { $first },{ $second }
career-cue-ash = Ash
career-cue-maple = Maple
career-cue-rosewood = Rosewood
career-cue-carbon = Carbon
career-cue-gilt = Gilt
# The cloth that the player has chosen in Settings.
career-cloth-usual = Your usual

## What is wrong with a career's file. Each follows the file's name. A tie is one match in a draw.

career-file-other-format = is not "{ $format }", so this is not a career
career-file-moved-on = has been changed by another copy of Screwback, so this change was not saved
career-file-earlier-save = is an earlier save of a career that has gone further here, which is kept
career-file-in-match = the match after the career: { $cause }
career-file-name = a career's name has at most 40 characters
career-file-rating = a rating must be that of a person in the career, at its assist level
career-file-entrant-count = a tour has 64 entrants, and a tournament from 4 to 32
career-file-missing-figures = each entrant must have figures
career-file-persona = a rating or a trait is out of range
career-file-form = an entrant's form must be at most 12 of W and L
career-file-opponent = a past opponent is not among the entrants
career-file-order = the order must list each entrant once
career-file-too-large = a figure is too large
career-file-no-event = there must be an event
career-file-week = each entrant must be in one event a week
career-file-playing = the tie being played is not in this round
career-file-terms = the tie being played has impossible terms
career-file-event-size = an event needs four entrants, and a league an even number
career-file-best-of = a tie is the best of an odd number of frames, up to 999
career-file-round-count = an event has too many rounds, or none
career-file-round = a round must hold each of those still in once
career-file-no-winner = a tie must have a winner
career-cue-jade = Jade
career-cue-pearl = Pearl
career-break =
    { $is_pool ->
        [yes] a run of { $points }
       *[no] a break of { $points }
    }
