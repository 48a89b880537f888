blackball-title = Blackball
blackball-opening = { $name } to break in frame { $number }.

## The balls

blackball-black = the black
blackball-group-reds = reds
blackball-group-yellows = yellows
blackball-count-yellows = { $count ->
    [one] a yellow
   *[other] { $count } yellows
}

## Clauses of a ruling

# What a foul costs: "Foul, a free shot to Ben".
blackball-cost-free-shot = a free shot to { $opponent }
blackball-free-shot-played = { $striker } plays the free shot, and the visit follows
blackball-free-shot-potted = { $striker } pots { $balls } with the free shot, and the visit follows
blackball-foul-short-break = fewer than two balls passed the middle pockets on the break
blackball-black-on-break = the black went down on the break, so the balls are racked again
blackball-black-on-foul = the black went down on a foul
blackball-black-too-soon = the black went down before the group was cleared
blackball-no-legal-shot = no ball on can be reached, so the balls are racked again

## Before a stroke

blackball-free-shot = Free shot: play any ball but do not pot the black early. Your visit follows.
blackball-touching = Touching ball: play away from { $ball }.
blackball-total-snooker = Total snooker: a hit needs no cushion after it.
