// The bot answers so fast that the second half of a double press would land on whatever the first half brought up.

const DOUBLE_PRESS_MS = 500;
const FINGERTIP_PIXELS = 24;

/** The latest press that could have done something, unless anything has been typed since. */
let last: MouseEvent | KeyboardEvent | undefined;
let guardedUntil = 0;

/** Starts the wait again, as when the answer to a press has only now been drawn. */
export function guardAfresh(): void {
  guardedUntil = performance.now() + DOUBLE_PRESS_MS;
}

const isSoon = () => performance.now() < guardedUntil;

const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector) !== null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onPointer(event: MouseEvent): void {
  // A click that came from the keyboard has no count.
  if (event.detail === 0) return;
  const isSamePlace = last instanceof MouseEvent && Math.hypot(event.x - last.x, event.y - last.y) < FINGERTIP_PIXELS;
  // Not every browser counts taps, so the time is checked too.
  if (isSamePlace && (event.detail === 2 || isSoon())) swallow(event);
  else if (event.type === 'click') {
    last = isOn(event, 'button, summary, [role=option]') ? event : undefined;
    guardAfresh();
  }
}

function onKey(event: KeyboardEvent): void {
  const isPress = event.key === 'Enter' ? !isOn(event, 'textarea') : event.key === ' ' && isOn(event, 'button');
  if (isPress && last instanceof KeyboardEvent && (event.repeat || isSoon())) swallow(event);
  else {
    last = isPress ? event : undefined;
    guardAfresh();
  }
}

export function ignoreRepeatedPresses(): void {
  addEventListener('mousedown', onPointer, { capture: true });
  addEventListener('click', onPointer, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
  // A paste, or a phone's keyboard, may type with no key.
  addEventListener('input', () => {
    last = undefined;
  });
}
