# The labels of a kit's keys and names, where the key itself would not do.
at: position
by: by a field's value
color: colour
pattern_color: pattern colour
first_fit: first that fits
fold: fold pattern
flavor: flavour
leading: line spacing
min_size: smallest size
partitions: thin wall
rect: rectangle
stroke: border
valign: vertical
when: only if
draw: drawing
