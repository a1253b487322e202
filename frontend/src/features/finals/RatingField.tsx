// A student's conduct or effort. Typing a rating's code sets it, and goes on to the next student.
import type { KeyboardEvent } from 'react';
import { setFinal } from '@/domain/gradebook/finals';
import { capitalize } from '@/lib/text';
import { useSave } from '@/sync/hooks';
import { fieldId, isEnter, stepFrom } from './focus';
import type { Figures } from './rows';
import styles from './sheet.module.css';
import { useSheet, type Rated } from './sheetContext';

interface RatingFieldProps {
  field: Rated;
  figures: Figures;
  name: string;
}

export function RatingField({ field, figures: { standing, final }, name }: RatingFieldProps) {
  const { period, lock, ratings } = useSheet();
  const save = useSave();
  const code = final[field] ?? '';
  const isRetired = code !== '' && ratings.every((each) => each.code !== code);

  function rate(next: string) {
    if (next !== code) save(setFinal(standing.enrollment, period.id, { [field]: next || null }));
  }

  function onKeyDown(event: KeyboardEvent<HTMLSelectElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    // If several codes start with the key, as S and S+ do, the browser goes through them.
    const [match, ...others] = ratings.filter((each) => each.code.toLowerCase().startsWith(key));
    const isChosen = match !== undefined && others.length === 0;
    if (key === 'backspace' || key === 'delete') rate('');
    if (!isChosen && !isEnter(event)) return;
    event.preventDefault();
    if (isChosen) rate(match.code);
    stepFrom(event.currentTarget, !isChosen && event.shiftKey ? -1 : 1);
  }

  return (
    <div className={styles.rating}>
      <span className={styles.label}>{capitalize(field)}</span>
      <div className={styles.box}>
        <span aria-hidden>{code}</span>
        <select
          id={fieldId(field, standing.student.id)}
          data-field={field}
          aria-label={`${capitalize(field)} of ${name}`}
          disabled={lock !== null}
          value={code}
          onChange={(event) => rate(event.target.value)}
          onKeyDown={onKeyDown}
        >
          <option value="">(blank)</option>
          {ratings.map((each) => (
            <option key={each.code} value={each.code}>
              {each.code}: {each.name}
            </option>
          ))}
          {isRetired && <option value={code}>{code}</option>}
        </select>
      </div>
    </div>
  );
}
