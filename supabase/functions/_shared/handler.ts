/** The function's secrets: Deno's environment when hosted, and the backend's own values locally. */
export type FunctionEnv = Record<string, string | undefined>;

export type Handler = (request: Request, env: FunctionEnv) => Response | Promise<Response>;
