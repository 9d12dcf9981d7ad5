import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';

export interface Recording {
  /** A list of pictures and their durations, for ffmpeg's concat format. */
  playlist: string;
  lastFrame: string;
}

/** Records a tab into `folder` while `act` runs. Playwright's own recorder needs a download, and blurs text. */
export async function recordTab(tab: Page, folder: string, act: () => Promise<void>): Promise<Recording> {
  const frames: { file: string; seconds: number }[] = [];
  const session = await tab.context().newCDPSession(tab);
  // Chromium sends a frame only when something has changed, so each lasts until the next.
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    const file = `${frames.length}.png`;
    writeFileSync(path.join(folder, file), data, 'base64');
    frames.push({ file, seconds: metadata.timestamp ?? Date.now() / 1000 });
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'png' });
  await act();
  await session.detach();

  const last = frames.at(-1);
  if (!last) throw new Error('Chromium sent no frames.');
  const end = Date.now() / 1000;
  const entries = frames.map(
    ({ file, seconds }, index) =>
      `file ${file}\nduration ${((frames[index + 1]?.seconds ?? end) - seconds).toFixed(3)}`,
  );
  const playlist = path.join(folder, 'frames.txt');
  // ffmpeg ignores the duration of the final entry.
  writeFileSync(playlist, [...entries, `file ${last.file}`].join('\n'));
  return { playlist, lastFrame: path.join(folder, last.file) };
}
