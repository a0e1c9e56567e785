"""The documented limits on input size, all well above real use."""

from printgen.model.diagnostic import KitError, Position

FILE_BYTES = 200_000_000
YAML_BYTES = 10_000_000
UPLOAD_BYTES = 100_000_000
YAML_DEPTH = 50
YAML_VALUES = 1_000_000
TEXT_LETTERS = 20_000
SYMBOLS = 5_000  # symbols, styles, aliases or keywords in a kit, each
SYMBOL_DEPTH = 5  # texts of symbols that name other such symbols
LENGTH_MM = 5_000
PAPER_LEAST_MM = 100
PAPER_MOST_MM = 1_500
CARD_GAP_MM = 30
RECORD_BYTES = 50_000_000  # printed.json
PARTS = 500
KIT_PIECES = 100_000
ERRORS = 100
LAYOUT_ELEMENTS = 5_000
LAYOUT_STEPS = 100_000  # elements placed or measured on one face, repeats included
REPEATS = 1_000
EXPRESSION_LETTERS = 1_000
EXPRESSION_DEPTH = 60
CARDS = 50_000
COPIES = 50_000
PIECES = 5_000  # dice, figures, tokens or boards in one part, copies included
RUN = 1_000  # numbers in a run such as 1..4, and spaces on one track
SPACES = 20_000  # on all the boards of a part
BOARD_SIDE_MM = 2_500
BOARDS_MM2 = 8_000_000  # all the different boards of a part
PROPS_MM2 = 2_500_000  # twenty times both sides of an A4 sheet
PROP_SQUARES = 100
TRAY_SIDE = 50
TEMPLATE_SHEETS = 16
BLOCKS = 100
BLOCKS_MM2 = 3_000_000  # about a hundred sheets
MESH_BYTES = 20_000_000
MESH_POLYGONS = 10_000  # in the file, before those in one plane are joined
MESH_CORNERS = 100_000
MESH_FACES = 1_000
MESH_SHELLS = 50
MESH_SIDE_MM = 1_000
MAP_SIDE = 500
MAP_BYTES = 30_000_000
MAP_POINTS = 100_000  # corners of the rooms and walls of one map
MAP_ROOMS = 10_000
TILE_PIXELS = 10_000  # along one side of a Tiled map's tiles
TILE_ASPECT = 8
MAP_TILES = 2_000_000  # in all the layers of a Tiled map
TILE_SETS = 200
PAINTED_PIXELS = 1_000_000_000  # all the tiles and pictures of a Tiled map, as placed
LEVELS = 50
SECRET_DEPTH = 30  # secret doors, one behind another
IMAGE_PIXELS = 100_000_000
PDF_PAGES = 2_000
UNPACKED_BYTES = 100_000_000
LIST_BYTES = 50_000_000
PULL_SECONDS = 60
LIST_CELLS = 5_000_000
LIST_LINES = 1_100_000  # Excel now and then saves every one of its 1,048,576 rows
LINE_LETTERS = 100_000
GRADIENT_COLORS = 50
SHADOW_BLUR_MM = 20
SVG_BYTES = 20_000_000
SVG_ELEMENTS = 100_000
SVG_DEPTH = 100
SVG_SECONDS = 20
FONT_BYTES = 60_000_000


def enforce(amount: int, limit: int, what: str, unit: str, at: Position | None, hint: str = "") -> None:
    """Raise a `limit` error if `amount` is over `limit`."""
    if amount > limit:
        raise KitError("limit", f"{what} is over the limit of {limit:,} {unit}", at, hint)
