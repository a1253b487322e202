// The demo's invented sets of standards, and who may see and change them.
import { RequestError } from '@/api/http';
import { may } from '@/domain/accounts/roles';
import { selectClasses } from '@/domain/classes/roster';
import type { Schemas } from '@/domain/records/records';
import { DEMO_STANDARDS } from '@/domain/sample/demoStandards';
import { demoId } from '@/domain/sample/invent';
import { PERSONA_IDS } from '@/domain/sample/personas';
import { standardsOfClass } from '@/domain/standards/classStandards';
import type { LibraryStandard, StandardSet } from '@/domain/standards/outline';
import { SKILL_SCALE } from '@/domain/standards/scale';
import type { Standard } from '@/domain/standards/tags';
import { newId } from '@/lib/ids';
import { compareText } from '@/lib/text';
import type { Demo } from './answer';
import { found, recordsOf } from './schoolRecords';

export interface SampleSet {
  id: string;
  /** Null for the school's. */
  ownerId: string | null;
  details: Schemas['StandardSetDetails'];
  /** Each comes before those under it. */
  standards: LibraryStandard[];
}

export function newStandard(fields: Partial<LibraryStandard> & { name: string }): LibraryStandard {
  const blank = { parentId: null, code: null, description: null, gradeLevels: [], retired: false };
  return { id: newId(), ...blank, ...fields };
}

/** The standards that the sample classes use, and others that no class uses yet, under their strands. */
function outline(used: Standard[], unused: Record<string, [code: string, name: string][]>) {
  return Object.entries(unused).flatMap(([strand, others]) => {
    const parentId = demoId(`strand ${strand}`);
    const inUse = used.filter((each) => each.strand === strand);
    return [
      newStandard({ id: parentId, name: strand }),
      ...inUse.map(({ standardId, code, name }) =>
        newStandard({ id: standardId, parentId, code, name }),
      ),
      ...others.map(([code, name]) => newStandard({ id: demoId(code), parentId, code, name })),
    ];
  });
}

export const sampleSets: SampleSet[] = [
  {
    id: demoId('math standards'),
    ownerId: null,
    details: {
      title: 'Sample Math Standards',
      subject: 'Math',
      gradeLevel: '7',
      scale: SKILL_SCALE,
    },
    standards: outline(DEMO_STANDARDS.math, {
      Numbers: [],
      Ratios: [],
      Equations: [
        ['M.5', 'Writes an expression for a story'],
        ['M.6', 'Solves two-step equations'],
        ['M.7', 'Graphs an inequality on a number line'],
      ],
      Geometry: [
        ['M.8', 'Finds the area of a circle'],
        ['M.9', 'Finds a missing angle'],
      ],
    }),
  },
  {
    id: demoId('science standards'),
    ownerId: PERSONA_IDS.teacher,
    details: {
      title: 'Sample Science Practices',
      subject: 'Science',
      gradeLevel: '8',
      scale: SKILL_SCALE,
    },
    standards: outline(DEMO_STANDARDS.science, {
      Inquiry: [['S.3', 'Names the sources of error in a result']],
      Models: [
        ['S.4', 'Draws a model of a system'],
        ['S.5', 'Revises a model to fit new evidence'],
      ],
    }),
  },
];

const userOf = ({ store }: Demo) => store.getState().user;

export function setsFor(demo: Demo): SampleSet[] {
  return sampleSets
    .filter(({ ownerId }) => ownerId === null || ownerId === userOf(demo)?.id)
    .sort((a, b) => compareText(a.details.title, b.details.title));
}

export function setOf(demo: Demo, id: string): SampleSet {
  return found(setsFor(demo).find((set) => set.id === id));
}

/** A set that is not in the library yet. */
export function draftSet(
  demo: Demo,
  details: SampleSet['details'],
  ofSchool?: boolean | null,
): SampleSet {
  return {
    id: newId(),
    ownerId: ofSchool ? null : (userOf(demo)?.id ?? null),
    details,
    standards: [],
  };
}

export function describeSet(
  demo: Demo,
  { id, ownerId, details, standards }: SampleSet,
): StandardSet {
  const records = recordsOf(demo);
  const ids = new Set(standards.map((each) => each.id));
  const using = selectClasses(records).filter((each) =>
    standardsOfClass(records, each.id).some(({ standardId }) => ids.has(standardId)),
  );
  return {
    id,
    ...details,
    ofSchool: ownerId === null,
    mayEdit: ownerId !== null || may(userOf(demo), 'administer'),
    standardCount: standards.filter(({ retired }) => !retired).length,
    classCount: using.length,
  };
}

/** As the server refuses a request, or one of its fields. */
export function refusal(error: string, field?: string): RequestError {
  if (!field) return new RequestError(error, 400, { code: 'bad_request', error, fields: {} });
  return new RequestError(error, 400, { code: 'invalid_input', error, fields: { [field]: error } });
}
