-- Logos are paths in this bucket rather than addresses, so that showing one never calls a third party.
insert into storage.buckets (id, name, public) values ('logos', 'logos', true) on conflict do nothing;

create function private.is_logo_path(path text) returns boolean
language sql immutable strict set search_path = ''
return path ~ '^[A-Za-z0-9][A-Za-z0-9._-]{0,199}$';

-- These become links, so no other scheme may get in.
create function private.is_web_address(address text) returns boolean
language sql immutable strict set search_path = ''
return char_length(address) <= 2000 and address ~ '^https?://[^[:space:]/][^[:space:]]*$';

revoke all on function private.is_logo_path, private.is_web_address from public;
grant execute on function private.is_logo_path, private.is_web_address to authenticated, service_role;

create function private.caller_plan() returns public.plan
language sql stable security definer set search_path = ''
return coalesce((select subscription_tier from public.profiles where user_id = (select auth.uid())), 'basic');

revoke all on function private.caller_plan from public;
grant execute on function private.caller_plan to anon, authenticated;

alter table public.stores add column logo_path text constraint store_logo_path check (private.is_logo_path(logo_path));

create table public.deals (
  id bigint generated always as identity primary key,
  store_id bigint not null references public.stores on delete cascade,
  title text not null check (char_length(title) between 1 and 100),
  description text not null check (char_length(description) between 1 and 300),
  discount text not null check (char_length(discount) between 1 and 60),
  code text check (char_length(code) between 1 and 64),
  affiliate_url text not null check (private.is_web_address(affiliate_url)),
  -- The same page with no tracking, for visitors who have not agreed to marketing cookies.
  shop_url text not null check (private.is_web_address(shop_url)),
  featured boolean not null default false,
  minimum_plan public.plan not null default 'basic',
  -- The last day on which it is valid, in Stockholm.
  expires_on date not null check (isfinite(expires_on)),
  created_at timestamptz not null default now()
);

create index deals_store_id on public.deals (store_id, expires_on);
create index deals_in_display_order on public.deals (featured desc, expires_on, id);

create table public.partners (
  id bigint generated always as identity primary key,
  -- Set when the partner is also a store in the catalogue.
  store_id bigint unique references public.stores on delete set null,
  name text not null unique check (char_length(name) between 1 and 100),
  description text not null check (char_length(description) between 1 and 600),
  industry text not null check (char_length(industry) between 1 and 60),
  founded smallint check (founded between 1000 and 2999),
  website text not null check (private.is_web_address(website)),
  logo_path text check (private.is_logo_path(logo_path)),
  highlights text[] not null default '{}' check (
    cardinality(highlights) <= 6 and char_length(array_to_string(highlights, '')) <= 600
  ),
  created_at timestamptz not null default now()
);

alter table public.deals enable row level security;
alter table public.partners enable row level security;

create policy "Anyone reads their plan's deals that have not expired" on public.deals for select to anon, authenticated
using (expires_on >= (now() at time zone 'Europe/Stockholm')::date and minimum_plan <= (select private.caller_plan()));

create policy "Anyone reads partners" on public.partners for select to anon, authenticated using (true);

revoke all on public.deals, public.partners from anon, authenticated, service_role;
grant select on public.deals, public.partners to anon, authenticated;
grant select, insert, update, delete on public.deals, public.partners to service_role;
