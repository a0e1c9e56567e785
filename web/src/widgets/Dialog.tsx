// A dialog. It repeats the kit's errors and the page's notices, which it would otherwise hide.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messages } from "../state/focus";
import { dismiss, notices, question } from "../state/notices";
import { t } from "../words";
import { Button } from "./controls";
import { GlyphButton } from "./Glyph";
import { MessageList } from "./Messages";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Controls that go beside the title. */
  bar?: ComponentChildren;
  size?: "small" | "large" | "full";
  onKeyDown?: (event: KeyboardEvent) => void;
}

export function Dialog({ title, onClose, children, bar, size = "large", onKeyDown }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [opened, opener] = [dialog.current, document.activeElement as HTMLElement | null];
    opened?.showModal();
    opened?.querySelector<HTMLElement>("input[type=search], .content input:not([hidden]), .stage svg")?.focus();
    return () => {
      opened?.close();
      opener?.focus();
    };
  }, []);
  const cancel = (event: Event) => {
    // A file input that is closed without a choice sends this event too.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  const errors = messages.value.filter((each) => each.severity === "error");
  return (
    <dialog ref={dialog} class={size} aria-label={title} onCancel={cancel} onKeyDown={onKeyDown}>
      <div class="bar">
        <h2>{title}</h2>
        {bar}
        <GlyphButton glyph="close" label={t("Close")} onClick={onClose} />
      </div>
      <div class="content">{children}</div>
      {errors.length > 0 && size !== "small" && <MessageList messages={errors} />}
      <Notices />
    </dialog>
  );
}

export const Notices = () => (
  <div class="notices" role="status">
    {notices.value.map((notice) => (
      <p key={notice.text} class={notice.isFault ? "fault" : ""}>
        {notice.text}
        <GlyphButton glyph="close" label={t("Dismiss")} onClick={() => dismiss(notice)} />
      </p>
    ))}
  </div>
);

export function QuestionDialog() {
  const asked = question.value;
  if (!asked) return null;
  return (
    <Dialog title={asked.title} size="small" onClose={() => asked.answer(0)} onKeyDown={ignoreTyping}>
      <p>{asked.text}</p>
      <div class="actions">
        {asked.answers.map((answer, index) => (
          <Button key={answer} onClick={() => asked.answer(index)}>
            {answer}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** A question can come in the middle of a sentence, whose next space must not answer it. */
function ignoreTyping(event: KeyboardEvent): void {
  if (event.key === " " && (event.target as Element).closest(".bar")) event.preventDefault();
}
