// How a GPA is worked out: each course's part, what is left out, the sums and the division.
import { styled } from '@mui/material/styles';
import type { Gpa } from '@/domain/reportCards/gpa';
import {
  addedWeight,
  countCredits,
  courseGradeName,
  divisionInWords,
  productInWords,
  whyLeftOut,
} from '@/domain/reportCards/gpaWords';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';
import { SCREEN_COLORS, TABLE_STYLES } from './sheet/sheetStyles';

const Working = styled('div')(`
  ${SCREEN_COLORS}
  font: var(--font-body2);
  overflow-wrap: anywhere;
  ${TABLE_STYLES}
  && :is(td, th + th) { padding-right: 0; text-align: right; }
  table { table-layout: auto; }
  thead th { overflow-wrap: normal; }
  td { font-size: 0.92em; overflow-wrap: normal; }
  p { margin: 0.6em 0 0; }
  ul { margin: 0.2em 0 0; padding-left: 1.3em; }
`);

export function GpaExplanation({ gpa }: { gpa: Gpa }) {
  const leftOut = gpa.courses.filter(({ points }) => points === null);
  return (
    <Working>
      {gpa.unweighted === null ? (
        <p>{t('There is no GPA, because no course has both credits and grade points.')}</p>
      ) : (
        <Arithmetic gpa={gpa} />
      )}
      {leftOut.length > 0 && (
        <>
          <p>{t('Left out of the GPA:')}</p>
          <ul>
            {leftOut.map((course, place) => (
              <li key={place}>
                <b>{isolated(course.title)}.</b> {whyLeftOut(course)}
              </li>
            ))}
          </ul>
        </>
      )}
    </Working>
  );
}

function Arithmetic({ gpa }: { gpa: Gpa }) {
  const { points, weightedPoints, creditsAttempted } = gpa;
  const counted = gpa.courses.filter((course) => course.points !== null);
  const hasWeights = weightedPoints !== points;
  return (
    <>
      <table aria-label={t('Grade points by course')}>
        <thead>
          <tr>
            <th scope="col">{t('Course and grade')}</th>
            <th scope="col">{t('Credits × points')}</th>
            {hasWeights && <th scope="col">{t('Weighted')}</th>}
          </tr>
        </thead>
        <tbody className="ruled">
          {counted.map((course, place) => (
            <tr key={place}>
              <th scope="row">
                {isolated(course.title)}: <b>{courseGradeName(course)}</b>
              </th>
              <td>{productInWords(course)}</td>
              {hasWeights && <td>{productInWords(course, addedWeight(course))}</td>}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              {t('Total of {credits}', { credits: countCredits(creditsAttempted) })}
            </th>
            <td>{points}</td>
            {hasWeights && <td>{weightedPoints}</td>}
          </tr>
        </tfoot>
      </table>
      <p>
        <b>{t('GPA:')}</b> {divisionInWords(points, creditsAttempted, gpa.unweighted)}
      </p>
      {hasWeights && (
        <p>
          <b>{t('Weighted GPA:')}</b>{' '}
          {divisionInWords(weightedPoints, creditsAttempted, gpa.weighted)}
        </p>
      )}
      <p className="small">
        {hasWeights &&
          `${t('An honors course adds its weight to the points of a passing grade.')} `}
        {t('The result is rounded to two decimals.')}
      </p>
    </>
  );
}
