// The library of standards: reading, searching, editing and importing the sample sets.
import type { Schemas } from '@/domain/records/records';
import { matchesStandard } from '@/domain/standards/choices';
import { everyNode, outlineOf, type LibraryStandard } from '@/domain/standards/outline';
import { SKILL_SCALE } from '@/domain/standards/scale';
import { isSameLabel } from '@/domain/standards/sets';
import type { Demo, DemoAnswers, DemoCall } from '../answer';
import { proposalFor } from '../pastedStandards';
import {
  describeSet,
  draftSet,
  newStandard,
  refusal,
  sampleSets,
  setOf,
  setsFor,
} from '../sampleLibrary';
import { found } from '../schoolRecords';
import { onOlderScales, revise, scalePreview, strayCopies } from '../setRevision';

const MOST_FOUND = 50;

function search(call: DemoCall<'GET /api/standards'>): Schemas['FoundStandards'] {
  const { q = '', subject, grade } = call.query;
  const items = setsFor(call)
    .filter(({ details }) => !subject || isSameLabel(details.subject, subject))
    .filter(({ details }) => !grade || isSameLabel(details.gradeLevel, grade))
    .flatMap(({ id: setId, details: { title: setTitle, scale }, standards }) =>
      everyNode(outlineOf(standards)).map(({ item, strand, children }) => {
        return { ...item, strand, scale, setId, setTitle, hasChildren: children.length > 0 };
      }),
    )
    .filter((item) => matchesStandard(q, item));
  return { items: items.slice(0, MOST_FOUND), total: items.length };
}

/** Adds a standard, or changes the one that the path names. */
function store(
  call: Demo & { path: { id: string; standard?: string } },
  fields: Partial<LibraryStandard>,
) {
  const set = setOf(call, call.path.id);
  const { standard: id } = call.path;
  const old = id ? found(set.standards.find((each) => each.id === id)) : undefined;
  const next = newStandard({ name: '', ...old, ...fields });
  if (next.code && set.standards.some((each) => each !== old && each.code === next.code)) {
    throw refusal('Another standard of this set has this code. It may be a retired one.', 'code');
  }
  const standards = set.standards.map((each) => (each === old ? next : each));
  revise(call, set, { standards: old ? standards : [...standards, next] });
  return next;
}

function planImport(call: DemoCall<'POST /api/standards/imports'>) {
  const { setId, ofSchool, title, subject, gradeLevel, onlyAdd } = call.body.choices ?? {};
  const details = { title: title ?? call.body.file.name, subject, gradeLevel, scale: SKILL_SCALE };
  const set = setId ? setOf(call, setId) : draftSet(call, details, ofSchool);
  const strays = strayCopies(call);
  const proposal = proposalFor(call.body.file, set.standards, onlyAdd ?? false, strays);
  const rejoined = proposal.standards.filter(({ id }) => strays.some((it) => it.standardId === id));
  const rejoining = `Open classes still have ${rejoined.length} of these standards from a set that was deleted. Those become part of this set, with their evidence.`;
  return { set, ...proposal, warnings: rejoined.length > 0 ? [rejoining] : [] };
}

function previewImport(
  call: DemoCall<'POST /api/standards/imports'>,
): Schemas['StandardsImportPreview'] {
  const { set, counts, outline, warnings } = planImport(call);
  const namesake = setsFor(call)
    .map((each) => describeSet(call, each))
    .find(({ title, mayEdit }) => mayEdit && isSameLabel(title, set.details.title));
  return {
    format: 'text',
    details: set.details,
    suggestedSet: call.body.choices?.setId ? null : (namesake ?? null),
    counts,
    outline,
    warnings,
    fileScale: null,
    method: null,
    scaleChange: null,
    fingerprint: '',
  };
}

export default {
  'GET /api/standards': search,
  'GET /api/standards/sets': (call) => setsFor(call).map((set) => describeSet(call, set)),
  'GET /api/standards/sets/{id}': (call) => {
    const set = setOf(call, call.path.id);
    const described = describeSet(call, set);
    const behind = described.mayEdit ? onOlderScales(call, set) : [];
    return { set: described, standards: set.standards, onOlderScales: behind };
  },
  'POST /api/standards/sets': (call) => {
    const { ofSchool, scale, ...details } = call.body;
    const set = draftSet(call, { ...details, scale: scale ?? SKILL_SCALE }, ofSchool);
    sampleSets.push(set);
    return describeSet(call, set);
  },
  'POST /api/standards/sets/{id}/preview': (call) => ({
    scaleChange: scalePreview(call, setOf(call, call.path.id), call.body),
  }),
  'PUT /api/standards/sets/{id}': (call) => {
    const set = setOf(call, call.path.id);
    revise(call, set, call.body);
    return describeSet(call, set);
  },
  'DELETE /api/standards/sets/{id}': (call) => {
    sampleSets.splice(sampleSets.indexOf(setOf(call, call.path.id)), 1);
  },

  'POST /api/standards/sets/{id}/standards': (call) => store(call, call.body),
  'PUT /api/standards/sets/{id}/standards/{standard}': (call) => store(call, call.body.standard),
  'PUT /api/standards/sets/{id}/standards/{standard}/retired': (call) => store(call, call.body),

  'POST /api/standards/imports/preview': previewImport,
  'POST /api/standards/imports': (call) => {
    const { set, standards, counts } = planImport(call);
    if (!sampleSets.includes(set)) sampleSets.push(set);
    revise(call, set, { standards });
    return { set: describeSet(call, set), counts };
  },
} satisfies DemoAnswers;
