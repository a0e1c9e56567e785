"""Language tags, and the language that a kit is being printed in."""

import re
from collections.abc import Collection
from typing import Any, TypeGuard

from printgen.source.yaml.nodes import MappingNode, is_null

# printgen's own words come in these.
BUNDLED_LANGUAGES = ("en", "fr")
ALL_LANGUAGES = "all"
TAG_PATTERN = r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}"
# ISO 639-1
_TWO_LETTER_CODES = frozenset(
    re.findall(
        "..",
        "aaabaeafakamanarasavayazbabebgbibmbnbobrbscacechcocrcscucvcydadedvdzeeeleneoeseteufafffifjfofrfygagdglgngugv"
        "hahehihohrhthuhyhziaidieigiiikioisitiujajvkakgkikjkkklkmknkokrkskukvkwkylalblglilnloltlulvmgmhmimkmlmnmrmsmt"
        "mynanbndnengnlnnnonrnvnyocojomorospapiplpsptqurmrnrorurwsascsdsesgsiskslsmsnsosqsrssstsusvswtatetgthtitktltn"
        "totrtstttwtyugukuruzvevivowawoxhyiyozazhzu",
    )
)


def parse_tag(text: str) -> str | None:
    """Return a language tag as it is usually written, such as pt-BR or zh-Hant, or None if `text` is not one."""
    if not re.fullmatch(TAG_PATTERN, text.strip()):
        return None
    base, *others = re.split("[-_]", text.strip().lower())
    if base == ALL_LANGUAGES or (len(base) == 2 and base not in _TWO_LETTER_CODES):
        return None
    return "-".join([base, *({2: each.upper(), 4: each.title()}.get(len(each), each) for each in others)])


def get_base_language(tag: str) -> str:
    return tag.partition("-")[0]


def match_language(wanted: str, offered: Collection[str]) -> str | None:
    """Return the nearest of the `offered` tags: for pt-BR, itself, then pt, then pt-PT."""
    shorter = (wanted.rsplit("-", cut)[0] for cut in range(wanted.count("-") + 1))
    related = (tag for tag in offered if get_base_language(tag) == get_base_language(wanted))
    return next((tag for tag in shorter if tag in offered), None) or next(related, None)


def is_translation(node: Any, language: str = "en") -> TypeGuard[MappingNode]:
    """Return whether a node gives one value in several languages, as {fr: ..., en: ...} does.

    Three letters are as likely to be an ordinary key, so such tags count only beside a language that is expected.
    """
    if not isinstance(node, MappingNode) or not node:
        return False
    bases = {get_base_language(parse_tag(typed) or "") for typed in node}
    expected = {*BUNDLED_LANGUAGES, *map(get_base_language, (language, getattr(language, "home", "en")))}
    # In {en: Yes, no}, the comma has made a key with no value of the second word.
    if "" in bases or any(is_null(value) and typed not in expected for typed, value in node.items()):
        return False
    return bases <= _TWO_LETTER_CODES or bool(bases & expected)


class KitLanguage(str):
    """The tag of the language being printed, which carries what the kit says about languages.

    `home` is the kit's own language. `labels` are its replacements for printgen's words. `seen` collects the languages
    of its texts as they are read.
    """

    home: str
    labels: dict[str, str]
    seen: dict[str, None]

    @classmethod
    def of(cls, tag: str, home: str) -> "KitLanguage":
        language = cls(tag)
        language.home, language.labels, language.seen = home, {}, {}
        return language
