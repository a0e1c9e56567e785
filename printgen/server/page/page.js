// What every view uses. Text only ever goes in as text, so that nothing in a kit can become markup.

const language = navigator.language.startsWith("fr") ? "fr" : "en";
const labels = await (await fetch("/labels")).json();

export const byId = (id) => document.getElementById(id);

export function label(name, values = {}) {
  const [one, several = one] = labels[name][language].split("|");
  return (values.n === 1 ? one : several).replace(/\{(\w+)\}/g, (_, key) => values[key].toLocaleString(language));
}

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Fills `holder` with a button for each [value, ...content], of which `chosen` is pressed. */
export function choices(holder, options, chosen, choose) {
  const focused = holder.contains(document.activeElement);
  holder.replaceChildren(
    ...options.map(([value, ...content]) => {
      const button = element("button", "", ...content);
      button.setAttribute("aria-pressed", value === chosen);
      button.onclick = () => choose(value);
      return button;
    }),
  );
  if (focused) holder.querySelector("[aria-pressed=true]")?.focus();
}

/** A picture at least `longest` CSS pixels long. Sizes go in steps, so that the browser's cache can serve again. */
export function pictureAddress(build, index, longest) {
  const pixels = Math.min(4096, Math.ceil((longest * Math.max(1.4, devicePixelRatio)) / 100) * 100);
  return `/build/${build.id}/${index}-${pixels}.png`;
}

document.documentElement.lang = language;
for (const each of document.querySelectorAll("[data-label]")) each.textContent = label(each.dataset.label);
for (const each of document.querySelectorAll("[data-name]")) each.setAttribute("aria-label", label(each.dataset.name));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = ({ target }) => (target === dialog || target.matches(".close")) && dialog.close();
}
