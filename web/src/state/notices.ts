// Things to tell the user in passing, and questions that wait for an answer.

import { signal } from "@preact/signals";
import { Refusal, Unreachable } from "../server";
import { pickWords, t } from "../words";

interface Question {
  title: string;
  text: string;
  /** The first is the safe one, which Escape chooses. */
  answers: string[];
  answer: (index: number) => void;
}

export const notices = signal<{ text: string; isFault: boolean }[]>([]);
export const question = signal<Question | null>(null);

export function notify(text: string, isFault = false): void {
  const notice = { text, isFault };
  notices.value = [...notices.value.filter((each) => each.text !== text).slice(-2), notice];
  setTimeout(() => dismiss(notice), isFault ? 15_000 : 7000);
}

export function dismiss(notice: object): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

export function describeFailure(error: unknown): string {
  if (error instanceof Unreachable) return t("printgen has stopped. Start it again in the terminal.");
  if (!(error instanceof Refusal)) return String(error);
  return [error.fault.message, error.fault.hint].map(pickWords).filter(Boolean).join(" — ");
}

export const notifyFailure = (error: unknown) => notify(describeFailure(error), true);

/** Asks a question, and returns the index of the answer. */
export function ask(title: string, text: string, answers: string[]): Promise<number> {
  return new Promise((done) => {
    const answer = (index: number) => {
      question.value = null;
      done(index);
    };
    question.value = { title, text, answers, answer };
  });
}
