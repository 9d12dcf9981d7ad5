-- For the countdown. It is a number of seconds and not a time, so that a device's clock may be wrong.
create function public.submission_wait() returns numeric
language sql stable set search_path = ''
return (
  select greatest(extract(epoch from max(created_at) + interval '180 seconds' - now()), 0)
  from public.coupon_submissions where user_id = (select auth.uid())
);

revoke all on function public.submission_wait from public, anon;
grant execute on function public.submission_wait to authenticated;
