// A transcript's courses that have no final grade: she is taking them, or left them.
import { MARK_NAMES } from '@/domain/gradebook/shownGrade';
import type { Schemas } from '@/domain/records/records';

const HEADING = 'Courses in progress or not completed';

export function UnfinishedCourses({ courses }: { courses: Schemas['UnfinishedCourse'][] }) {
  if (courses.length === 0) return null;
  return (
    <section className="unfinished whole">
      <h3>{HEADING}</h3>
      <p className="small">
        These have no final grade. They have earned no credits, and are in no GPA.
      </p>
      <table aria-label={HEADING}>
        <thead>
          <tr>
            <th scope="col">Course</th>
            <th scope="col">Year</th>
            <th scope="col">Latest term grade</th>
            <th scope="col">Credits if completed</th>
          </tr>
        </thead>
        <tbody className="ruled">
          {courses.map(({ title, year, term, grade, credits }, place) => (
            <tr key={place}>
              <th scope="row">{title}</th>
              <td>{year}</td>
              <td>{`${term}: ${'mark' in grade ? MARK_NAMES[grade.mark] : grade.letter}`}</td>
              <td>{credits}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
