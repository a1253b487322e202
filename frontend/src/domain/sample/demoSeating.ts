// The demo's seating charts, and one saved room.
import { create, setForStudent, type Edit } from '../records/edits';
import { presetDesks, type Preset } from '../seating/rooms';
import { DEMO_STUDENTS, type DemoClass } from './demoRoster';
import { demoId } from './invent';

const ROOMS: [DemoClass, Preset][] = [
  ['english', 'Rows'],
  ['math', 'Pairs'],
  ['science', 'Groups'],
];
const IN_FRONT = 'Eli Turner';
const APART = ['Ben Whitaker', 'Noah Bennett'];

function seated([key, preset]: (typeof ROOMS)[number]): Edit[] {
  const classId = demoId(key);
  const students = DEMO_STUDENTS.filter(({ classes }) => classes.includes(key));
  const desks = presetDesks(preset, students.length);
  const places = students.map(({ id, name }, place) =>
    setForStudent('seatPlace', {
      classId,
      studentId: id,
      desk: desks[place]?.id,
      sitsInFront: name === IN_FRONT,
      keptApart: key === 'english' && APART.includes(name) ? ['talkers'] : [],
    }),
  );
  return [create('seatingChart', { classId, desks }, demoId(`desks of ${key}`)), ...places];
}

export function demoSeating(): Edit[] {
  const layout = { name: 'Room 12, for discussions', desks: presetDesks('U shape', 16) };
  return [...ROOMS.flatMap(seated), create('roomLayout', layout, demoId(layout.name))];
}
