import type { Backend } from '../backend.ts';

const SAVERS = 16;

/** Accounts that nobody can sign in to, named demo-sparare-01 and up. Every fourth hides its amount. */
async function addSavers({ sql }: Backend): Promise<void> {
  const added = await sql<{ id: string }>(
    `insert into auth.users (id, email, email_confirmed_at, raw_user_meta_data)
    select md5(name)::uuid, name || '@sparven.test', now(), jsonb_build_object('username', name, 'full_name', 'Demo Sparare')
    from generate_series(1, $1::integer) as number, concat('demo-sparare-', to_char(number, 'FM00')) as name
    where public.is_username_available(name)
    on conflict do nothing returning id`,
    [SAVERS],
  );
  await sql(
    `update public.profiles set
      earnings_public = right(username, 2)::integer % 4 <> 0,
      subscription_tier = (case right(username, 2) when '02' then 'platinum' when '05' then 'premium' else 'basic' end)::plan,
      created_at = now() - interval '25 days' * (1 + $2::integer - right(username, 2)::integer)
    where user_id = any ($1)`,
    [added.map(({ id }) => id), SAVERS],
  );
}

/** About one saving in nine days of membership, for each of these accounts that has none. */
async function addSavings({ sql }: Backend, usernames: string): Promise<void> {
  await sql(
    `insert into public.savings (user_id, id, amount_minor, currency, day, confirmed_by)
    select user_id, gen_random_uuid(), 1900 + chance % 220 * 100, 'SEK', private.today() - age, 'order'
    from public.profiles,
      generate_series(1, private.today() - created_at::date) as age,
      abs(hashtext(username || age) / 2) as chance
    where username like $1 and chance % 9 = 0 and not exists (select from public.savings where user_id = profiles.user_id)`,
    [usernames],
  );
}

/** A leaderboard, and a history for the account demo-saver. */
export async function seedSavers(backend: Backend): Promise<void> {
  await addSavers(backend);
  await backend.sql(`update public.profiles set earnings_public = true, created_at = now() - interval '300 days'
    where username = 'demo-saver' and total_points = 0`);
  for (const usernames of ['demo-sparare-%', 'demo-saver']) await addSavings(backend, usernames);
}
