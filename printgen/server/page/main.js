// Follows the server's state, and shows the part and the view that the reader chose.

import { showGallery } from "./gallery.js";
import "./icons.js";
import { showMessages, showStatus } from "./messages.js";
import { byId, choices, element, label, pictureAddress } from "./page.js";
import { showModel } from "./stage.js";

// Kept in the address, so that reloading the page keeps the place.
const chosen = { sides: "fronts", ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
let build = null;

function choose(change) {
  history.replaceState(null, "", `#${new URLSearchParams(Object.assign(chosen, change))}`);
  show();
  if (!change.sides) byId("gallery").scrollTop = 0;
}

function viewsOf(part) {
  if (!part.noun || part.noun === "page") return ["sheets"];
  if (part.noun === "card") return ["cards", "sheets", "overview"];
  if (part.pieces.some((piece) => piece.skins)) return ["model", "overview", "pieces", "sheets"];
  return ["overview", "pieces", "sheets"];
}

function partEntry(part) {
  const counts = [label("sheet-count", { n: part.sheets.length })];
  if (part.noun && part.noun !== "page") {
    counts.unshift(label(part.noun === "card" ? "card-count" : "piece-count", { n: part.count }));
  }
  return [part.name, element("b", "", part.title), element("small", "", counts.join(" · "))];
}

function show() {
  const guide = { name: "", title: label("guide"), sheets: build.guide };
  const parts = [...build.parts, guide].filter((each) => each.sheets.length);
  const part = parts.find((each) => each.name === chosen.part) ?? parts[0];
  const views = viewsOf(part);
  const view = views.includes(chosen.view) ? chosen.view : views[0];
  const listed = !["model", "overview"].includes(view);
  const things = view === "sheets" ? part.sheets.map(numbered) : part.pieces;
  const sides = listed && things.some((thing) => thing.back !== null) ? ["fronts", "backs", "both"] : [];
  const labelled = (names) => names.map((name) => [name, label(name)]);
  const twoSided = parts.some((each) => each.sheets.some((sheet) => sheet.back !== null));

  choices(byId("parts"), parts.map(partEntry), part.name, (name) => choose({ part: name }));
  choices(byId("views"), labelled(views), view, (name) => choose({ view: name }));
  choices(byId("sides"), labelled(sides), chosen.sides, (name) => choose({ sides: name }));
  byId("printing").textContent = label(twoSided ? build.edge : "one-sided", { paper: build.paper });
  offer(byId("download"), build.pdf);
  offer(byId("download-part"), part.pdf);
  byId("toolbar").hidden = false;
  byId("overview").hidden = view !== "overview";
  if (view === "overview") showOverview(part);
  showGallery(build, `${part.name}/${view}`, listed ? things : [], sides.length ? chosen.sides : "fronts");
  showModel(build, part.name, view === "model" ? part.pieces.filter((piece) => piece.skins) : []);
}

const numbered = (sheet, index) => ({ ...sheet, name: label("sheet", { n: index + 1 }) });

function offer(link, index) {
  link.hidden = index === undefined;
  link.href = `/build/${build.id}/${index}.pdf`;
}

function showOverview(part) {
  const holder = byId("overview");
  if (holder.dataset.part !== part.name) holder.replaceChildren(new Image());
  holder.dataset.part = part.name;
  holder.firstChild.alt = part.title;
  holder.firstChild.src = pictureAddress(build, part.overview, Math.max(holder.clientWidth, holder.clientHeight));
}

function receive(state) {
  showStatus(state);
  if (!state.busy) {
    showMessages(state);
    byId("nothing").hidden = Boolean(state.build);
    if (state.build && state.build.id !== build?.id) {
      build = state.build;
      show();
    }
  }
  byId("title").textContent = build?.title ?? state.name;
  document.title = `${byId("title").textContent} · printgen`;
}

/** A browser allows only six requests to one server at a time, so a hidden tab must not keep one waiting. */
async function follow() {
  const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
  for (let version = null, lost = false; ; ) {
    let state;
    try {
      state = await (await fetch(version === null ? "/state" : `/state?after=${version}`)).json();
    } catch {
      showStatus(null);
      [version, lost] = [null, true];
      await pause(1000);
      continue;
    }
    // The server that answers now may be showing another kit.
    if (lost) return location.reload();
    version = state.version;
    receive(state);
    while (document.hidden) await pause(200);
  }
}

follow();
