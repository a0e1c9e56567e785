"""The `printgen list` command."""

import click

from printgen.cli.options import format_examples


class _TopicChoice(click.Choice[str]):
    def get_invalid_choice_message(self, value: object, ctx: click.Context | None) -> str:
        return f"choose kits, icons, themes, models, shops or labels. To find an icon, run: printgen list icons {value}"


@click.command("list", epilog=format_examples("printgen list", "printgen list icons sword", "printgen list shops"))
@click.argument(
    "what", type=_TopicChoice(["kits", "icons", "themes", "models", "shops", "labels"], False), default="kits"
)
@click.argument("words", nargs=-1, metavar="[WORD]")
def command(what: str, words: tuple[str, ...]) -> None:
    """Show the bundled kits, icons, card themes, scenery models or shops, or the labels that a kit may translate.

    With WORD, only those that hold it are shown. Icons have English names.
    """
    from printgen.cli.console import echo
    from printgen.model.diagnostic import find_near_misses, quote_text
    from printgen.source.synonyms import remove_accents

    entries = _load_entries(what)
    wanted = [remove_accents(word) for word in " ".join(words).split()]
    found = [
        name for name, about in entries.items() if all(word in remove_accents(f"{name} {about}") for word in wanted)
    ]
    width = max(map(len, found), default=0)
    if found:
        echo("\n".join(f"{name:{width}}  {entries[name]}".rstrip() for name in found))
    else:
        close = find_near_misses("-".join(wanted), entries)
        hint = "Icons have English names. " * (what == "icons") + f"Did you mean {' or '.join(close)}?" * bool(close)
        echo(f"No {what} match {quote_text(' '.join(words))}. {hint}".strip(), err=True)


def _load_entries(what: str) -> dict[str, str]:
    """Return the name and the description of each bundled kit, icon, theme, model, shop or label."""
    if what == "icons":
        from printgen.assets.icons import list_icon_names

        return dict.fromkeys(sorted(list_icon_names()), "")
    if what == "labels":
        from printgen.source.labels import list_labels

        return {name: " ".join(words.split()) or repr(str(words)) for name, words in list_labels().items()}
    if what == "models":
        from printgen.art.scenery.models import load_models

        return {name: model.about for name, model in sorted(load_models().items())}
    if what == "shops":
        from printgen.shops import list_shops

        return list_shops()
    from printgen.source.bundled import list_bundled_kits, list_bundled_themes
    from printgen.source.yaml.loader import read_bundled

    if what == "themes":
        return {name: read_bundled(path)["description"] for name, path in list_bundled_themes().items()}
    kits = {name: read_bundled(path) for name, path in list_bundled_kits().items()}
    titles = {name: kit.get("title", name) for name, kit in kits.items()}
    return {
        name: f"{title['en'] if isinstance(title, dict) else title}: {', '.join(kits[name]['parts'])}"
        for name, title in titles.items()
    }
