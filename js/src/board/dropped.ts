/** What was dropped, with what is inside any folders: an LMS gives one for each pupil. */
export async function filesIn({ items }: DataTransfer): Promise<File[]> {
  // The items are emptied as soon as the event is over, so nothing is awaited until all are held.
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [file] : [];
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  try {
    if (entry.isFile) {
      return [await new Promise<File>((ok, fail) => (entry as FileSystemFileEntry).file(ok, fail))];
    }
    const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as File[]];
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
      if (!some.length) return files;
      for (const each of some) {
        if (!each.name.startsWith(".")) files.push(...(await filesUnder(each)));
      }
    }
  } catch {
    return [new File([], entry.name)]; // so that it is listed as refused
  }
}
