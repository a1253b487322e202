// @vitest-environment jsdom
// A form dialog reports errors in place, sends only what changed and loses nothing typed.
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { draftStorageKey, readDraft, writeDraft } from './drafts';
import { DraftScope } from './DraftScope';
import { FormDialog } from './FormDialog';
import { optionalText, requiredText } from './rules';
import { TagsInput } from './TagsInput';
import { TextInput } from './TextInput';
import { TextListInput } from './TextListInput';

const KEY = draftStorageKey('ana', 'lesson:1');
const LESSON = { title: 'Maps', notes: '', password: '', goals: ['Read', 'Draw'], tags: [] };
const schema = z.object({
  title: requiredText('Title'),
  notes: optionalText(),
  password: z.string(),
  goals: z.array(requiredText('Goal')),
  tags: z.array(z.string()),
});

function open({ onSubmit = vi.fn(), scope = 'ana', values = LESSON } = {}) {
  cleanup();
  const onClose = vi.fn();
  render(
    <DraftScope value={scope}>
      <FormDialog
        title="Edit Lesson"
        draftKey="lesson:1"
        schema={schema}
        defaultValues={values}
        onSubmit={onSubmit}
        onClose={onClose}
      >
        <TextInput name="title" label="Title" />
        <TextInput name="notes" label="Notes" />
        <TextInput name="password" label="Password" type="password" />
        <TextListInput name="goals" label="Goals" itemLabel="Goal" />
        <TagsInput name="tags" label="Tags" />
      </FormDialog>
    </DraftScope>,
  );
  return { onSubmit, onClose };
}

const field = (name: string) => screen.getByRole<HTMLInputElement>('textbox', { name });
const press = (name: string) => user.click(screen.getByRole('button', { name }));

afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

test('focuses the first field, submits on Enter and names only what changed', async () => {
  const { onSubmit, onClose } = open();
  await user.keyboard('{End}! {Enter}');
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(onSubmit.mock.calls).toEqual([[{ ...LESSON, title: 'Maps!' }, { title: 'Maps!' }]]);
  expect(sessionStorage.getItem(KEY)).toBeNull();
});

test('an error stands beside its field', async () => {
  const { onSubmit } = open();
  await user.clear(field('Title'));
  await press('Add Goal');
  await press('Save');
  await screen.findByRole('textbox', { name: 'Title', description: 'Title is required' });
  screen.getByRole('textbox', { name: 'Goal 3', description: 'Goal is required' });
  expect(onSubmit).not.toHaveBeenCalled();
});

test('stays open, with its draft, when saving fails or is declined', async () => {
  const onSubmit = vi.fn().mockRejectedValueOnce(new Error('No room')).mockResolvedValue(false);
  const { onClose } = open({ onSubmit });
  await user.keyboard('!{Enter}');
  expect((await screen.findByRole('alert')).textContent).toBe('No room');
  await press('Save');
  expect(onSubmit).toHaveBeenCalledTimes(2);
  expect(onClose).not.toHaveBeenCalled();
  expect(sessionStorage.getItem(KEY)).not.toBeNull();
});

test('Escape keeps the changed fields, but no password, and lays them over newer data', async () => {
  const { onClose } = open();
  await user.type(screen.getByLabelText('Password'), 'x');
  await user.type(field('Notes'), 'Hi{Escape}');
  expect(onClose).toHaveBeenCalled();
  expect(readDraft(KEY)).toEqual({ notes: 'Hi' });

  open({ scope: 'ben' });
  expect(field('Notes').value).toBe('');

  const { onSubmit } = open({ values: { ...LESSON, title: 'Globes' } });
  screen.getByText('Draft restored');
  await press('Save');
  expect(onSubmit.mock.calls).toEqual([
    [{ ...LESSON, title: 'Globes', notes: 'Hi' }, { notes: 'Hi' }],
  ]);
});

test.each(['Discard', 'Cancel'])('%s drops the draft', async (button) => {
  writeDraft(KEY, { notes: 'Hi', goals: ['a', 'b', 'c'] }, ['notes', 'goals']);
  open();
  await press(button);
  expect(sessionStorage.getItem(KEY)).toBeNull();
  if (button === 'Discard') {
    expect(field('Notes').value).toBe('');
    expect(screen.getAllByRole('textbox', { name: /^Goal/ })).toHaveLength(2);
  }
});

test('lists and tags are submitted as edited', async () => {
  const { onSubmit } = open();
  await press('Add Goal');
  await user.keyboard('Cut');
  await press('Remove Goal 1');
  await user.type(field('Tags'), 'a{Enter} A {Enter}b');
  await press('Save');
  expect(onSubmit.mock.calls[0][1]).toEqual({ goals: ['Draw', 'Cut'], tags: ['a', 'b'] });
});
