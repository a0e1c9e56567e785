// A text editor for one of the kit's files, with CodeMirror. Undo is the page's own, which spans every area.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { defaultHighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { YAML } from "../../file_names";
import { readData } from "../../state/files";
import type { Message } from "../../types";
import { pickWords, t } from "../../words";
import { complete } from "./completion";

const fromDisk = Annotation.define<boolean>();

export class CodeEditor {
  private readonly view: EditorView;

  constructor(parent: Element, file: string, text: string, onType: (text: string) => void) {
    const forYaml = [yaml(), autocompletion({ override: [(context) => complete(context, readData(file))] })];
    const phrases = { Find: t("Find"), Replace: t("Replace"), next: t("Next"), previous: t("Previous") };
    const extensions = [
      YAML.test(file) ? forYaml : EditorView.lineWrapping,
      [lineNumbers(), lintGutter(), highlightActiveLine(), search(), syntaxHighlighting(defaultHighlightStyle)],
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...searchKeymap, ...defaultKeymap]),
      EditorState.phrases.of(phrases),
      EditorView.contentAttributes.of({ "aria-label": file, "data-saved": "true" }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !update.transactions.some((each) => each.annotation(fromDisk)))
          onType(update.state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  /** Shows a new text. Only what differs is replaced, so that the cursor stays. */
  show(text: string): void {
    const old = this.view.state.doc.toString();
    if (old === text) return;
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    this.view.dispatch({ changes, annotations: fromDisk.of(true) });
  }

  showMessages(messages: Message[]): void {
    const { doc } = this.view.state;
    const marks = messages.map(({ at, severity, message, hint }) => {
      const line = doc.line(Math.min(at?.line ?? 1, doc.lines));
      const from = Math.min(line.to, line.from + (at?.path ? at.column - 1 : 0));
      const to = from + (doc.sliceString(from, line.to).match(/^[^,\]}]+/)?.[0].length ?? 0);
      return {
        from,
        to,
        severity: severity === "note" ? ("info" as const) : severity,
        message: `${pickWords(message)}\n${pickWords(hint)}`.trim(),
      };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /** Selects from one offset to another. They count characters, of which some take two units here. */
  selectSpan(start: number, end: number): void {
    const letters = [...this.view.state.doc.toString()];
    this.select(...([start, end].map((offset) => letters.slice(0, offset).join("").length) as [number, number]));
  }

  selectLine(number: number): void {
    const { from, to } = this.view.state.doc.line(Math.max(1, Math.min(number, this.view.state.doc.lines)));
    this.select(from, to);
  }

  destroy(): void {
    this.view.destroy();
  }

  private select(anchor: number, head: number): void {
    this.view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }
}
