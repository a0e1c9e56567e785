// Talks to the printgen that serves this page.

import { signal } from "@preact/signals";
import type { Message } from "./types";

/** The server understood a request, and would not or could not do it. */
export class Refusal extends Error {
  constructor(readonly fault: Message) {
    super(fault.message.en);
  }
}

/** The server has stopped, or has started again with another secret. */
export class Unreachable extends Error {}

export const isStopped = signal(false);
const base = signal(location.pathname);

export function makeUrl(path: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return base.value + path + (search && `?${search}`);
}

export async function request(url: string, options?: RequestInit): Promise<Response> {
  const reply = await fetch(url, options).catch(() => null);
  const body = reply?.ok ? null : await reply?.json().catch(() => null);
  if (body?.fault) throw new Refusal(body.fault);
  isStopped.value = !reply || reply.status === 403;
  if (!reply || isStopped.value) throw new Unreachable();
  if (!reply.ok) throw new Error(`${reply.status} ${reply.statusText}`);
  return reply;
}

export async function getJson<T>(path: string, query?: Record<string, string>): Promise<T> {
  return (await request(makeUrl(path, query))).json();
}

export async function postJson<T>(path: string, body: unknown): Promise<T> {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await request(makeUrl(path), options)).json();
}

/** Fetches a file and hands it to the browser, so that a failure never replaces the page. */
export async function downloadFile(url: string): Promise<void> {
  const reply = await request(url);
  const name = reply.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  saveBlob(decodeURIComponent(name), await reply.blob());
}

export function saveBlob(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A restarted editor has a new secret. Its first tab gives that to the tabs that were left open on the same kit. */
export function shareAddress(kitId: string): void {
  const channel = new BroadcastChannel(`printgen ${kitId}`);
  channel.onmessage = ({ data }) => {
    base.value = data;
    history.replaceState(history.state, "", data + location.hash);
  };
  channel.postMessage(base.value);
}

export const sleep = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));
