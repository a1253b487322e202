// Stores what she typed and the sheet could not save, until she corrects or discards it.
import { draftStorageKey, keepDraftsBeyondTab, readDraft, writeDraft } from '@/ui/forms/drafts';
import { fieldId } from './focus';
import type { SheetRow } from './rows';
import type { FieldName } from './sheetContext';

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

export function unsavedRows(unsaved: UnsavedTexts, rows: SheetRow[], field: FieldName): SheetRow[] {
  return rows.filter(({ figures }) => unsaved.read(fieldId(field, figures.standing.student.id)));
}
