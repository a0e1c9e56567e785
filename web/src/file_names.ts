// Names of files. The server knows each by its path from the kit's folder; a kit names it from the file that it is in.

export const BUNDLED = "bundled:";
export const PICTURE = /\.(png|jpe?g|webp|gif|bmp|tiff?|avif|svg)$/i;
export const LIST = /\.(csv|tsv|tab|xlsx|ods)$/i;
export const MAP = /\.(dd2vtt|uvtt|df2vtt|ds|tmx|tmj|json)$/i;
export const MESH = /\.(obj|stl)$/i;
export const FONT = /\.(ttf|otf|ttc|woff2?)$/i;
export const YAML = /\.ya?ml$/i;
export const TEXT = /\.(ya?ml|md|txt|csv|tsv|tab)$/i;

export const getBaseName = (file: string) => file.split(/[\\/:]/).at(-1) ?? "";
export const getStem = (file: string) => getBaseName(file).replace(/\.\w+$/, "");

/** Returns the file that `name` means when it is written in the file `from`. */
export function resolveName(from: string, name: string): string {
  const steps = from.split("/").slice(0, -1);
  for (const step of name.trim().split(/[\\/]/)) {
    if (step === ".." && steps.length && steps.at(-1) !== "..") steps.pop();
    else if (step !== "." && step) steps.push(step);
  }
  return steps.join("/");
}

/** Returns how to write the name of `file` in the file `from`. */
export function relateName(from: string, file: string): string {
  const [above, steps] = [from.split("/").slice(0, -1), file.split("/")];
  while (above.length && above[0] === steps[0]) for (const each of [above, steps]) each.shift();
  return [...above.map(() => ".."), ...steps].join("/");
}
