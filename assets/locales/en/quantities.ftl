## Figures with their units. $value is already rounded.

quantity-number = { $value }
quantity-degrees = { $value }°
quantity-percent = { $value } %
# A speed of playback or of time.
quantity-times = { $value }×
quantity-seconds = { $value } s
quantity-millimetres = { $value } mm
quantity-kilograms = { $value } kg
quantity-joules = { $value } J
quantity-metres-per-second = { $value } m/s
quantity-metres-per-second-squared = { $value } m/s²
quantity-seconds-per-metre = { $value } s/m
quantity-kilogram-metres-per-second = { $value } kg·m/s
quantity-per-radian = { $value } /rad
quantity-radians-per-second-squared = { $value } rad/s²
# Of a ball.
quantity-radii = { $value } radii
# The third of ten strokes, or three pots out of ten tries.
quantity-part-of-whole = { $part } of { $whole }
