"""Reads cards that are finished pictures: the files of a folder, those that match a pattern, or a PDF's pages."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from printgen.art.context import RenderContext
from printgen.assets.picture_names import is_picture_name, split_fragment
from printgen.kinds.common.card_list.fields import CardEntry, Fields, field_name
from printgen.model.diagnostic import KitError, LocatedStr, quote_text
from printgen.source import limits
from printgen.source.file_access import Files

_BACK_WORDS = "back|dos|verso"
_SHARED_BACK = re.compile(rf"(?:card[-_ ]?)?(?:{_BACK_WORDS})")
_SIDE = re.compile(rf"(.+?)[-_ .]+(?:front|face|recto|({_BACK_WORDS}))")
# As in knight[3] and knight x3.
_COPIES = re.compile(r"(.+?)(?:[-_ ]*\[(\d{1,4})\]|[-_ ]+[x×](\d{1,3}))")
_CLUTTER = ("thumbs.db", "desktop.ini")


def is_picture_source(name: LocatedStr) -> bool:
    """Return whether `cards` names pictures, a folder or a pattern, and not a list."""
    typed = name.strip().replace("\\", "/")
    return (
        is_picture_name(name)
        or "*" in typed
        or typed.endswith("/")
        or os.path.isdir(name.at.source.path.parent / typed)
    )


def read_picture_cards(name: LocatedStr, back: LocatedStr | None, render: RenderContext) -> list[CardEntry]:
    """Return an entry for each picture. `back` is the picture that the part has on its backs, which is no card."""
    files, entries = render.validation.files, []
    paths = _list_pictures(name, files) if "*" in name or not is_picture_name(name) else [name.strip()]
    for path in paths:
        file, stem = LocatedStr.of(path, name.at), PurePosixPath(split_fragment(LocatedStr.of(path, name.at))[0]).stem
        pages = render.images.count_pages(file) if path.lower().endswith(".pdf") else 1
        for page in range(1, pages + 1):
            title, image = (f"{stem} {page}", f"{path}#{page}") if pages > 1 else (stem, path)
            if not (back and _normalize_path(image) in (_normalize_path(back), _normalize_path(back) + "#1")):
                entries.append({"title": LocatedStr.of(title, name.at), "image": LocatedStr.of(image, name.at)})
        limits.enforce(len(entries), limits.CARDS, "this deck", "cards", name.at, "split it into several decks")
    cards = _pair_backs(entries, name, files)
    for card in cards:
        if counted := _COPIES.fullmatch(card["title"]):
            card["title"], card["copies"] = (
                LocatedStr.of(each, name.at) for each in (counted[1], counted[2] or counted[3])
            )
            message = f"the name of {card['image']} was read as {card['copies']} copies"
            files.report.note(
                "picture-list", message, name.at, "rename it if it is one card", cause=(name.at, "copies")
            )
    return [(card, name.at) for card in cards]


def _normalize_path(path: str) -> str:
    return field_name(os.path.normpath(path.strip().replace("\\", "/")))


def _pair_backs(entries: list[Fields], name: LocatedStr, files: Files) -> list[Fields]:
    """Return the cards, with knight-back.png as the back of knight.png, and back.png as that of the others."""
    sides = [(_SIDE.fullmatch(field_name(each["title"])), each) for each in entries]
    fronts = {side[1] if side else field_name(each["title"]): each for side, each in sides if not (side and side[2])}
    # knight-back.png also goes with knight[3].png.
    fronts = {counted[1]: each for title, each in fronts.items() if (counted := _COPIES.fullmatch(title))} | fronts
    shared = next((each for each in entries if _SHARED_BACK.fullmatch(field_name(each["title"]))), None)
    cards, backs = [], []
    for side, each in sides:
        if side and side[2] and side[1] in fronts:
            fronts[side[1]]["back"] = each["image"]
            backs.append(each)
        elif each is shared and len(entries) > 1:
            backs.append(each)
        else:
            cards.append(each)
    for card in cards if shared in backs and shared else ():
        card.setdefault("back", shared["image"] if shared else card["image"])
    if backs:
        more = f" and {len(backs) - 1} more were" if len(backs) > 1 else " was"
        message = f"{backs[0]['image']}{more} taken for a back, and not for a card"
        files.report.note("picture-list", message, name.at, "rename any that is a card")
    return cards


def _list_pictures(name: LocatedStr, files: Files) -> list[str]:
    """Return the paths of the pictures in a folder, or of those that match a pattern, in the order people count in."""
    typed, home = name.strip().replace("\\", "/").rstrip("/") or "/", name.at.source.path.parent
    steps = PurePosixPath(typed if "*" in typed else typed + "/*").parts
    found = [PurePosixPath()]
    for step in steps:
        if "*" not in step:
            found = [path / step for path in found]
            continue
        pattern = field_name(step).replace("[", "[[]")
        inside = ((path, each) for path in found for each in _list_folder(home / path, name, files))
        found = [path / each for path, each in inside if fnmatchcase(field_name(each), pattern)]
        limits.enforce(len(found), 2 * limits.CARDS, f"what {typed} matches", "files", name.at)
    paths = sorted((str(path) for path in found if os.path.isfile(home / path)), key=_make_sort_key)
    if not (pictures := [path for path in paths if is_picture_name(path)]):
        hint = "give a folder of pictures, or a pattern such as art/*.png, relative to this file"
        raise KitError("missing-file", f"there is no picture in {quote_text(name, 200)}", name.at, hint)
    if others := [path for path in paths if not is_picture_name(path)]:
        more = f" and {len(others) - 1} more were" if len(others) > 1 else " was"
        message = f"{others[0]}{more} left out, as no picture that printgen reads"
        files.report.note("picture-list", message, name.at, "save any card among them as PNG, JPEG, SVG or PDF")
    return pictures


def _list_folder(folder: Path, name: LocatedStr, files: Files) -> list[str]:
    """Return the names in a folder, without hidden files. The folder is watched, so that a new picture is noticed."""
    files.spoil_journal()
    if not os.path.isdir(folder):
        return []
    files.check_allowed(folder, name, name.at)
    files.used.add(Path(os.path.normpath(folder)))
    try:
        return [each for each in os.listdir(folder) if not each.startswith(".") and each.lower() not in _CLUTTER]
    except OSError as error:
        raise KitError("unreadable-file", f"{folder.name} cannot be read: {error.strerror}", name.at) from error


def _make_sort_key(path: str) -> list[tuple[int, str]]:
    """Return a key that puts card2 before card10, and card before card2."""
    steps = re.split(r"(\d{1,18})", field_name(os.path.splitext(path)[0]))
    return [*((int(each), "") if index % 2 else (0, each) for index, each in enumerate(steps)), (-1, path)]
