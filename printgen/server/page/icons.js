// The icon picker.

import { byId, element, label } from "./page.js";

const BATCH = 70;
const list = byId("icon-list");
const search = byId("search");
let names = [];
let found = [];

function find() {
  const words = search.value.toLowerCase().split(/[\s:-]+/).filter(Boolean);
  // "axe" should give battle-axe before pickaxe.
  const rank = (name) => words.filter((word) => !name.split("-").includes(word)).length;
  found = names.filter((name) => words.every((word) => name.includes(word))).sort((a, b) => rank(a) - rank(b));
  byId("icon-count").textContent = label("icon-count", { n: found.length });
  list.replaceChildren();
  list.scrollTop = 0;
  extend();
}

function extend() {
  while (list.children.length < found.length && list.scrollTop + 1.5 * list.clientHeight >= list.scrollHeight) {
    list.append(...found.slice(list.children.length, list.children.length + BATCH).map(entry));
  }
}

function entry(name) {
  const image = Object.assign(new Image(52, 52), { src: `/icons/${name}`, alt: "" });
  const button = element("button", "", image, element("span", "", name));
  button.onclick = async () => {
    list.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
    button.setAttribute("aria-pressed", true);
    const outcome = await navigator.clipboard?.writeText(name).then(() => "copied", () => null);
    byId("picked").textContent = label(outcome ?? "not-copied", { name });
  };
  return button;
}

search.placeholder = label("search");
search.oninput = () => byId("icons").open && find();
list.onscroll = extend;
byId("open-icons").onclick = async () => {
  if (!names.length) names = await (await fetch("/icons")).json();
  byId("icons").showModal();
  search.select();
  find();
};
