// One year at one school on a transcript: its courses, its GPA, and the GPA up to its end.
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { creditsInWords } from '@/domain/reportCards/cardWords';
import type { Gpa } from '@/domain/reportCards/gpa';
import { courseGradeName, courseNote, formatGpa } from '@/domain/reportCards/gpaWords';
import { dotted } from '@/lib/dotted';
import { plural } from '@/lib/text';

interface TranscriptYearProps {
  year: Schemas['TranscriptYear'];
  /** The transcript's own school. */
  schoolName: string;
  cumulative: Gpa;
}

export function TranscriptYear({ year, schoolName, cumulative }: TranscriptYearProps) {
  const heading = dotted(year.year, year.gradeLevel && gradeLevelName(year.gradeLevel));
  const school = year.otherSchool === null ? schoolName : `Transferred from ${year.otherSchool}`;
  return (
    <section className="year whole">
      <h3>{heading}</h3>
      <p className="small">{school}</p>
      <table aria-label={dotted(heading, school)}>
        <colgroup>
          <col />
          <col className="termColumn" />
          <col className="creditsColumn" />
        </colgroup>
        <thead>
          <tr>
            <th scope="col">Course</th>
            <th scope="col">Grade</th>
            <th scope="col">Credits</th>
          </tr>
        </thead>
        <tbody className="ruled">
          {year.gpa.courses.map((course, place) => (
            <tr key={place}>
              <th scope="row">
                {course.title}{' '}
                {courseNote(course) && (
                  <span className="small courseNote">({courseNote(course)})</span>
                )}
              </th>
              <td className={course.letter ? 'letter' : 'mark'}>{courseGradeName(course)}</td>
              <td>{creditsInWords(course.credits, !course.passes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <dl className="sums">
        <Sums name={year.otherSchool === null ? 'Year' : 'At that school'} gpa={year.gpa} />
        <Sums name="Cumulative" gpa={cumulative} />
      </dl>
    </section>
  );
}

function Sums({ name, gpa }: { name: string; gpa: Gpa }) {
  const averages =
    gpa.unweighted === null
      ? 'No GPA'
      : dotted(`GPA ${formatGpa(gpa.unweighted)}`, `weighted ${formatGpa(gpa.weighted)}`);
  return (
    <div>
      <dt>{name}</dt>
      <dd>{dotted(averages, plural(gpa.creditsEarned, 'credit'))}</dd>
    </div>
  );
}
