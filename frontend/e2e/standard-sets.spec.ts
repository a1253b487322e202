// Bringing a set of standards in, and keeping it up to date.
import { expect } from '@playwright/test';
import { button, expectAccessible, field } from './support/steps';
import { test } from './support/test';

const FIRST = 'Fractions\n  F.1 Names a part of a whole\n  F.2 Uses a number line';
const SECOND = 'Fractions\n  F.1 Names equal parts of a whole\n  F.3 Compares two fractions';

const under = (child: string, parent: string) => ({
  associationType: 'isChildOf',
  originNodeURI: { identifier: child },
  destinationNodeURI: { identifier: parent },
});
const CIRCULAR = {
  CFDocument: { identifier: 'sample', title: 'Sample' },
  CFItems: ['a', 'b'].map((identifier) => ({ identifier, fullStatement: `Sample ${identifier}` })),
  CFAssociations: [under('a', 'b'), under('b', 'a')],
};

test('a set is pasted and updated, and a circular file is refused', async ({ page, teacher }) => {
  await teacher.addClass('Math', []);
  const preview = page.getByRole('dialog', { name: 'Check the Import' });
  const outline = page.getByRole('list', { name: 'Outline', exact: true });
  await page.goto('/standards/sets');
  await button(page, 'Paste or Import').click();
  await field(page, 'Pasted standards').fill(FIRST);
  await field(page, 'Title').fill('Sample Math');
  await button(page, 'Preview').click();
  await expect(preview).toContainText('A new set “Sample Math”: 3 added');
  await button(preview, 'Import').click();
  await expect(outline).toContainText('F.2 Uses a number line');

  await button(page, 'Paste or Import').click();
  await field(page, 'Pasted standards').fill(SECOND);
  await button(page, 'Preview').click();
  await expect(preview).toContainText('1 added, 1 changed, 1 retired, 1 unchanged');
  await expect(preview).toContainText('Was: F.1 Names a part of a whole');
  await expectAccessible(page);
  await button(preview, 'Go Back').click();
  await expect(field(page, 'Pasted standards')).toHaveValue(SECOND);
  await button(page, 'Preview').click();
  await button(preview, 'Import').click();
  await expect(outline).toContainText('F.1 Names equal parts of a whole');
  await expect(outline).not.toContainText('F.2');

  await button(page, 'Paste or Import').click();
  const buffer = Buffer.from(JSON.stringify(CIRCULAR));
  const file = { name: 'case.json', mimeType: 'application/json', buffer };
  await field(page, 'File of standards').setInputFiles(file);
  await expect(page.getByText('File: case.json')).toBeVisible();
  await button(page, 'Preview').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('go in a circle');
});
