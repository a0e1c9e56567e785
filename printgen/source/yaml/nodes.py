"""The nodes of a YAML tree: texts, lists and mappings that know their position."""

from printgen.model.diagnostic import LocatedStr, Position


class Scalar(LocatedStr):
    """A YAML text. `style` is empty for plain text, else the character that opened it: a quote, `|` or `>`.

    `line_count` is the number of lines on which it was typed.
    """

    style: str = ""
    line_count: int = 1


class SequenceNode(list["Node"]):
    """A YAML list and its position."""

    __slots__ = ("at",)
    at: Position


class MappingNode(dict[Scalar, "Node"]):
    """A YAML mapping and its position."""

    __slots__ = ("at",)
    at: Position

    @classmethod
    def of(cls, entries: dict[Scalar, "Node"], at: Position) -> "MappingNode":
        made = cls(entries)
        made.at = at
        return made

    def get_value(self, name: str) -> "Node | None":
        """Return the value of the key `name`, in whatever case it was typed, or None."""
        return next((value for key, value in self.items() if key.strip().lower() == name), None)


Node = Scalar | SequenceNode | MappingNode


def is_null(node: object) -> bool:
    """Return whether a value is empty, `~` or `null`."""
    return node is None or (isinstance(node, Scalar) and not node.style and node in ("", "~", "null"))
