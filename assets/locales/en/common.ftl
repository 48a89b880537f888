## Joining things

# "a and b"
list-pair = { $first } and { $second }
# Between the earlier items of a longer list: "a, b and c".
list-comma = { $first }, { $second }
# One sentence after another.
sentences-pair = { $first } { $second }
