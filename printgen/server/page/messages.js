// The kit's errors and warnings, and whether the page is up to date.

import { byId, element, label } from "./page.js";

const MOST = 200;

/** `state` is null when the server does not answer. */
export function showStatus(state) {
  const count = (severity) => state.diagnostics.filter((each) => each.severity === severity).length;
  const kind = !state ? "stopped" : state.busy ? "busy" : (["error", "warning"].find(count) ?? "current");
  const counted = kind === "error" || kind === "warning";
  byId("status").className = kind;
  byId("status").textContent = counted ? label(`${kind}-count`, { n: count(kind) }) : label(kind);
}

export function showMessages({ ok, build, diagnostics }) {
  const errorsFirst = [...diagnostics].sort((a, b) => (b.severity === "error") - (a.severity === "error"));
  byId("messages").hidden = !diagnostics.length;
  byId("stale").hidden = ok || !build;
  byId("diagnostics").replaceChildren(...errorsFirst.slice(0, MOST).map(entry));
}

function entry({ severity, code, message, hint, place, source }) {
  const head = element("div", "head", element("b", "", label(severity)), element("span", "", place ?? ""));
  const item = element("li", severity, head, element("p", "", message));
  if (source) item.append(element("pre", "", source));
  if (hint) item.append(element("p", "hint", hint));
  item.append(element("small", "", code));
  return item;
}
