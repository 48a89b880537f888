## The tables that the practice menu offers

table-name-snooker = Snooker table
table-name-pool = Pool table
table-name-english = English pool table
table-name-heyball = Heyball table
table-name-carom = Carom table
table-name-open = No cushions

## The pockets, by where they are on screen. They go inside sentences: "Red to the upper middle".

pocket-upper-left = upper left corner
pocket-lower-left = lower left corner
pocket-upper-middle = upper middle
pocket-lower-middle = lower middle
pocket-upper-right = upper right corner
pocket-lower-right = lower right corner
# On an upright screen, where the table is turned.
pocket-left-middle = left middle
pocket-right-middle = right middle

## How generous the pockets are, from widest to tightest

pocket-size-club = Club
pocket-size-standard = Standard
pocket-size-tournament = Tournament

## The colour of the cloth

# Whichever colour is usual for the game.
cloth-colour-traditional = By game
cloth-colour-green = Green
cloth-colour-blue = Blue
cloth-colour-red = Red
cloth-colour-grey = Grey
cloth-colour-teal = Teal
cloth-colour-camel = Camel
cloth-colour-purple = Purple
cloth-colour-olive = Olive
cloth-colour-charcoal = Charcoal
cloth-colour-midnight = Midnight

## The room that the table stands in

venue-none = None
venue-club = The club
venue-hall = The qualifiers
venue-final = The final
