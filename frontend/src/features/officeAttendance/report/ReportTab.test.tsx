// @vitest-environment jsdom
// The attendance report asks for what the URL says, and exports every page of what is listed.
import { screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { act } from 'react';
import { expect, test, vi } from 'vitest';
import { downloadFile } from '@/lib/download';
import { serverApi } from '@/sync/serverApi';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import { namedPeriods } from './periods';
import { ReportTab } from './ReportTab';

vi.mock('@/lib/download');

const pupil = (name, absent) => ({
  student: { id: name, name, sisId: null, gradeLevel: '9' },
  totals: {
    recorded: 20,
    absent,
    excused: 0,
    tardy: 0,
    rate: 100 - absent * 5,
    chronic: absent > 1,
  },
});
const REPORT = {
  period: { from: '2020-09-01', to: '2020-09-30' },
  overall: { students: 61, chronic: 60, absent: 122, excused: 0, tardy: 0, rate: 90 },
  students: [
    pupil('Ana', 0),
    ...Array.from({ length: 59 }, (_, place) => pupil(`Ben ${place}`, 2)),
    pupil('=Zoe', 4),
  ],
  days: [],
  grades: [],
  classes: [],
};

function open(search) {
  const asked: string[] = [];
  const { store } = renderScreen(<ReportTab />, {
    user: { ...TESS, role: 'office' },
    address: `/?${search}`,
    answers: {
      'GET /api/admin/attendance/classes': () => [{ id: 'art', name: 'Art', teachers: ['Tess'] }],
      'GET /api/admin/attendance/report': (_, query) => {
        asked.push(query.toString());
        return REPORT;
      },
    },
  });
  return { asked, store };
}

test('the file has every page of the list, and names its period and its kind of days', async () => {
  const { asked, store } = open('period=custom&from=2020-09-01&to=2020-09-30&class=art&sort=rate');
  await user.selectOptions(await screen.findByLabelText('Show'), 'chronic');
  const rows = within(screen.getByLabelText('Attendance by student', { selector: 'table' }));
  expect(rows.getAllByText('Chronically absent')).toHaveLength(50);
  await user.click(screen.getByText('Export or print'));
  await user.click(await screen.findByText('Export as CSV'));

  const [name, csv] = vi.mocked(downloadFile).mock.lastCall;
  expect(name).toMatch(/days-in-class-art-tess-chronically-absent-2020-09-01-to-2020-09-30$/);
  const lines = csv.trim().split('\r\n');
  expect(lines).toHaveLength(61);
  expect(lines[0]).toContain('Recorded days in class');
  expect(lines[1]).toMatch(/^'=Zoe,.*,20,4,0,0,80,Yes$/);

  await act(async () => store.dispatch(serverApi.util.invalidateTags(['Attendance'])));
  expect(asked).toEqual(['from=2020-09-01&to=2020-09-30&classId=art']);
});

test('days in the wrong order are said beside the field, and nothing is asked', async () => {
  const { asked } = open('period=custom&from=2020-09-30&to=2020-09-01');
  await screen.findByText('This is before the first day');
  expect(asked).toEqual([]);
});

test('the periods have last month across a new year, and only terms that have begun', () => {
  const terms = [
    { name: 'Fall', start: '2026-09-01', end: '2027-01-15' },
    { name: 'Spring', start: '2027-01-18', end: '2027-06-10' },
  ];
  expect(namedPeriods('2027-01-05', terms).map(({ from, to }) => [from, to])).toEqual([
    [undefined, undefined],
    ['2027-01-01', undefined],
    ['2026-12-01', '2026-12-31'],
    ['2026-09-01', '2027-01-15'],
  ]);
});
