// @vitest-environment jsdom
// The demo's sets of standards reach its classes as the server's do.
import { expect, test } from 'vitest';
import { selectClasses } from '@/domain/classes/roster';
import { update } from '@/domain/records/edits';
import { standardsOfClass } from '@/domain/standards/classStandards';
import { sameCodeWarning } from '@/domain/standards/sameCodes';
import { startDemo } from './startDemo';

test('a locked class takes new names, catches up later, and rejoins a set that is pasted again', async () => {
  const { store, client } = startDemo('administrator');
  const records = () => store.getState().confirmed.records;
  const [set] = await client.request('GET /api/standards/sets');
  const path = { id: set.id };
  const copyIn = ({ id }) => standardsOfClass(records(), id).find(({ code }) => code === 'M.1');
  const math = selectClasses(records()).find(copyIn);
  const terms = [{ id: 'year', name: 'Year', start: '2020-01-06', end: '2120-01-01' }];
  const lock = (lockedTerms) =>
    client.save([update('class', math.id, { calendar: { terms, daysOff: [] }, lockedTerms })]);
  const preview = async (body) =>
    (await client.request('POST /api/standards/sets/{id}/preview', { path, body })).scaleChange;
  const put = (body) => client.request('PUT /api/standards/sets/{id}', { path, body });
  const behind = async () =>
    (await client.request('GET /api/standards/sets/{id}', { path })).onOlderScales;
  const withThird = (third) => ({
    details: { ...set, scale: { ...set.scale, levels: set.scale.levels.with(2, third) } },
  });

  lock(['year']);
  const renaming = await preview(withThird({ name: 'Meets', from: 75 }));
  expect(renaming).toMatchObject({ heldBack: [], grades: { count: 0 } });
  const harder = withThird({ name: 'Meets', from: 89 });
  await put(harder);
  expect(copyIn(math).scale.levels[2]).toEqual({ name: 'Meets', from: 75 });
  expect(await behind()).toEqual([{ name: math.name, obstacle: 'lockedTerm' }]);
  lock([]);
  expect((await preview({ ...harder, catchUp: true })).grades.count).toBeGreaterThan(0);
  await put({ ...harder, catchUp: true });
  expect(await behind()).toEqual([]);

  const { standardId, name } = copyIn(math);
  const warning = (id) => sameCodeWarning(records(), [{ id, code: 'M.1' }], [math.id]);
  expect(warning(standardId)).toBeNull();
  expect(warning('another')).toContain(`${math.name} already has another M.1.`);
  await client.request('DELETE /api/standards/sets/{id}', { path });
  const file = { name: 'Again', content: btoa(`M.1 ${name}`) };
  const again = await client.request('POST /api/standards/imports', { body: { file } });
  expect(again.set.classCount).toBeGreaterThan(0);
});
