"""Sorts a kit's components into piles of one size, for the tables that show only flat pictures."""

from dataclasses import replace
from typing import NamedTuple

from printgen.model.geometry import Size
from printgen.model.piece import Piece
from printgen.shops.job import ExportedPart, ExportJob
from printgen.shops.pictures import list_flat_views
from printgen.shops.spec import ComponentRole


class Pile(NamedTuple):
    """Pieces of one size: a deck, tokens, a board, or the pages or faces of a thing of which there are `sets`."""

    part: ExportedPart
    role: ComponentRole
    name: str
    pieces: list[Piece]
    sets: int = 1
    secret: bool = False

    @property
    def size(self) -> Size:
        return self.pieces[0].box.w, self.pieces[0].box.h


def list_piles(job: ExportJob, secrets: bool) -> list[Pile]:
    """Return every part's piles, and mark the parts as exported. Without `secrets`, name those as left out."""
    piles: dict[object, Pile] = {}
    for each in job.parts:
        for component in each.components:
            role, secret = component.role, component.secret
            if secret and not secrets:
                message = (
                    f"the game master's pages and pieces of {each.name} are left out, since every player would see them"
                )
                line = job.get_label("left_secret", name=each.title)
                job.omit(each.name, "left-out", message, each.at("kind"), "--shop png gives pictures of them", line)
                continue
            job.exported.add(each.name)
            views = list_flat_views(component)
            if component.values or role == "page":
                names = component.values or [view.name for view in views]
                faces = [replace(view, name=name, copies=1) for view, name in zip(views, names, strict=True)]
                piles[component] = Pile(each, role, component.name, faces, component.copies, secret)
                continue
            for view in views:
                alone = role == "board" or component.fixed
                key = view if alone else (each, role, secret, round(view.box.w, 1), round(view.box.h, 1))
                pile = Pile(each, "board", component.name, []) if alone else Pile(each, role, each.title, [], 1, secret)
                piles.setdefault(key, pile).pieces.append(replace(view, copies=component.copies))
    return list(piles.values())
