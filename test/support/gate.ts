import { onTestFinished } from 'vitest';

/** Holds things up until the test says so, where a sleep would make the test depend on the machine's speed. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  onTestFinished(() => open());
  const self = {
    open,
    waiting: 0,
    wait() {
      self.waiting++;
      return opened;
    },
  };
  return self;
}
