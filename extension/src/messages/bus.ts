// Typed messages between the extension's parts. It uses the browser's own promise API rather than the polyfill,
// which would not fit in the scout.
import type { Browser, Runtime } from 'webextension-polyfill';
import type { Messages } from './protocol.ts';

type Name = keyof Messages;
type Data<N extends Name> = Parameters<Messages[N]>[0];
type Reply<N extends Name> = ReturnType<Messages[N]>;

export type Sender = Runtime.MessageSender;
export type Handlers = { [N in Name]?: (data: Data<N>, sender: Sender) => Reply<N> | Promise<Reply<N>> };

function api(): Browser {
  const scope = globalThis as unknown as { browser?: Browser; chrome: Browser };
  return scope.browser?.runtime ? scope.browser : scope.chrome;
}

/** Resolves to undefined when nobody listens or the handler failed. */
async function deliver<N extends Name>(post: () => Promise<unknown>): Promise<Reply<N> | undefined> {
  try {
    return ((await post()) as { reply?: Reply<N> } | undefined)?.reply;
  } catch {
    return undefined;
  }
}

export function send<N extends Name>(name: N, data: Data<N>): Promise<Reply<N> | undefined> {
  return deliver<N>(() => api().runtime.sendMessage({ name, data }));
}

/** Like `send`, but rejects when there is no answer. */
export async function ask<N extends Name>(name: N, data: Data<N>): Promise<Reply<N>> {
  const reply = await send(name, data);
  if (reply === undefined) throw new Error(`'${name}' got no answer`);
  return reply;
}

/** Without `frameId` every frame of the tab gets the message, and the first answer wins. */
export function sendToTab<N extends Name>(
  { tabId, frameId }: { tabId: number; frameId?: number },
  name: N,
  data: Data<N>,
): Promise<Reply<N> | undefined> {
  return deliver<N>(() => api().tabs.sendMessage(tabId, { name, data }, frameId === undefined ? {} : { frameId }));
}

export function listen(handlers: Handlers): void {
  const listener = (message: unknown, sender: Sender, respond: (response: unknown) => void): true | undefined => {
    const { name, data } = message as { name: Name; data: unknown };
    const handler = handlers[name] as ((data: unknown, sender: Sender) => unknown) | undefined;
    if (!handler) return undefined;
    Promise.resolve()
      .then(() => handler(data, sender))
      .then(
        (reply) => respond({ reply }),
        (error: unknown) => {
          console.error(`Sparven could not handle '${name}'`, error);
          respond({});
        },
      );
    return true;
  };
  api().runtime.onMessage.addListener(listener as Runtime.OnMessageListener);
}
