summary-title = Match summary
summary-winner = Winner

## The chart, and what can be watched again

summary-chart =
    { $frame ->
        [rack] rack { $number }, stroke by stroke
        [game] game { $number }, stroke by stroke
       *[frame] frame { $number }, stroke by stroke
    }
summary-best-shot =
    { $frame ->
        [rack] Best shot of the rack
        [game] Best shot of the game
       *[frame] Best shot of the frame
    }
summary-big-break =
    { $visit ->
        [run] Run of { $points } by { $name }
       *[break] Break of { $points } by { $name }
    }

## The rows of figures. Their names are drawn in capitals, between the two sides' numbers.

summary-frame =
    { $frame ->
        [rack] rack { $number }
        [game] game { $number }
       *[frame] frame { $number }
    }
summary-high-break =
    { $visit ->
        [run] high run
       *[break] high break
    }
summary-frames =
    { $frame ->
        [rack] racks
        [game] games
       *[frame] frames
    }
summary-points = points
summary-balls = balls
summary-strokes = strokes
summary-fouls = fouls
summary-innings = innings
summary-average = average
summary-pots = pots
summary-long-pots = long pots
summary-safeties = safeties
summary-cannons = cannons

## The numbers

# In place of a score, where only winning the rack counts.
summary-won = won
# $high is the side's highest break in that frame.
summary-score-with-break = { $score } ({ $high })
summary-rate = { $percent } % ({ $made }/{ $tried })
