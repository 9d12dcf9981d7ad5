create function private.require_plan(_needed public.plan) returns void
language plpgsql stable set search_path = '' as $$
begin
  perform private.refuse_if_suspended();
  if private.caller_plan() < _needed then
    perform private.refuse('planNeeded', format('This needs the %s plan', initcap(_needed::text)), _needed::text, 403);
  end if;
end $$;

-- The functions call this before work that costs someone else something.
create function public.spend_allowance(_purpose text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  per_hour integer := case _purpose when 'page reads' then 60 when 'billing calls' then 60 when 'model calls' then 10 end;
begin
  if per_hour is null then raise invalid_parameter_value using message = 'No such allowance'; end if;
  perform private.require_allowance(_purpose || ' by ' || auth.uid(), per_hour, '1 hour');
end $$;

create index codes_of_paid_plans on public.codes (store_id) where minimum_plan > 'basic';

-- The caller's plan and its codes for every store, in the form that private.catalog_store writes.
create function public.plan_codes() returns json
language sql stable security definer set search_path = ''
return json_build_object('plan', private.caller_plan(), 'stores', array(
  select json_build_array(
    store.id,
    store.name,
    array(select domain from public.store_domains where store_id = store.id order by char_length(domain), domain),
    store.hint,
    json_agg(json_build_array(
      code, description, discount, terms,
      floor(extract(epoch from starts_at)), floor(extract(epoch from expires_at)),
      case when is_failing then 0 else worked_count end, failed_count,
      case when not is_failing then floor(extract(epoch from last_worked_at)) end
    ) order by codes.id)
  )
  from public.codes join public.stores as store on store.id = codes.store_id
  where minimum_plan > 'basic' and minimum_plan <= (select private.caller_plan())
    and (expires_at is null or expires_at >= now())
    and exists (select from public.store_domains where store_id = store.id)
  group by store.id
  order by store.id
));

revoke all on function private.require_plan, public.spend_allowance, public.plan_codes from public, anon;
grant execute on function public.spend_allowance, public.plan_codes to authenticated;
