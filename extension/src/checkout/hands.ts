// Types and clicks. Nothing else in the extension touches the page.
import { formSubmittedBy, mayPlaceOrder, submitsOnlyCode } from '../page/order-form.ts';

const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/** Never presses Enter, which may place the order, and never takes the focus from the shopper. */
export function type(field: HTMLInputElement, text: string): void {
  field.dispatchEvent(new FocusEvent('focusin', BUBBLING));
  field.dispatchEvent(new KeyboardEvent('keydown', { ...BUBBLING, key: 'Unidentified' }));
  field.value = text;
  field.dispatchEvent(new InputEvent('input', { ...BUBBLING, inputType: 'insertText', data: text }));
  field.dispatchEvent(new KeyboardEvent('keyup', { ...BUBBLING, key: 'Unidentified' }));
  field.dispatchEvent(new Event('change', BUBBLING));
}

/**
 * Clicks as a pointer does. The control's scripts run, but a form that may place the order is not submitted.
 * Returns false when such a submission had to be stopped.
 */
export function click(control: HTMLElement, field?: HTMLInputElement): boolean {
  let isStopped = false;
  const guard = (event: Event): void => {
    const { submitter, target } = event as SubmitEvent;
    const isOwnButton = submitter !== null && formSubmittedBy(submitter) === target && submitsOnlyCode(submitter);
    if (isOwnButton || !mayPlaceOrder(target as HTMLFormElement, field)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    isStopped = true;
  };
  const listening = new AbortController();
  // Submit events do not leave a shadow root.
  for (const root of [window, control.getRootNode()])
    root.addEventListener('submit', guard, { capture: true, signal: listening.signal });

  const { left, top, width, height } = control.getBoundingClientRect();
  const mouse = { ...BUBBLING, button: 0, clientX: left + width / 2, clientY: top + height / 2 };
  const pointer = { ...mouse, pointerId: 1, pointerType: 'mouse', isPrimary: true, width: 1, height: 1 };
  control.dispatchEvent(new PointerEvent('pointerdown', { ...pointer, buttons: 1 }));
  control.dispatchEvent(new MouseEvent('mousedown', { ...mouse, buttons: 1 }));
  control.dispatchEvent(new PointerEvent('pointerup', pointer));
  control.dispatchEvent(new MouseEvent('mouseup', mouse));
  control.dispatchEvent(new MouseEvent('click', { ...mouse, detail: 1 }));
  listening.abort();
  return !isStopped;
}
