create table public.accounts (
  user_id uuid primary key references auth.users,
  nickname text,
  tier text not null default 'basic',
  balance numeric(10, 2) not null default 12.50,
  opened_at timestamptz not null default '2026-01-02 03:04:05.678+00'
);
create table public.notes (id integer primary key);

alter table public.accounts enable row level security;
create policy "Own account" on public.accounts to authenticated using (user_id = (select auth.uid()));
grant select, update (nickname) on public.accounts to authenticated;
grant select, insert on public.notes to anon;

create function public.open_account() returns trigger language plpgsql security definer set search_path = '' as $$
begin
  insert into public.accounts (user_id) values (new.id);
  return new;
end $$;
create trigger open_account after insert on auth.users for each row execute function public.open_account();

create function public.fail(code text) returns void language plpgsql as $$
begin
  raise exception 'Refused' using errcode = code, detail = 'A detail';
end $$;

insert into storage.buckets (id, name, public) values ('logos', 'logos', true);
create policy "Users add logos" on storage.objects for insert to authenticated with check (bucket_id = 'logos');
