// Sheets, cards and pieces in rows, and one of them close up. Only pictures in sight are asked for.

import { byId, element, label, pictureAddress } from "./page.js";

const PIXELS_PER_MM = 3.1;
const LONGEST = 580;
const SHORTEST = 110;
const gallery = byId("gallery");
const closeUp = byId("close-up");
const wanted = new WeakMap();
const inSight = new Set();
let shown = { key: "", things: [] };
let opened = 0;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) inSight.add(target);
      else inSight.delete(target);
      if (isIntersecting) load(target);
    }
  },
  { root: gallery, rootMargin: "60px" },
);

/** The old picture stays until the new one has come, so that nothing flickers when the kit is saved. */
function load(image) {
  if (image.getAttribute("src") !== wanted.get(image)) image.src = wanted.get(image);
}

function facesOf(thing, sides) {
  if (thing.back === null || sides === "fronts") return ["front"];
  return sides === "backs" ? ["back"] : ["front", "back"];
}

function fill(holder, thing, faces, zoom) {
  while (holder.children.length > faces.length) holder.lastChild.remove();
  return faces.map((face, index) => {
    const image = holder.children[index] ?? holder.appendChild(new Image());
    [image.width, image.height] = thing.size.map((length) => Math.max(1, Math.round(length * zoom)));
    image.alt = `${thing.name}, ${label(face)}`;
    image.className = thing.shaped ? "shaped" : "";
    wanted.set(image, pictureAddress(shown.build, thing[face], Math.max(...thing.size) * zoom));
    return image;
  });
}

export function showGallery(build, key, things, sides) {
  if (key !== shown.key) {
    observer.disconnect();
    inSight.clear();
    gallery.replaceChildren();
  }
  shown = { build, key, things };
  gallery.hidden = !things.length;
  while (gallery.children.length > things.length) gallery.lastChild.remove();
  if (closeUp.open) showCloseUp(opened);
  const figures = [...gallery.children];
  things.forEach((thing, index) => {
    const figure = figures[index] ?? gallery.appendChild(newFigure(index));
    const longest = Math.max(...thing.size);
    const zoom = Math.min(LONGEST / longest, Math.max(PIXELS_PER_MM, SHORTEST / longest));
    const copies = thing.copies > 1 ? [element("b", "", `× ${thing.copies}`)] : [];
    figure.lastChild.replaceChildren(element("span", "", thing.name), ...copies);
    for (const image of fill(figure.firstChild, thing, facesOf(thing, sides), zoom)) {
      observer.observe(image);
      if (inSight.has(image)) load(image);
    }
  });
}

function newFigure(index) {
  const button = element("button");
  button.onclick = () => {
    closeUp.showModal();
    showCloseUp(index);
  };
  return element("figure", "", button, element("figcaption"));
}

function showCloseUp(index) {
  if (!shown.things.length) return closeUp.close();
  opened = Math.max(0, Math.min(shown.things.length - 1, index));
  const thing = shown.things[opened];
  const faces = facesOf(thing, "both");
  const [width, height] = thing.size;
  const holder = byId("close-up-faces");
  const columns = thing.measures || holder.clientWidth > 1200 ? faces.length : 1;
  const across = (holder.clientWidth - 48 - 24 * columns) / columns / width;
  // A sheet is read by scrolling, and a card is seen whole.
  const zoom = Math.min(across, thing.measures ? (holder.clientHeight - 48) / height : 5, 12);
  byId("close-up-name").replaceChildren(thing.name, element("small", "", thing.measures ?? shown.build.paper));
  fill(holder, thing, faces, zoom).forEach(load);
}

byId("previous").onclick = () => showCloseUp(opened - 1);
byId("next").onclick = () => showCloseUp(opened + 1);
closeUp.onkeydown = ({ key }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) showCloseUp(opened + step);
};
