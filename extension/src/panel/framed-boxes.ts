import type { PanelContent } from '../messages/protocol.ts';
import { moved, type Box } from '../run/view.ts';

/** The boxes to keep clear, as they lie in the top frame just now. */
export function boxesInTopFrame({ keepClear, frame }: PanelContent): Box[] {
  if (!frame) return keepClear;
  const frames = [...document.querySelectorAll('iframe')];
  const source = frames.find(
    ({ clientWidth, clientHeight }) => Math.abs(clientWidth - frame.width) + Math.abs(clientHeight - frame.height) <= 2,
  );
  // A frame within a frame cannot be found, so whatever could hold it is avoided whole.
  if (!source) {
    return frames.filter(({ clientWidth }) => clientWidth >= frame.width).map((each) => each.getBoundingClientRect());
  }
  const { left, top } = source.getBoundingClientRect();
  return keepClear.map((box) => moved(box, left + source.clientLeft, top + source.clientTop));
}
