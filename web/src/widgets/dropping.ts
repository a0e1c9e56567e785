// Takes the files, and the folders of files, that are dropped on an element.

import { useState } from "preact/hooks";

const paths = new WeakMap<File, string>();

/** Returns a file's name, with the dropped folder that it came in. */
export const getDroppedPath = (file: File) => paths.get(file) ?? file.name;

async function readEntry(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    paths.set(file, entry.fullPath.replace(/^\//, ""));
    return [file];
  }
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as File[]];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!entries.length) return files;
    files.push(...(await Promise.all(entries.map(readEntry))).flat());
  }
}

/** Returns the props of an element that takes dropped files. */
export function useDropping(onFiles: (files: File[], target: Element) => void) {
  const [isOver, setOver] = useState(false);
  return {
    "data-dropping": isOver || undefined,
    onDragLeave: () => setOver(false),
    onDragOver: (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(true);
    },
    onDrop: async (event: DragEvent) => {
      setOver(false);
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      const readings = [...event.dataTransfer.items].map((item) => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? readEntry(entry) : (item.getAsFile() ?? []);
      });
      const target = event.target as Element;
      onFiles((await Promise.all(readings)).flat(), target);
    },
  };
}
