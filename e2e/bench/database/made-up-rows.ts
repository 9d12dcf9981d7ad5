import type { Sql } from 'postgres';

const STORES = 10_000;
const SUBMISSIONS = 100_000;

/** Half are public. A fifth have saved nothing, and the rest a few hundred kronor, with a long tail. */
export async function addProfiles(sql: Sql, count: number): Promise<void> {
  await sql.begin(async (load) => {
    // Without triggers, since a sign-up at a time would take most of the run.
    await load`set local session_replication_role = replica`;
    await load`insert into auth.users (id, email, email_confirmed_at)
      select md5(n::text)::uuid, 'bench' || n || '@example.test', now() from generate_series(1, ${count}::integer) as n
      order by 1`;
    await load`insert into profiles (user_id, username, earnings_public, total_savings)
      select id, left(id::text, 30), random() < 0.5,
        case when random() < 0.2 then 0 else round(exp(3 + 2 * (random() + random() + random()))::numeric, 2) end
      from auth.users`;
    await load`select private.count_in_bands(array(select total_savings from profiles where earnings_public), null)`;
  });
}

export async function addStoresAndSubmissions(sql: Sql): Promise<void> {
  await sql`insert into stores (name) select 'Butik ' || n from generate_series(1, ${STORES}::integer) as n`;
  await sql`insert into store_domains select 'butik' || id || '.example', id from stores`;
  await sql`insert into coupon_submissions (user_id, coupon_code, store_name, status, created_at)
    select md5(n::text)::uuid, 'KOD' || n, 'Butik ' || 1 + n % ${STORES},
      (enum_range(null::submission_status))[1 + n % 3], now() - n * interval '1 minute'
    from generate_series(1, ${SUBMISSIONS}::integer) as n`;
}

/** Spread evenly over 90 days and all stores, which gives the most aggregates for each event. */
export async function addEvents(sql: Sql, count: number): Promise<void> {
  await sql`insert into private.analytics_events
    select private.today() - 89 + (n::bigint * 90 / ${count})::integer, 1 + floor(random() * ${STORES}), 1, 4, n % 3, n % 2
    from generate_series(0, ${count}::integer - 1) as n`;
}

/** Gives every store a row on every day of the longest period. */
export async function fillAggregates(sql: Sql): Promise<void> {
  await sql`insert into daily_aggregates
    select private.today() - age, id, 1, 4, id % 3, 1 from generate_series(0, 90) as age, stores
    where not exists (select from daily_aggregates where date = private.today() - age and store_id = id)`;
}
