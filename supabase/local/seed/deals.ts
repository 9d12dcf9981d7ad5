import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { connectWithoutSession } from '@sparven/shared/client/client';
import { LOGO_BUCKET } from '@sparven/shared/client/logos';
import type { Backend } from '../backend.ts';
import { SAMPLE_DEALS, SAMPLE_PARTNER, type SampleDeal } from './sample-deals.ts';
import { seedSupply } from './supply.ts';

const PRACTICE_SHOP_PORT = 5174;

async function ensureStore({ sql }: Backend, name: string, domain: string): Promise<number | undefined> {
  const [store] = await sql<{ store_id: number }>(
    `with known as (select store_id from public.store_domains where domain = $2),
      store as (insert into public.stores (name) select $1 where not exists (select from known) returning id),
      added as (insert into public.store_domains (domain, store_id) select $2, id from store returning store_id)
    select store_id from known union all select store_id from added`,
    [name, domain],
  );
  return store?.store_id;
}

async function uploadLogo({ apiUrl, secretKey }: Backend, file: string): Promise<void> {
  const { storage } = connectWithoutSession(apiUrl, secretKey);
  const logo = await readFile(path.join(import.meta.dirname, 'logos', file));
  const { error } = await storage.from(LOGO_BUCKET).upload(file, logo, { contentType: 'image/svg+xml', upsert: true });
  if (error) throw error;
}

async function seedDeal(backend: Backend, deal: SampleDeal): Promise<void> {
  const { sql } = backend;
  const domain = `${deal.name}.localhost`;
  const shopUrl = `http://${domain}:${PRACTICE_SHOP_PORT}/`;
  const logo = `${deal.name}.svg`;
  const storeId = await ensureStore(backend, deal.store, domain);

  await uploadLogo(backend, logo);
  await sql('update public.stores set logo_path = $2 where id = $1 and logo_path is null', [storeId, logo]);

  // Made anew at every start, which keeps it dated relative to today.
  await sql('delete from public.deals where store_id = $1 and title = $2', [storeId, deal.title]);
  await sql(
    `insert into public.deals (store_id, title, description, discount, code, featured, shop_url, affiliate_url, expires_on)
    values ($1, $2, $3, $4, $5, $6, $7, $7 || '?ref=sparven', current_date + $8::integer)`,
    [storeId, deal.title, deal.description, deal.discount, deal.code, deal.featured, shopUrl, deal.daysLeft],
  );

  if (deal.store !== SAMPLE_PARTNER.store) return;
  const { description, industry, founded, highlights } = SAMPLE_PARTNER;
  await sql(
    `insert into public.partners (store_id, name, description, industry, founded, website, logo_path, highlights)
    values ($1, $2, $3, $4, $5, $6, $7, $8) on conflict do nothing`,
    [storeId, deal.store, description, industry, founded, shopUrl, logo, highlights],
  );
}

export async function seedDeals(backend: Backend): Promise<void> {
  for (const deal of SAMPLE_DEALS) await seedDeal(backend, deal);
  await seedSupply(backend);
}
