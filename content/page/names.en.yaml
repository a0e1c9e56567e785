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
partitions: thin walls
rect: rectangle
stroke: border
valign: vertical
when: only if
draw: drawing
aliases: other spellings
arc: curve
case: letter case
center: centre
contain: show it all
cover: crop to fill
dimensions: show measurements
each: for each
from: web address
generate: random map
glue: glued on
image: picture
image_bleed: picture’s bleed
lid: with a lid
lower: small letters
matches: words to style
mesh: 3D file
nets: to fold
padding: inner margin
paint: painted template
printgen: kit format
radius: corner radius
rough: rough walls
sci-fi: sci-fi
seed: random seed
separate: separate sheets
spacing: letter spacing
stops: colour positions
tuck: tuck box
two_sided: two-sided
unless: except if
upper: capitals
BlockSpec.front: faces
BlockSpec.up: rises to
