// The kit's files as text.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { findSpan } from "../../data";
import { BUNDLED, TEXT } from "../../file_names";
import { build } from "../../state/build";
import { readDocument, readText } from "../../state/files";
import { messages } from "../../state/focus";
import { kit, listFiles, selection, writeText } from "../../state/kit";
import { notifyFailure } from "../../state/notices";
import { goTo, route } from "../../state/route";
import { makeStep } from "../../state/saving";
import type { KeyPath } from "../../types";
import { Overview } from "../../views/Overview";
import { Select } from "../../widgets/controls";
import { t } from "../../words";
import type { CodeEditor } from "./code_editor";

// Typing is undone in the bursts between pauses this long.
const PAUSE_MILLISECONDS = 1000;

/** The address says which file to show, and may add a line: kit.yaml:12. Otherwise it is that of the selection. */
export function SourceArea() {
  const [, named, line] = route.value.zoom?.match(/^(.*?)(?::(\d+))?$/) ?? [];
  const selected = selection.value?.file.startsWith(BUNDLED) ? null : selection.value;
  const file = named ?? selected?.file ?? kit.value.file;
  const files = [...new Set([kit.value.file, ...listFiles().filter((name) => TEXT.test(name))])];
  const part = build.value?.parts.find(({ name }) => name === route.value.part) ?? build.value?.parts[0];
  return (
    <div class="split">
      <div class="work">
        <div class="bar">
          <Select
            label={t("File")}
            options={files.map((name) => [name, name])}
            value={file}
            onChange={(zoom) => goTo({ area: "source", zoom })}
          />
          <small>{t("Ctrl-Space completes a key or a value. Escape, then Tab, leaves the text.")}</small>
        </div>
        {readDocument(file)?.text === null ? (
          <p class="empty">{t("This file cannot be edited as text here.")}</p>
        ) : (
          <Code key={file} file={file} line={+line} path={!named && selected ? selected.path : null} />
        )}
      </div>
      {build.value && part && (
        <aside class="inspector beside-source">
          <Overview build={build.value.id} index={part.overview} />
        </aside>
      )}
    </div>
  );
}

function Code({ file, line, path }: { file: string; line: number; path: KeyPath | null }) {
  const frame = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor | null>(null);
  const [text, spans] = [readText(file), readDocument(file)?.spans];
  const isLoaded = text !== undefined;
  useEffect(() => {
    let made: CodeEditor | undefined;
    let burst = { step: "", time: -Infinity };
    const onType = (typed: string) => {
      burst = {
        step: performance.now() - burst.time < PAUSE_MILLISECONDS ? burst.step : makeStep(),
        time: performance.now(),
      };
      writeText(file, typed, burst.step);
    };
    const start = ({ CodeEditor }: typeof import("./code_editor")) => {
      made = frame.current ? new CodeEditor(frame.current, file, readText(file) ?? "", onType) : undefined;
      setEditor(made ?? null);
    };
    if (isLoaded) import("./code_editor").then(start, notifyFailure);
    return () => made?.destroy();
  }, [file, isLoaded]);
  useLayoutEffect(() => editor?.show(readText(file) ?? ""));
  const all = messages.value;
  useEffect(() => editor?.showMessages(all.filter(({ at }) => at?.file === file)), [editor, all, file]);
  useEffect(() => {
    if (line) editor?.selectLine(line);
    else if (path?.length && spans) editor?.selectSpan(...(findSpan(spans, path).slice(0, 2) as [number, number]));
  }, [editor, line]);
  return <div class="code" ref={frame} />;
}
