import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import type { App } from '@supabase/lite';

type StorageAdapter = NonNullable<App['_storageAdapter']>;
type Metadata = Awaited<ReturnType<StorageAdapter['headObject']>>;

const digest = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

/** Keeps Storage objects in a folder. Lite documents such an adapter but does not export it. */
export function fileStorage(directory: string): StorageAdapter {
  const fileOf = (bucket: string, key: string): string => path.join(directory, digest(`${bucket}/${key}`));

  async function headObject(bucket: string, key: string): Promise<Metadata> {
    const saved = JSON.parse(await readFile(`${fileOf(bucket, key)}.json`, 'utf8')) as Metadata;
    return { ...saved, lastModified: new Date(saved.lastModified ?? 0) };
  }

  async function save(bucket: string, key: string, bytes: Buffer, mimetype: string, cacheControl: string) {
    const size = bytes.length;
    const eTag = `"${digest(bytes)}"`;
    const metadata: Metadata = { mimetype, cacheControl, size, contentLength: size, eTag, lastModified: new Date() };
    await mkdir(directory, { recursive: true });
    await writeFile(fileOf(bucket, key), bytes);
    await writeFile(`${fileOf(bucket, key)}.json`, JSON.stringify(metadata));
    return metadata;
  }

  async function deleteObject(bucket: string, key: string): Promise<void> {
    await rm(fileOf(bucket, key), { force: true });
    await rm(`${fileOf(bucket, key)}.json`, { force: true });
  }

  return {
    driver: undefined,
    headObject,
    deleteObject,
    async getObject(bucket, key) {
      const body = await readFile(fileOf(bucket, key));
      return { httpStatusCode: 200, metadata: await headObject(bucket, key), body };
    },
    async uploadObject(bucket, key, _version, body, mimetype, cacheControl) {
      const bytes = body instanceof Uint8Array ? Buffer.from(body) : await buffer(body as AsyncIterable<Uint8Array>);
      return save(bucket, key, bytes, mimetype, cacheControl);
    },
    async copyObject(bucket, key, _version, toBucket, toKey) {
      const { mimetype, cacheControl } = await headObject(bucket, key);
      return save(toBucket, toKey, await readFile(fileOf(bucket, key)), mimetype, cacheControl);
    },
    async deleteObjects(bucket, keys) {
      for (const key of keys) await deleteObject(bucket, key);
    },
    privateAssetUrl: async (bucket, key) => pathToFileURL(fileOf(bucket, key)).href,
  };
}
