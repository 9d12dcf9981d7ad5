import type { Backend } from '../backend.ts';

/** Made-up figures for the website and the stores that have deals, on each of the 90 days before today that has none. */
export async function seedAnalytics({ sql }: Backend): Promise<void> {
  await sql(`
    insert into public.daily_aggregates
    select private.today() - age, store_id, visits, attempts,
      attempts * (14 + abs(hashtext(concat(store_id)) % 30)) / 100,
      chance % 4 + visits / 12
    from (select store_id from public.deals union select null) as shown,
      generate_series(1, 90) as age,
      abs(hashtext(concat(store_id, ' ', private.today() - age)) % 14) as chance,
      lateral (select (120 - age) / 4 + chance + case when extract(isodow from private.today() - age) > 5 then 9 else 0 end)
        as traffic (visits),
      lateral (select case when store_id is null then 0 else visits * 2 + chance end) as tried (attempts)
    where not exists (select from public.daily_aggregates where date = private.today() - age)
  `);
}
