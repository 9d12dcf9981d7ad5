import type { Backend } from '../backend.ts';
import { SAMPLE_PLAN_CODES } from './plan-codes.ts';

const SHOP_PORT = 5174;

const DEALS = [
  {
    code: 'SILVERTON18',
    title: 'Premiumpris på allt ljud',
    description: 'Ett påhittat erbjudande för dig med Premium.',
  },
  {
    code: 'GULDTOPP30',
    title: 'Partnerpris på hela butiken',
    description: 'Ett påhittat erbjudande för dig med Platinum.',
  },
];

/** Products that two practice shops sell, under the GTINs and at the prices that their pages show. */
const FEEDS = [
  { domain: 'trampa.localhost', page: 1, gtin: '02000000000015', name: 'Regnjacka Medvind', price: 119900 },
  { domain: 'kaffekvarnen.localhost', page: 1, gtin: '02000000000022', name: 'Termos Påtår', price: 39900 },
  { domain: 'bokholken.localhost', page: 1, gtin: '02000000000060', name: 'Läskudde', price: 34900 },
];

async function seedCodesAndDeals({ sql }: Backend): Promise<void> {
  for (const { domain, plan, code, percent } of SAMPLE_PLAN_CODES) {
    await sql(
      `insert into public.codes (store_id, code, description, discount, minimum_plan)
      select store_id, $2, 'På hela köpet', $3, $4 from public.store_domains where domain = $1 on conflict do nothing`,
      [domain, code, `${percent} %`, plan],
    );
    const deal = DEALS.find((each) => each.code === code);
    if (!deal) continue;
    // Made anew at every start, which keeps it dated relative to today.
    await sql('delete from public.deals where code = $1 and title = $2', [code, deal.title]);
    await sql(
      `insert into public.deals
        (store_id, title, description, discount, code, minimum_plan, featured, shop_url, affiliate_url, expires_on)
      select store_id, $2, $3, $4, $5, $6, true, $7, $7 || '?ref=sparven', current_date + 30
      from public.store_domains where domain = $1`,
      [domain, deal.title, deal.description, `${percent} %`, code, plan, `http://${domain}:${SHOP_PORT}/`],
    );
  }
}

async function seedProductFeeds({ sql }: Backend): Promise<void> {
  for (const { domain, page, gtin, name, price } of FEEDS) {
    await sql(
      `with feed as (
        insert into private.product_feeds (store_id, import_id, file_name, products)
        select store_id, gen_random_uuid(), 'exempel.xml', 1 from public.store_domains where domain = $1
        on conflict (store_id) do update set import_id = excluded.import_id, imported_at = now()
        where product_feeds.file_name = excluded.file_name returning import_id
      )
      insert into private.feed_offers (import_id, gtin, name, url, price, currency, in_stock)
      select import_id, $2, $3, $4, $5, 'SEK', true from feed`,
      [domain, gtin, name, `http://${domain}:${SHOP_PORT}/produkt?id=${page}`, price],
    );
  }
}

export async function seedPlanFeatures(backend: Backend): Promise<void> {
  await seedCodesAndDeals(backend);
  await seedProductFeeds(backend);
}
