// Fetches one screen's machine translations, and holds them in memory only.
import type { Requester } from '@/api/call';
import type { Schemas } from '@/domain/records/records';

const BATCH = 100;
/** The pauses before a slow or failing translation server is asked again. */
const PAUSES_MS = [3000, 10_000, 30_000, 90_000];

export interface Wanted {
  id: string;
  /** The id together with the original's words, so that an edited text is asked for again. */
  key: string;
}

export interface Translated {
  /** The translations. Null until they come, and for a text that needs none. */
  title: string | null;
  text: string | null;
  /** The original's language, once there is a translation. */
  from?: Schemas['Language'];
  /** Whether the school has a translation server, and it failed on this text. */
  isUnavailable: boolean;
}

export const UNTRANSLATED: Translated = { title: null, text: null, isUnavailable: false };

export class Translations {
  /** Undefined until the server has said. */
  isOn: boolean | undefined;
  private readonly found = new Map<string, Translated>();
  private readonly settled = new Set<string>();

  constructor(
    private readonly request: Requester,
    private readonly kind: Schemas['TranslatedKind'],
    private readonly language: Schemas['Language'],
  ) {}

  of(key: string): Translated {
    return this.found.get(key) ?? UNTRANSLATED;
  }

  /** Asks for what is missing, calling `onChange` after each answer. Returns a way to stop. */
  fetch(wanted: Wanted[], onChange: () => void): () => void {
    let isStopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const missing = () => wanted.filter(({ key }) => this.isOn !== false && !this.settled.has(key));

    const round = async (count: number) => {
      const all = missing();
      for (let start = 0; start < all.length && this.isOn !== false; start += BATCH) {
        await this.ask(all.slice(start, start + BATCH));
        if (isStopped) return;
        onChange();
      }
      const pause = PAUSES_MS[count];
      if (pause && missing().length > 0) timer = setTimeout(() => void round(count + 1), pause);
    };
    void round(0);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }

  private async ask(batch: Wanted[]): Promise<void> {
    const body = { kind: this.kind, language: this.language, ids: batch.map(({ id }) => id) };
    const answer = await this.request('POST /api/translations', { body }).catch(() => null);
    if (answer) this.isOn = answer.isOn;
    const isIncomplete = answer?.isIncomplete ?? true;
    for (const { id, key } of batch) {
      if (this.settled.has(key)) continue;
      const item = answer?.items.find((each) => each.id === id);
      // A message has only a text. Of any other kind, the title may have come without the text.
      const hasTitle = this.kind === 'homework' || this.kind === 'assignment';
      const isWhole = item?.text != null && (!hasTitle || item.title !== null);
      if (isWhole || !isIncomplete) this.settled.add(key);
      if (item) this.found.set(key, { ...item, isUnavailable: false });
      else if (!this.of(key).from) {
        this.found.set(key, { ...UNTRANSLATED, isUnavailable: isIncomplete && this.isOn === true });
      }
    }
  }
}
