/** The largest file that the site reads: several times what a browser's storage holds. */
const maxFileBytes = 20_000_000;

/** Hands `text` to the browser as a file to save. */
export function download(name: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Refuses a file that is too large, before any of it is read. */
export function checkSize(file: File): void {
  if (file.size > maxFileBytes) {
    throw new Error(`The file is larger than ${maxFileBytes / 1e6} MB, the most this site reads.`);
  }
}
