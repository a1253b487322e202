// Moves the focus between the fields of a finals sheet.
import type { KeyboardEvent } from 'react';
import type { FieldName } from './sheetContext';

/** The id of what follows the last student. */
export const SHEET_END = 'finals-end';

export const fieldId = (field: FieldName, studentId: string) => `${field}-${studentId}`;

export function focusOn(element: HTMLElement | null | undefined): void {
  element?.focus();
  if (element instanceof HTMLInputElement) element.select();
  // A comment is added to, so that a stray key cannot replace it.
  if (element instanceof HTMLTextAreaElement) {
    element.setSelectionRange(element.value.length, element.value.length);
  }
}

export function focusField(field: FieldName, studentId: string): void {
  focusOn(document.getElementById(fieldId(field, studentId)));
}

/** Goes to the same field of the next student, or with -1 of the one before. */
export function stepFrom(from: HTMLElement, step = 1): void {
  const fields = [...document.querySelectorAll<HTMLElement>(`[data-field=${from.dataset.field}]`)];
  const next = fields[fields.indexOf(from) + step];
  if (next || step > 0) focusOn(next ?? document.getElementById(SHEET_END));
}

/** Not the Enter that ends a word in an input method. */
export function isEnter({ key, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing;
}
