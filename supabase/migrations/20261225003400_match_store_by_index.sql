-- The same answers. With the address's endings as an array, each is looked up in the index; joined, the planner read
-- every domain for each call.
create or replace function private.match_store(_name text, _domain text) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return coalesce(
    (
      select store_id from public.store_domains
      where domain = any (array(
        select array_to_string(labels[first_label:], '.')
        from string_to_array(coalesce(_domain, lower(_name)), '.') as labels, generate_subscripts(labels, 1) as first_label
      ))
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
