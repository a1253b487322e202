// Students laid out at their class's desks, and under them those who have none. It uses no MUI.
import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { seatingOf, type Seating } from '@/domain/seating/chart';
import { useAllRecords } from '@/sync/hooks';
import { desksInUse, floorPlan } from './floorPlan';
import styles from './SeatingView.module.css';

/** In pixels. A narrower desk cannot be read or tapped. */
const NARROWEST_DESK = 50;
const WIDEST_DESK = 180;

interface SeatingViewProps<Student> {
  classId: string;
  students: readonly Student[];
  /**
   * What it gives is stretched over the desk, which on a phone can be 50 px wide. The desk is a
   * container, so a style sheet can ask `@container desk (width < 6rem)`.
   */
  renderStudent: (student: Student) => ReactNode;
}

export function SeatingView<Student extends { id: string }>(props: SeatingViewProps<Student>) {
  const { classId, students, renderStudent } = props;
  const seating = seatingOf(useAllRecords(), classId, students);
  const captionId = useId();
  return (
    <div className={styles.view}>
      {seating.sitters.size > 0 && <Room seating={seating} renderStudent={renderStudent} />}
      {seating.unseated.length > 0 && (
        <div>
          <p id={captionId} className={styles.caption}>
            Without a desk
          </p>
          <ul aria-labelledby={captionId} className={styles.list}>
            {seating.unseated.map((student) => (
              <li key={student.id} className={styles.desk}>
                {renderStudent(student)}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

/** The width is 0 where the element is not on screen, as in a printout. */
function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(ref.current?.clientWidth ?? 0);
    measure();
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  }, []);
  return [ref, width] as const;
}

interface RoomProps<Student> extends Pick<SeatingViewProps<Student>, 'renderStudent'> {
  seating: Seating<Student>;
}

/** In a room too wide for the screen, each row of desks wraps onto as many lines as it needs. */
function Room<Student extends { id: string }>({ seating, renderStudent }: RoomProps<Student>) {
  const [ref, width] = useWidth();
  const desks = desksInUse(seating);
  const { columnCount, grid, areaOf } = floorPlan(desks);
  const wraps = width > 0 && width < columnCount * NARROWEST_DESK;
  const shown = wraps ? desks.filter(({ id }) => seating.sitters.has(id)) : desks;
  return (
    <div ref={ref} className={styles.room} style={{ maxWidth: columnCount * WIDEST_DESK }}>
      <p className={styles.front}>Front of the room</p>
      <ul aria-label="Desks" className={styles.list} style={wraps ? undefined : grid}>
        {shown.map((desk, place) => {
          const student = seating.sitters.get(desk.id);
          const startsRow = shown[place - 1]?.y !== desk.y;
          const style = wraps ? { gridColumn: startsRow ? 1 : undefined } : areaOf(desk);
          return student ? (
            <li key={student.id} className={styles.desk} style={style}>
              {renderStudent(student)}
            </li>
          ) : (
            <li key={desk.id} aria-hidden className={styles.empty} style={style} />
          );
        })}
      </ul>
    </div>
  );
}
