// Joins a thread's pages, so that no message is missing or shown twice.
import type { Schemas } from '@/domain/records/records';

export const PAGE = 50;

export type Message = Schemas['ThreadMessage'];

/** An unbroken run of a thread's messages, the oldest first. */
export interface Run {
  messages: Message[];
  hasEarlier: boolean;
}

export function runOf(page: Message[]): Run {
  return { messages: page, hasEarlier: page.length === PAGE };
}

/** The latest page, and as many before it as it takes to reach what is held. */
export async function fetchLatest(
  held: Message[],
  fetchPage: (before?: string) => Promise<Message[]>,
): Promise<Run> {
  const last = held.at(-1);
  let run = runOf(await fetchPage());
  while (last && run.hasEarlier && !run.messages.some(({ id }) => id === last.id)) {
    run = withEarlier(run, runOf(await fetchPage(run.messages[0]?.id)));
  }
  return run;
}

export function withEarlier(held: Run, earlier: Run): Run {
  const known = new Set(held.messages.map(({ id }) => id));
  const added = earlier.messages.filter(({ id }) => !known.has(id));
  // A page that is held already says nothing about what is before the first message.
  if (added.length === 0 && earlier.messages.length > 0) return held;
  return { messages: [...added, ...held.messages], hasEarlier: earlier.hasEarlier };
}

export function withLatest(held: Run, latest: Run): Run {
  const start = held.messages.findIndex(({ id }) => id === latest.messages[0]?.id);
  if (start < 0) return latest;
  // Reading a message marks those before it too, and they are not fetched again.
  const older = held.messages.slice(0, start).map((message) => {
    if (message.readAt) return message;
    const read = latest.messages.find(
      (it) => it.readAt && it.fromGuardian === message.fromGuardian,
    );
    return { ...message, readAt: read?.readAt };
  });
  return { messages: [...older, ...latest.messages], hasEarlier: held.hasEarlier };
}
