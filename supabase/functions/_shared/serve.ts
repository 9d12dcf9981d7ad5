import type { FunctionEnv, Handler } from './handler.ts';

declare const Deno: {
  serve(respond: (request: Request) => ReturnType<Handler>): unknown;
  env: { toObject(): FunctionEnv };
};

/** The only code that needs Deno. Locally, supabase/local calls the handler instead. */
export function serve(handler: Handler): void {
  const env = Deno.env.toObject();
  Deno.serve((request) => handler(request, env));
}
