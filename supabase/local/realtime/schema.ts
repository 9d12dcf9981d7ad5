// Hosted Realtime reads the write-ahead log. Here the same news travels by NOTIFY, which also waits for the commit.
export const BROADCASTS = 'realtime_broadcasts';
export const ROW_CHANGES = 'realtime_row_changes';

export const REALTIME_SCHEMA = `
  create schema if not exists realtime;
  create or replace function realtime.send(payload jsonb, event text, topic text, private boolean = true) returns void
  language sql set search_path = '' as $$
    select pg_notify('${BROADCASTS}', json_build_object('payload', payload, 'event', event, 'topic', topic)::text)
    where not private
  $$;
  do $$ begin
    if not exists (select from pg_publication where pubname = 'supabase_realtime') then
      create publication supabase_realtime;
    end if;
  end $$;
`;

/** Runs after the migrations. A published table needs a column named id. */
export const WATCH_PUBLISHED_TABLES = `
  create or replace function realtime.announce_row() returns trigger
  language plpgsql set search_path = '' as $$ begin
    perform pg_notify(
      '${ROW_CHANGES}', json_build_object('table', tg_table_name, 'type', tg_op, 'id', coalesce(new.id, old.id))::text
    );
    return null;
  end $$;
  do $$
  declare
    published name;
  begin
    for published in select tablename from pg_publication_tables where pubname = 'supabase_realtime' loop
      execute format(
        'create or replace trigger announce_row after insert or update or delete on public.%I '
        'for each row execute function realtime.announce_row()', published
      );
    end loop;
  end $$;
`;
