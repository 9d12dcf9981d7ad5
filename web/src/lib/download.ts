/** Safari reads the file after the click has returned. */
const KEEP_ADDRESS_MS = 60_000;

/** Has the browser save `content` as a file. */
export function download(fileName: string, content: string | Uint8Array, type: string): void {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
