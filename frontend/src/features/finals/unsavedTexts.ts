// Stores what she typed and the sheet could not save, until she corrects or discards it.
import { draftStorageKey, keepDraftsBeyondTab, readDraft, writeDraft } from '@/ui/forms/drafts';

export interface Draft {
  text: string;
  /** What the field held when she began to type, or what she last saved in it. */
  over: string;
}

export type UnsavedTexts = ReturnType<typeof unsavedTexts>;

export function unsavedTexts(scope: string, classId: string, termId: string | null) {
  const key = draftStorageKey(scope, `finals-sheet:${classId}:${termId}`);
  let kept = readDraft(key) as Record<string, Draft | null>;

  function write(name: string, draft: Draft | null) {
    if (!draft && !kept[name]) return;
    kept = { ...(readDraft(key) as typeof kept), [name]: draft };
    const names = Object.keys(kept).filter((each) => kept[each]);
    writeDraft(key, kept, names);
    keepDraftsBeyondTab(scope, [key]);
  }
  return { read: (name: string) => kept[name] ?? null, write };
}
