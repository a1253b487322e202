// All that a transcript says, in order. The sheet around it gives it its look.
import type { Schemas } from '@/domain/records/records';
import type { KeyLine } from '@/domain/reportCards/cardKey';
import { gpaOf } from '@/domain/reportCards/gpa';
import { addedWeight, formatGpa } from '@/domain/reportCards/gpaWords';
import { formatDay } from '@/lib/dates';
import { GpaExplanation } from '../GpaExplanation';
import { Figure } from '../sheet/Figure';
import { Key } from '../sheet/Key';
import { Letterhead } from '../sheet/Letterhead';
import { SignatureLine } from '../sheet/SignatureLine';
import { TranscriptYear } from './TranscriptYear';
import { UnfinishedCourses } from './UnfinishedCourses';

type Transcript = Schemas['Transcript'];

const POINTS = new Intl.NumberFormat('en-US', { minimumFractionDigits: 1 });

function datesOf({ birthDate, enteredOn, withdrawnOn, graduated }: Transcript) {
  return {
    'Date of birth': birthDate && formatDay(birthDate),
    Entered: enteredOn && formatDay(enteredOn),
    [graduated ? 'Graduated as of' : 'Withdrawn as of']: withdrawnOn && formatDay(withdrawnOn),
  };
}

function keyOf({ gradePoints, gpa }: Transcript): KeyLine[] {
  const points = gradePoints.map((each) => ({
    sign: each.letter,
    meaning: POINTS.format(each.points),
  }));
  const meaning = 'adds its points to that course’s grade, in the weighted GPA only';
  const signs = gpa.courses.some((course) => addedWeight(course) > 0)
    ? [{ sign: 'Weighted', meaning }]
    : [];
  const lines = [
    { title: 'Grade points', classes: [], entries: points },
    { title: 'Courses', classes: [], entries: signs },
  ];
  return lines.filter(({ entries }) => entries.length > 0);
}

interface TranscriptBodyProps {
  transcript: Transcript;
  isOnPaper: boolean;
}

export function TranscriptBody({ transcript, isOnPaper }: TranscriptBodyProps) {
  const { school, student, years, gpa } = transcript;
  const upTo = (last: number) => gpaOf(years.slice(0, last + 1).flatMap((it) => it.gpa.courses));
  return (
    <>
      <Letterhead
        school={school}
        student={student}
        title="Transcript"
        subtitle="Final grades and credits"
        facts={datesOf(transcript)}
        isOnPaper={isOnPaper}
      />
      {years.length === 0 && <p className="notice">No course with credits has ended yet.</p>}
      <div className="years">
        {years.map((year, place) => (
          <TranscriptYear
            key={place}
            year={year}
            schoolName={school.name}
            cumulative={upTo(place)}
          />
        ))}
      </div>
      <div className="whole">
        {years.length > 0 && (
          <section>
            <h3>All years</h3>
            <dl className="figures">
              {gpa.unweighted !== null && (
                <>
                  <Figure name="Cumulative GPA" value={formatGpa(gpa.unweighted)} />
                  <Figure name="Weighted GPA" value={formatGpa(gpa.weighted)} />
                </>
              )}
              <Figure name="Credits in the GPA" value={gpa.creditsAttempted} />
              <Figure name="Credits earned" value={gpa.creditsEarned} />
            </dl>
            {!isOnPaper && (
              <details>
                <summary>How is this worked out?</summary>
                <GpaExplanation gpa={gpa} />
              </details>
            )}
          </section>
        )}
        <UnfinishedCourses courses={transcript.unfinished} />
        <Key lines={keyOf(transcript)} />
        {isOnPaper && <SignatureLine label="Signature of the registrar" />}
      </div>
    </>
  );
}
