// Says why a field's text is not saved, and offers the ways on.
import { Button } from '@/ui/plain/Button';
import styles from './sheet.module.css';
import type { TypedField } from './useTypedField';

export function FieldTrouble({ typed, canJoin }: { typed: TypedField; canJoin?: boolean }) {
  const { id, text, problem, theirs } = typed;
  if (theirs === null && !problem) return null;

  const choice = (label: string, choose: () => void) => (
    <Button
      size="small"
      onClick={() => {
        document.getElementById(id)?.focus();
        choose();
      }}
    >
      {label}
    </Button>
  );
  return (
    <div id={`${id}-trouble`} role="alert" className={styles.trouble}>
      {problem && <p>{problem}</p>}
      {theirs !== null && (
        <p>
          While you typed, this was{' '}
          {theirs ? `changed elsewhere to “${theirs}”` : 'cleared elsewhere'}. Choose what to save.
        </p>
      )}
      {typed.isAsking && choice('Save it', typed.confirm)}
      {theirs !== null && choice('Keep mine', () => typed.set(text))}
      {theirs && canJoin && choice('Keep both', () => typed.set(`${theirs}\n${text}`))}
      {choice(theirs === null ? 'Discard' : 'Keep theirs', () => typed.discard())}
    </div>
  );
}
