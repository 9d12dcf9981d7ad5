import type { Handler } from '../../../../functions/_shared/handler.ts';

export const handler: Handler = async (request, env) => {
  const apikey = JSON.parse(env.SUPABASE_PUBLISHABLE_KEYS ?? '').default;
  const notes = await fetch(`${env.SUPABASE_URL}/rest/v1/notes`, { headers: { apikey } });
  return Response.json({ path: new URL(request.url).pathname, body: await request.json(), notesStatus: notes.status });
};
