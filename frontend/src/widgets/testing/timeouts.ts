// For tests: keeps a timeout that one file started from firing in the next.

/** Gives a function that clears each timeout started since this call. */
export function trackTimeouts(): () => void {
  const original = setTimeout;
  const started: Parameters<typeof clearTimeout>[0][] = [];

  globalThis.setTimeout = new Proxy(original, {
    apply(start, _, given: Parameters<typeof setTimeout>) {
      const timeout = start(...given);
      started.push(timeout);
      return timeout;
    },
  });

  return () => {
    globalThis.setTimeout = original;
    for (const timeout of started) clearTimeout(timeout);
  };
}
