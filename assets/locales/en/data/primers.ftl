### The diagrams in assets/primers.json. A label is named for its ball, and is within 18 characters. A caption is within 90.

diagram-snooker-red1 = 1. A red
diagram-snooker-black = 2. A colour
diagram-snooker-caption = The white pots a red, and runs on to where the black is easy.

diagram-eight-ball-3 = 1. Your last ball
diagram-eight-ball-8 = 2. The 8 wins
diagram-eight-ball-11 = Not yours
diagram-eight-ball-caption = The white pots your last solid, and stops in line for the 8.

diagram-heyball-3 = 1. Your last ball
diagram-heyball-8 = 2. The 8 wins
diagram-heyball-11 = Not yours
diagram-heyball-caption = The white pots your last solid, and stops in line for the 8.

diagram-blackball-red1 = 1. Your last ball
diagram-blackball-8 = 2. The black wins
diagram-blackball-yellow1 = Not yours
diagram-blackball-caption = The white pots your last red, and stops in line for the black.

diagram-nine-ball-3 = 1. Lowest first
diagram-nine-ball-9 = 2. The 9 wins
diagram-nine-ball-caption = The white hits the 3, the lowest ball, which knocks in the 9 to win.

diagram-ten-ball-4 = 1. Lowest first
diagram-ten-ball-6 = 2. Next lowest
diagram-ten-ball-10 = The 10 goes last
diagram-ten-ball-caption = The 4 drops in the called pocket, and the white stops in line for the 6.

diagram-straight-pool-12 = 1. Any ball
diagram-straight-pool-5 = 2. Any other
diagram-straight-pool-caption = The 12 drops in the called pocket for a point, and the white lines up the next.

diagram-billiards-white = Your ball
diagram-billiards-red = 1. Potted, for 3
diagram-billiards-spot = 2. Hit too, for 2
diagram-billiards-caption = The white pots the red and goes on to hit the yellow, for 5 in one stroke.

diagram-straight-rail-white = Your ball
diagram-straight-rail-red = 1. One ball
diagram-straight-rail-spot = 2. The other
diagram-straight-rail-caption = The white glances off the red and on to the yellow, for a point.

diagram-three-cushion-white = Your ball
diagram-three-cushion-red = 1. One ball
diagram-three-cushion-spot = 2. The other
diagram-three-cushion-caption = The white hits the red, three cushions and then the yellow, for a point.
