create type public.submission_status as enum ('pending', 'approved', 'rejected');

-- The limits are those of shared/src/domain/submissions.ts.
create table public.coupon_submissions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references auth.users on delete cascade,
  coupon_code text not null constraint submission_code_format check (
    char_length(coupon_code) between 1 and 64 and coupon_code !~ '[[:cntrl:]]'
  ),
  store_name text not null constraint submission_store_format check (
    char_length(store_name) between 1 and 100 and store_name !~ '[[:cntrl:]]'
  ),
  shop_domain text constraint submission_domain_format check (private.is_domain(shop_domain)),
  -- The last day on which it is valid, in Stockholm.
  expires_on date constraint submission_expiry_range check (expires_on between '2000-01-01' and '2999-12-31'),
  terms text constraint submission_terms_length check (char_length(terms) between 1 and 1000),
  status public.submission_status not null default 'pending',
  created_at timestamptz not null default now(),
  reviewed_at timestamptz,
  reviewed_by uuid references auth.users on delete set null,
  deleted_at timestamptz,
  -- The reviewer's words to the submitter, such as the reason for a rejection.
  notes text constraint submission_notes_length check (char_length(notes) <= 500),
  store_id bigint references public.stores on delete set null,
  -- Set for as long as the catalogue holds the code because of this submission.
  code_id bigint unique references public.codes on delete set null,
  version integer not null default 1,
  -- What the admins' search reads. Folding the case of every row at each search would take most of its time.
  search_text text not null generated always as (
    private.fold_case(coupon_code || ' ' || store_name || ' ' || coalesce(shop_domain, ''))
  ) stored
);

create index coupon_submissions_user_id on public.coupon_submissions (user_id, created_at desc);
create index coupon_submissions_newest on public.coupon_submissions (created_at desc, id) where deleted_at is null;
create index coupon_submissions_trash on public.coupon_submissions (created_at desc, id) where deleted_at is not null;
create index coupon_submissions_queue on public.coupon_submissions (status, created_at desc, id) where deleted_at is null;
create index coupon_submissions_code on public.coupon_submissions (upper(coupon_code));
create index coupon_submissions_reviewed_by on public.coupon_submissions (reviewed_by);
create index coupon_submissions_store_id on public.coupon_submissions (store_id);
create index stores_by_name on public.stores (private.fold_case(name));

alter table public.coupon_submissions enable row level security;

create policy "Users read their own submissions, and admins all" on public.coupon_submissions for select to authenticated
using (user_id = (select auth.uid()) or (select public.has_role((select auth.uid()), 'admin')));

create policy "Users submit as themselves" on public.coupon_submissions for insert to authenticated
with check (user_id = (select auth.uid()));

create policy "Admins review" on public.coupon_submissions for update to authenticated
using ((select public.has_role((select auth.uid()), 'admin')));

create policy "Admins delete" on public.coupon_submissions for delete to authenticated
using ((select public.has_role((select auth.uid()), 'admin')));

revoke all on public.coupon_submissions from anon, authenticated, service_role;
grant select, delete on public.coupon_submissions to authenticated;
grant insert (user_id, coupon_code, store_name, status, shop_domain, expires_on, terms)
  on public.coupon_submissions to authenticated;
grant update (status, reviewed_at, reviewed_by, deleted_at, notes) on public.coupon_submissions to authenticated;
grant select, insert, update, delete on public.coupon_submissions to service_role;

create function private.end_of_day(_day date) returns timestamptz
language sql stable set search_path = ''
return (_day + time '23:59:59') at time zone 'Europe/Stockholm';

create function private.day_of(_moment timestamptz) returns date
language sql stable set search_path = ''
return (_moment at time zone 'Europe/Stockholm')::date;

-- The next three are called for each row of a page, and in PL/pgSQL they are planned once and not at every call.
create function private.main_domain(_store_id bigint) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (select domain from public.store_domains where store_id = _store_id order by char_length(domain), domain limit 1);
end $$;

-- The store that a submission is about, or null when that is unclear. An address counts before a name, and a name
-- only if one store has it.
create function private.match_store(_name text, _domain text) returns bigint
language plpgsql stable set search_path = '' as $$
declare
  labels constant text[] := string_to_array(coalesce(_domain, lower(_name)), '.');
begin
  return coalesce(
    (
      select store_id from public.store_domains
      where domain = any (array(select array_to_string(labels[start:], '.') from generate_subscripts(labels, 1) as start))
      order by char_length(domain) desc limit 1
    ),
    (
      select min(id) from public.stores
      where _domain is null and private.fold_case(name) = private.fold_case(_name)
        and exists (select from public.store_domains where store_id = stores.id)
      having count(*) = 1
    )
  );
end $$;

-- The plan of the store's unexpired code with this text, or null if it has none.
create function private.listed_plan(_store_id bigint, _code text) returns public.plan
language plpgsql stable set search_path = '' as $$
begin
  return (
    select minimum_plan from public.codes
    where store_id = _store_id and upper(code) = upper(_code) and (expires_at is null or expires_at >= now())
  );
end $$;

create function private.is_duplicate(_new public.coupon_submissions) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  store bigint := private.match_store(_new.store_name, _new.shop_domain);
begin
  -- A paid plan's code is left to the review, or this would confirm guesses at it.
  return private.listed_plan(store, _new.coupon_code) is not distinct from 'basic' or exists (
    select from public.coupon_submissions as other
    where upper(other.coupon_code) = upper(_new.coupon_code) and other.status = 'pending' and other.deleted_at is null
      and coalesce(
        private.match_store(other.store_name, other.shop_domain) = store,
        other.shop_domain = _new.shop_domain,
        private.fold_case(other.store_name) = private.fold_case(_new.store_name)
      )
  );
end $$;

create function private.receive_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  wait interval;
begin
  new.user_id := auth.uid();
  new.status := 'pending';
  new.coupon_code := btrim(new.coupon_code);
  new.store_name := btrim(new.store_name);
  new.terms := nullif(btrim(new.terms), '');
  perform private.refuse_if_suspended();

  -- Parallel requests take turns here, and each then sees the one before it.
  perform pg_advisory_xact_lock(hashtext('submission by'), hashtext(new.user_id::text));
  perform pg_advisory_xact_lock(hashtext('submission of'), hashtext(upper(new.coupon_code)));
  new.created_at := clock_timestamp();
  select max(created_at) + interval '180 seconds' - new.created_at into wait
  from public.coupon_submissions where user_id = new.user_id;
  if wait > interval '0' then
    perform private.refuse('cooldown', 'Wait 3 minutes between submissions', ceil(extract(epoch from wait))::text, 429);
  end if;

  if private.end_of_day(new.expires_on) < now() then
    perform private.refuse('expired', 'The code has expired', _status => 400);
  end if;
  if private.is_duplicate(new) then perform private.refuse('duplicate', 'This code is known already'); end if;
  return new;
end $$;

create trigger receive before insert on public.coupon_submissions
for each row when (current_user = 'authenticated') execute function private.receive_submission();

-- Stores whose name or domain holds the text, those that begin with it first.
create function public.suggest_stores(_query text) returns table (id bigint, name text, domain text)
language sql stable security definer set search_path = ''
begin atomic
  select best.id, best.name, private.main_domain(best.id)
  from (
    select store.id, store.name
    from public.stores as store join public.store_domains as site on site.store_id = store.id
    where char_length(btrim(_query)) between 2 and 100
      and (private.mentions(store.name, _query) or starts_with(site.domain, lower(btrim(_query))))
    group by store.id
    order by not starts_with(lower(store.name), lower(btrim(_query))), char_length(store.name), store.name, store.id
    limit 8
  ) as best;
end;

revoke all on function
  private.end_of_day, private.day_of, private.main_domain, private.match_store, private.listed_plan,
  private.is_duplicate, private.receive_submission, public.suggest_stores
from public;
grant execute on function public.suggest_stores to anon, authenticated;
