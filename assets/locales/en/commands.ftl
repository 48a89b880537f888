## Any command

cli-output-unwritable = cannot write the output: { $error }
cli-no-window = this build has no window: it was made without the `gui` feature
# Names that are typed on the command line are not translated.
cli-choices = the choices are { $choices }
cli-games-help = One of { $games }
# $levels is the refusal that lists the computer's levels.
cli-unknown-opponent = { $levels }, or human

## A file that a command was to write. Each follows its name, and $option is such as --gif.

cli-output-is-input = is the file being read, so it was left as it is: give { $option } another name
cli-output-is-printed-to = is where the command prints to: give { $option } another name
cli-output-given-twice = is given to both { $other } and { $option }: give each a name of its own
cli-output-is-persons-match = is a match that a person played, so it was left as it is: choose another name

## bench. The figures of a timing come padded, to line up.

bench-unnamed-scene = scene { $number }
bench-timing = { $microseconds } µs { $events } events
bench-batch = { $one } shots a second on one core, { $all } on { $cores }: { $ratio } times as many

## season. The figures of a finish come padded, to line up.

season-finish = { $place } of { $entrants } won by { $winner }
season-summary = { $promoted ->
    [yes] { $level } won { $won } of { $matches } matches and £{ $money }, ranks { $rank } of { $players }, and is promoted.
   *[no] { $level } won { $won } of { $matches } matches and £{ $money }, ranks { $rank } of { $players }.
}

## selfplay

selfplay-no-target = --target is for a game that is played to a number of points, and { $game } is not
selfplay-two-levels = give two levels, such as champion,club
selfplay-two-characters = give two characters, such as Longpot,Safeside
selfplay-unknown-character = { $name } is neither a character nor a rating from 400 to 2100
selfplay-level-name = { $level } { $number }
selfplay-rated-name = Rated { $rating }
selfplay-progress = { $progress }, { $time } to go
selfplay-title = { $game }, seed { $seed }. { $headline }
selfplay-won = Won
selfplay-points = Points
selfplay-highest-break = Highest break
selfplay-centuries = Centuries
selfplay-fifties = Fifty or more
selfplay-innings = Innings
selfplay-average = Average
selfplay-strokes = Strokes
selfplay-fouls = Fouls
selfplay-pots = Pots
selfplay-long-pots = Long pots
selfplay-safeties = Safeties
selfplay-pots-in-break = Pots in a break
selfplay-thinking = Thinking time: median { $median } s, longest { $max } s
