// Runs inside the page, before the app. Each promise is the time of the latest such event.

declare global {
  interface Window {
    stopwatch: {
      /** From the start of the navigation. */
      gridPainted: Promise<number>;
      /** From the choice of another class. */
      classPainted: Promise<number>;
      /** From the Enter key, until the key that was sent straight after it reaches the next cell. */
      scoreEntered: Promise<{ takesKeys: number; painted: number }>;
    };
  }
}

export function startStopwatch(): void {
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  /** A task that is queued from a frame's callback runs once that frame has been painted. */
  async function paintedSince(began: number): Promise<number> {
    await new Promise(requestAnimationFrame);
    await nextTask();
    return performance.now() - began;
  }

  function gridOf(className: string) {
    return new Promise<void>((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(`[role=grid][aria-label*="${className}"] td`)) return;
        watcher.disconnect();
        resolve();
      });
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
    });
  }

  async function timeEnter({ timeStamp: began, target: field }: KeyboardEvent) {
    const painted = paintedSince(began);
    const { target } = await new Promise<Event>((resolve) =>
      addEventListener('keydown', resolve, { capture: true, once: true }),
    );
    const takesKeys = performance.now() - began;
    const isNextCell = target !== field && target instanceof HTMLTableCellElement;
    if (!isNextCell) throw new Error('The key after Enter did not reach the next cell.');
    return { takesKeys, painted: await painted };
  }

  const never = new Promise<never>(() => undefined);
  const gridPainted = gridOf('Grades').then(() => paintedSince(0));
  window.stopwatch = { gridPainted, classPainted: never, scoreEntered: never };

  function onChange({ target, timeStamp }: Event) {
    const chosen = target instanceof HTMLSelectElement && target.selectedOptions[0]?.text;
    if (chosen) window.stopwatch.classPainted = gridOf(chosen).then(() => paintedSince(timeStamp));
  }

  function onKey(event: KeyboardEvent) {
    if (event.key === 'Enter') window.stopwatch.scoreEntered = timeEnter(event);
  }
  addEventListener('change', onChange, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}
