## The presets in the physics panel

physics-preset-snooker = Snooker
physics-preset-pool = Pool
# English pool.
physics-preset-english = English
physics-preset-heyball = Heyball
physics-preset-carom = Carom
# The textbook model, with no friction or spin.
physics-preset-ideal = Ideal

## How far the cloth lets a ball roll

cloth-speed-slow = Slow
cloth-speed-standard = Standard
cloth-speed-fast = Fast

## Why a table, a scene or a stroke cannot be simulated. Balls are named by their index.

# $key is a key in a file, such as "ball_radius".
number-out-of-range = { $key } is { $value }, but must be from { $min } to { $max }
physics-struck-speed-out-of-range = speed of the struck ball is { $value }, but must be from { $min } to { $max }
physics-too-many-balls = there are { $count } balls, but the limit is { $limit }
physics-overlap = balls { $first } and { $second } overlap by { $metres } m
physics-off-table = ball { $ball } is off the table
physics-miscue = the tip is { $offset } radii off centre, which miscues: the limit is { $limit }
physics-duplicate-id = balls { $first } and { $second } have the same id
physics-unknown-id = no ball has the id { $id }
physics-too-many-events = the limit of { $limit } events was reached after { $seconds } s
