"""Compiles a kit's file to checked sheets, in memory."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from printgen import preflight
from printgen.art.context import RenderContext
from printgen.assets.icons import get_icon_outline, use_symbols
from printgen.assets.picture_jobs import queue_pictures
from printgen.imposition.composer import make_sheets
from printgen.kinds import EditorHooks
from printgen.model.diagnostic import LocatedStr, Position, Source, suggest_name
from printgen.model.file_names import make_safe_names
from printgen.model.sheet import PrintSettings
from printgen.pipeline.compiled_kit import CompiledKit as CompiledKit
from printgen.pipeline.error_filter import KitReport
from printgen.pipeline.options import Options
from printgen.pipeline.part_discovery import makes_cards, repair_structure
from printgen.pipeline.part_maker import PartMaker
from printgen.source import limits
from printgen.source.file_access import Files, display_path
from printgen.source.kit import KitSpec, check_file_type, check_version, find_kit
from printgen.source.labels import read_kit_labels
from printgen.source.languages import BUNDLED_LANGUAGES, KitLanguage, match_language, parse_tag
from printgen.source.paper import parse_paper
from printgen.source.validation import SpecRejected, ValidationContext, validate
from printgen.source.yaml.key_paths import remove_paths, resolve_key_path
from printgen.source.yaml.loader import read_yaml
from printgen.source.yaml.nodes import MappingNode, Node
from printgen.text.fonts import FontLibrary
from printgen.text.typesetter import Typesetter
from printgen.text.vocabulary import Vocabulary


@contextmanager
def relaxed_gc() -> Iterator[None]:
    """Collect garbage rarely in the block. A build keeps most of its many small objects, so collecting is wasted."""
    thresholds = gc.get_threshold()
    gc.set_threshold(max(thresholds[0], 500_000), 50, 50)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@relaxed_gc()
def compile_kit(
    argument: str | Path,
    options: Options,
    place: bool = True,
    cards_only: bool = False,
    overlay: Mapping[Path, bytes] | None = None,
    editor: EditorHooks | None = None,
    painted: bool = True,
    measure_only: bool = False,
    reuse_parts: bool = False,
) -> CompiledKit:
    """Read a kit, make and check its pieces, and place them on sheets. Errors go in the returned kit's report.

    Without `place`, no sheets are made. `cards_only` skips other parts, unless `options.only` names them.
    `overlay` holds bytes to read in place of the kit's files. Unless `painted`, parts are made without their `paint`.
    `measure_only` is for a kit that will not be encoded: its pictures are made only if a check looks at them.
    `reuse_parts` is for one that will only be built: its parts may come from the cache.
    """
    overlay, editor = overlay or {}, editor or EditorHooks()

    def run(place: bool, overlay: Mapping[Path, bytes]) -> CompiledKit:
        def run_stages() -> CompiledKit:
            kit = CompiledKit(Path(argument).stem, options, editor, painted=painted)
            kit.reuses_parts = reuse_parts and not overlay
            return _run_stages(kit, argument, place, cards_only, overlay)

        with queue_pictures(measure_only, editor.checkpoint) as pictures:
            kit = run_stages()
        # With no queue, a picture's error is raised where it is used, and so names its card.
        return run_stages() if pictures.has_failed else kit

    kit = run(place, overlay)
    if kit.report.errors_seen:
        from printgen.pipeline.misplaced_line import blame_misplaced_line

        if clearer := blame_misplaced_line(list(kit.report), lambda changed: run(False, {**overlay, **changed}).report):
            kit.report = KitReport()
            for diagnostic in clearer:
                kit.report.add(diagnostic)
    return kit


def _run_stages(
    kit: CompiledKit, argument: str | Path, place: bool, cards_only: bool, overlay: Mapping[Path, bytes]
) -> CompiledKit:
    with kit.report.limit_errors(), kit.report.capture():
        kit.name, path = find_kit(argument)
        kit.path = path
        files = Files(path.parent, kit.report, kit.options.allow, overlay)
        kit.inputs = files.used
        with kit.report.capture(Position(Source(display_path(path), path))):
            files.check_allowed(path, path.name, None)
            check_file_type(path)
            with use_symbols(kit.symbols):
                maker = _KitCompiler(kit, read_yaml(path, files), files)
                maker.make_parts(cards_only)
                if place:
                    maker.place_parts()
    return kit


def list_kit_languages(argument: str | Path, options: Options) -> list[str]:
    """Return the languages that a kit's texts come in, and its own if it states one or has no such text."""
    kit = compile_kit(argument, replace(options, lang=None), place=False, measure_only=True)
    if not (kit.render and kit.spec and isinstance(language := kit.render.language, KitLanguage)):
        return []
    stated = kit.spec.is_given("language") and not match_language(language.home, language.seen)
    return [language.home] * (stated or not language.seen) + list(language.seen)


def _make_settings(options: Options, spec: KitSpec) -> PrintSettings:
    """Combine the options with the kit's own keys, which they overrule."""
    return PrintSettings(
        parse_paper(options.paper or spec.paper),
        options.sides,
        options.back_offset,
        options.registration_marks,
        options.landscape_offset,
        spec.gap if options.gap is None else options.gap,
        options.marks or spec.marks,
    )


class _KitCompiler:
    """Runs the stages for one kit, and fills in its `CompiledKit`."""

    def __init__(self, kit: CompiledKit, typed: Node, files: Files) -> None:
        self.kit, self.report, options = kit, kit.report, kit.options
        check_version(typed)
        root = repair_structure(typed, self.report)
        home = parse_tag(str(root.get_value("language"))) or "en"
        language = KitLanguage.of(options.lang or home, home)
        self.validation = ValidationContext(files, language)
        self.spec = kit.spec = self._validate_header(root)
        self._load_labels(language)
        # In a kit of one part, every edit changes that part.
        caches_parts = kit.reuses_parts and len(self.spec.parts) > 1
        with files.keep_journal() if caches_parts else nullcontext() as font_files:
            typesetter = Typesetter(FontLibrary(self.spec.fonts, files), self.validation.language, self.report)
        title = self.spec.title or LocatedStr.of(kit.name, root.at)
        self.render = kit.render = RenderContext(
            title,
            self.spec.color,
            None,
            self.validation,
            typesetter,
            options.ink_saver,
            options.dpi,
            draft=options.draft,
        )
        self._load_markup()
        kit.name += f"-{language}" * options.lang_folder
        self.settings = kit.settings = _make_settings(options, self.spec)
        kit.file_names = dict(zip(self.spec.parts, make_safe_names(self.spec.parts, ["print"]), strict=True))
        self.parts = PartMaker(kit, self.spec, self.render, self.settings, self.validation)
        if font_files is not None and not self.report.errors_seen:
            from printgen.pipeline.part_cache import PartCache

            drawing = language, options.ink_saver, options.dpi, options.draft, self.settings
            # The header's own files are read once, for all parts. This is all that a part learns from them.
            header_files = font_files.hash_answers(), kit.symbols.list_aspects(), self.render.icon
            kit.part_cache = PartCache(root, (kit.path, drawing, header_files), self.render, self.report)

    def _load_labels(self, language: KitLanguage) -> None:
        read_kit_labels(self.spec.labels, language, self.report)
        if not language.labels and not match_language(language, BUNDLED_LANGUAGES):
            message = f"printgen has no words of its own in {language}, so its guide and labels are in English"
            hint = "to translate them, add labels: at the top of the kit. printgen list labels shows their names"
            self.report.note("missing-labels", message, self.spec.at("language"), hint)

    def _load_markup(self) -> None:
        """Give the painters the kit's version, symbols, styles and emblem."""
        spec, render, symbols = self.spec, self.render, self.kit.symbols
        render.version = (spec.version or "").strip()
        symbols.load(spec.symbols, lambda: render.images, self.report)
        render.typesetter.markup.vocabulary = Vocabulary(symbols, spec.styles)
        with self.report.capture():
            render.icon = spec.icon if spec.icon and get_icon_outline(spec.icon) else None

    def _validate_header(self, root: MappingNode) -> KitSpec:
        """Validate the kit's top-level keys. If some are wrong, carry on without them, to find every mistake."""
        try:
            return validate(KitSpec, root, self.validation, "the kit")
        except SpecRejected as rejected:
            # A symbol or a style is left out alone, since each of the others would be missed wherever it is used.
            paths = [resolve_key_path(error["loc"], root) for error in rejected.errors]
            cuts = [path[: 2 if path[0] in ("symbols", "styles") else 1] for path in paths if path]
            if not cuts or any(path[0] in ("parts", "fonts") for path in cuts):
                raise
        return validate(KitSpec, remove_paths(root, cuts), self.validation, "the kit")

    def make_parts(self, cards_only: bool) -> None:
        """Make and check the pieces of each selected part."""
        only = self.kit.options.only
        for name in only:
            if name not in self.spec.parts:
                message = f"--only {name}: {self.kit.name} has no such part"
                self.report.error("unknown-part", message, self.spec.at("parts"), suggest_name(name, self.spec.parts))
        pieces = 0
        for name in self.spec.parts:
            self.kit.editor.checkpoint()
            with self.report.capture(name.at):
                if name in only if only else not cards_only or makes_cards(name, self.parts.read_node(name)):
                    imposed = self.parts.resolve_part(name)
                    pieces += sum(piece.copies for piece in imposed.part.pieces)
                    self.kit.editor.checkpoint()
                    preflight.check_pieces(imposed.part, self.report)
                    self.kit.imposed_parts.append(imposed)
            hint = "check its copies, or build a few parts at a time with --only"
            limits.enforce(pieces, limits.KIT_PIECES, f"with {name}, this kit", "pieces", name.at, hint)

    def place_parts(self) -> None:
        """Place each part on sheets and check them, then make print.pdf's sheets and any reprint."""
        imposed_parts, self.kit.imposed_parts = self.kit.imposed_parts, []
        places = {str(name): name.at for name in self.spec.parts}
        for imposed in imposed_parts:
            self.kit.editor.checkpoint()
            # A sheet's caption may hold one of the kit's pictures, or a style's font.
            watch = self.kit.part_cache.watch_later_reading(imposed.name) if self.kit.part_cache else nullcontext()
            with self.report.capture(places[imposed.name]), watch:
                sheets = make_sheets(imposed.part, imposed.title, self.settings, self.render, imposed.name)
                self.kit.editor.checkpoint()
                preflight.check_sheets(sheets, self.report)
                self.kit.imposed_parts.append(replace(imposed, sheets=sheets))
        kit, options = self.kit, self.kit.options
        kit.printed_sheets = tuple(sheet for imposed in kit.imposed_parts for sheet in imposed.sheets)
        if self.report.errors_seen:
            return
        if "cricut" in options.formats:
            preflight.check_cricut_sheets(kit.printed_sheets, self.report)
        if not options.only:
            from printgen.guide import make_guide

            kit.editor.checkpoint()
            if not kit.is_separate and len(kit.imposed_parts) > 1:
                from printgen.imposition.sharing import share_sheets

                kit.printed_sheets = share_sheets(
                    kit.imposed_parts, kit.own_names["shared"], self.settings, self.render
                )
            kit.editor.checkpoint()
            keys = kit.part_cache.list_digests() if kit.part_cache else {}
            kit.guide = make_guide(self.spec, kit.imposed_parts, kit.printed_sheets, self.render, self.settings, keys)
        if options.changed or options.cards:
            from printgen.pipeline.reprints import make_changed, make_selected

            kit.changed = make_changed(kit) if options.changed else None
            kit.selected = make_selected(kit) if options.cards else None
