// A card's standards, by class and strand, with the level at the end of each term.
import { Fragment } from 'react';
import type { Schemas } from '@/domain/records/records';
import { levelKeyOf, scaleName } from '@/domain/reportCards/cardKey';
import { NOT_ASSESSED } from '@/domain/reportCards/cardWords';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';
import { KeyLines } from '../sheet/Key';
import { Blank } from './Grade';
import type { Medium } from './layout';

type CardClass = Schemas['CardClass'];
type CardStandard = Schemas['CardStandard'];

interface StandardsProps {
  card: Schemas['ReportCard'];
  medium: Medium;
  isCrowded: boolean;
}

export function Standards({ card, medium, isCrowded }: StandardsProps) {
  const classes = card.classes.filter(({ standards }) => standards.length > 0);
  if (!card.sections.standards || classes.length === 0) return null;
  const columns = card.terms.length > 0 ? card.terms.map(({ name }) => name) : [t('Level')];
  const Levels = medium === 'phone' ? LevelList : LevelTable;
  return (
    <section className={isCrowded ? 'crowded' : undefined}>
      <h3>{t('Standards')}</h3>
      <KeyLines lines={levelKeyOf(card)} />
      {classes.map((cardClass, place) => (
        <Levels key={place} cardClass={cardClass} columns={columns} />
      ))}
    </section>
  );
}

/** Those without a strand come first, so that they do not seem to belong to the strand above. */
function byStrand(standards: CardStandard[]): [string, CardStandard[]][] {
  const strands = new Map<string, CardStandard[]>([['', []]]);
  for (const standard of standards) {
    const strand = standard.strand ?? '';
    strands.set(strand, [...(strands.get(strand) ?? []), standard]);
  }
  return [...strands].filter(([, members]) => members.length > 0);
}

function isAssessed({ levels }: CardStandard): boolean {
  return levels.some((level) => level !== null);
}

function StandardName({ standard, cardClass }: { standard: CardStandard; cardClass: CardClass }) {
  const scale = scaleName(cardClass, standard.scale);
  return (
    <bdi>
      {standard.code && <span className="code small">{standard.code} </span>}
      {standard.name}
      {scale && <span className="small"> ({scale})</span>}
    </bdi>
  );
}

interface LevelsProps {
  cardClass: CardClass;
  columns: string[];
}

function LevelTable({ cardClass, columns }: LevelsProps) {
  return (
    <table
      className="standards"
      aria-label={t('Standards in {className}', { className: cardClass.name })}
    >
      <colgroup>
        <col />
        <col span={columns.length} className="levelColumn" />
      </colgroup>
      <thead>
        <tr>
          <th scope="col">
            <h4>{isolated(cardClass.name)}</h4>
          </th>
          {columns.map((name, place) => (
            <th key={place} scope="col">
              <span className="upright">{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      {byStrand(cardClass.standards).map(([strand, standards]) => (
        <tbody key={strand} className="ruled">
          {strand && (
            <tr className="strand">
              <th scope="rowgroup" colSpan={columns.length + 1}>
                {strand}
              </th>
            </tr>
          )}
          {standards.map((standard, row) => (
            <tr key={row}>
              <th scope="row">
                <StandardName standard={standard} cardClass={cardClass} />
              </th>
              {isAssessed(standard) ? (
                columns.map((_, term) => (
                  <td key={term} className="level">
                    {standard.levels[term] ?? <Blank meaning={t(NOT_ASSESSED)} />}
                  </td>
                ))
              ) : (
                <td colSpan={columns.length} className="small">
                  {t(NOT_ASSESSED)}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function LevelList({ cardClass, columns }: LevelsProps) {
  return (
    <div className="standards">
      <h4>{isolated(cardClass.name)}</h4>
      {byStrand(cardClass.standards).map(([strand, standards]) => (
        <Fragment key={strand}>
          {strand && <h5>{strand}</h5>}
          <dl className="levels">
            {standards.map((standard, row) => (
              <div key={row}>
                <dt>
                  <StandardName standard={standard} cardClass={cardClass} />
                </dt>
                <dd>
                  {isAssessed(standard) ? (
                    columns.map((name, term) => (
                      <span key={term}>
                        <span className="small">{isolated(name)}: </span>
                        <b>{standard.levels[term] ?? <Blank meaning={t(NOT_ASSESSED)} />}</b>{' '}
                      </span>
                    ))
                  ) : (
                    <span className="small">{t(NOT_ASSESSED)}</span>
                  )}
                </dd>
              </div>
            ))}
          </dl>
        </Fragment>
      ))}
    </div>
  );
}
