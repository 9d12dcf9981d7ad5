/** Null when the body is longer than `maxBytes`. The rest is then not downloaded. */
export async function readBody(
  body: ReadableStream<Uint8Array<ArrayBuffer>>,
  maxBytes: number,
): Promise<ArrayBuffer | null> {
  const reader = body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > maxBytes) return reader.cancel().then(() => null);
    chunks.push(chunk.value);
  }
  return new Blob(chunks).arrayBuffer();
}
