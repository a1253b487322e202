// A seating chart that is arranged with no network, and what the server has of it afterwards.
import { expect, type Locator, type Page } from '@playwright/test';
import {
  button,
  cutOffServer,
  expectAccessible,
  expectNoSidewaysScroll,
  expectSaved,
  printed,
  reconnectServer,
} from './support/steps';
import { test } from './support/test';

async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover();
  await page.mouse.down();
  const box = await to.boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 8 });
  await expect(to).toHaveAttribute('data-over', 'true');
  await page.mouse.up();
}

test('a teacher arranges her room offline, and prints it for a substitute', async ({
  page,
  teacher,
}) => {
  await teacher.addClass('Art', ['Ana Ruiz', 'Ben Ode', 'Cy Park', 'Dee Lund']);
  await page.goto('/attendance?tab=seating');
  await expectSaved(page);
  await cutOffServer(page);
  await button(page, 'Pairs 4 desks').click();
  await button(page, 'Move Desks').click();
  await button(page, 'Ben Ode’s desk, row 2, column 3').press('Enter');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Ben Ode’s desk, row 3, column 3')).toBeFocused();
  await expectAccessible(page);

  await button(page, 'Move Students').click();
  await drag(
    page,
    button(page, 'Ana Ruiz, row 1, seat 1'),
    button(page, 'Dee Lund, row 1, seat 3'),
  );
  await expect(page.getByText('Ana Ruiz and Dee Lund swapped desks.')).toBeVisible();
  await page.setViewportSize({ width: 390, height: 800 });
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ width: 1366, height: 768 });
  await reconnectServer(page);
  await expectSaved(page);

  await page.goto('/lesson-planner/day');
  await button(page, 'Substitute Packet').click();
  expect(await printed(page, button(page, 'Print'))).toMatch(
    /Front of the room\s+Dee Lund\s+Cy Park\s+Ana Ruiz\s+Ben Ode/,
  );
});
