// Combines two changes to one text, if they touch different lines.

/** Returns the lines of `before` that were replaced, from `start` to `end`, and the lines in their place. */
function findChange(before: string[], after: string[]) {
  let [start, kept] = [0, 0];
  const most = Math.min(before.length, after.length);
  while (start < most && before[start] === after[start]) start++;
  while (start + kept < most && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { start, end: before.length - kept, lines: after.slice(start, after.length - kept) };
}

/** Returns `before` with both changes made, or null if they overlap. */
export function mergeTexts(before: string, mine: string, theirs: string): string | null {
  if (mine === before || theirs === before) return mine === before ? theirs : mine;
  const lines = before.split("\n");
  const [first, second] = [mine, theirs]
    .map((text) => findChange(lines, text.split("\n")))
    .sort((a, b) => a.start - b.start);
  if (first.end > second.start || first.start === second.start) return null;
  const between = lines.slice(first.end, second.start);
  return [lines.slice(0, first.start), first.lines, between, second.lines, lines.slice(second.end)].flat().join("\n");
}
