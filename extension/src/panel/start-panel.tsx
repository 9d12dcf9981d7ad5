import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { DEFAULT_SETTINGS, readSettings, watchSettings } from '../device/settings.ts';
import { listen, send } from '../messages/bus.ts';
import type { PanelContent } from '../messages/protocol.ts';
import type { PanelCommand } from '../run/view.ts';
import { createI18n } from '../ui/i18n.ts';
import { boxesInTopFrame } from './framed-boxes.ts';
import { createHost } from './host.ts';
import { Panel } from './panel.tsx';
import { createPanelStore } from './store.ts';
import { panelTexts } from './texts/index.ts';

/** The background worker may inject the panel again, into the same isolated world. */
const world = globalThis as { sparvenPanelStarted?: true };

export function startPanel(): void {
  if (world.sparvenPanelStarted) return;
  world.sparvenPanelStarted = true;

  const store = createPanelStore();
  let content: PanelContent | undefined;
  listen({
    'has-panel': () => true,
    'show-panel': (latest) => {
      content = latest;
      store.setState({ view: latest.view, keepClear: boxesInTopFrame(latest) });
      return true;
    },
  });
  const followFrame = (): void => content?.frame && store.setState({ keepClear: boxesInTopFrame(content) });
  addEventListener('scroll', followFrame, { capture: true, passive: true });
  watchSettings((settings) => store.setState({ settings }));
  void readSettings()
    .catch(() => DEFAULT_SETTINGS)
    .then((settings) => store.setState({ settings }));

  async function sendCommand(command: PanelCommand): Promise<void> {
    const { view } = store.getState();
    await send('panel-command', { command });
    // It must close even when nobody answers, as after an update of the extension.
    if (command === 'dismiss' && store.getState().view === view) store.setState({ view: null });
  }

  const host = createHost();
  const root = createRoot(host.container);
  const i18n = createI18n('panel', panelTexts, DEFAULT_SETTINGS.language);

  store.subscribe(({ view, keepClear, settings }) => {
    if (!view || !settings) {
      flushSync(() => root.render(null));
      return host.detach();
    }
    host.attach();
    flushSync(() => {
      if (i18n.language !== settings.language) void i18n.changeLanguage(settings.language);
      root.render(
        <I18nextProvider i18n={i18n}>
          <Panel view={view} keepClear={keepClear} theme={settings.theme} onCommand={sendCommand} />
        </I18nextProvider>,
      );
    });
  });
}
