// What the signs on a card or a transcript mean.
import type { KeyLine } from '@/domain/reportCards/cardKey';
import { namesInWords } from '@/lib/list';
import { isolated } from '@/lib/numbers';
import { tc } from '@/lib/words';

export function Key({ lines }: { lines: KeyLine[] }) {
  if (lines.length === 0) return null;
  return (
    <section className="whole">
      <h3>{tc('legend', 'Key')}</h3>
      <KeyLines lines={lines} />
    </section>
  );
}

export function KeyLines({ lines }: { lines: KeyLine[] }) {
  if (lines.length === 0) return null;
  return (
    <dl className="key">
      {lines.map(({ title, classes, entries }, line) => (
        <div key={line}>
          <dt>{classes.length > 0 ? `${title} (${namesInWords(classes)})` : title}</dt>{' '}
          <dd>
            {entries.map(({ sign, meaning }, place) => (
              <span key={place} className="entry">
                <b>{isolated(sign)}</b> {isolated(meaning)}{' '}
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
