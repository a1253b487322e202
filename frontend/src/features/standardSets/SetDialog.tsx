// Makes an empty set, or edits a set's details and scale. Another scale is previewed first.
import { Button } from '@mui/material';
import { useRef, useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import type { StandardSet } from '@/domain/standards/outline';
import { SKILL_SCALE } from '@/domain/standards/scale';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { ViewDialog } from '@/ui/ViewDialog';
import { useCreateSetMutation, useSaveSetMutation } from './api';
import { ScaleChange } from './ScaleChange';
import { DetailFields, ScaleFields } from './SetFields';
import { detailsOf, inputFor, setSchema, valuesOf, type SetValues } from './setForm';
import { useCheckSent } from './useCheckSent';

interface NewSetDialogProps {
  ofSchool: boolean;
  onSaved: (id: string) => void;
  onClose: () => void;
}

export function NewSetDialog({ ofSchool, onSaved, onClose }: NewSetDialogProps) {
  const [createSet] = useCreateSetMutation();

  async function create(values: SetValues) {
    const { id } = await createSet({ ...detailsOf(values), ofSchool }).unwrap();
    onSaved(id);
  }

  return (
    <FormDialog
      title="New Set"
      draftKey={`standardSet:new:${ofSchool ? 'school' : 'own'}`}
      schema={setSchema}
      defaultValues={valuesOf({ title: '', scale: SKILL_SCALE })}
      fieldOf={inputFor}
      onSubmit={create}
      onClose={onClose}
    >
      <DetailFields />
      <ScaleFields />
    </FormDialog>
  );
}

interface Review {
  change: Schemas['ScalePreview'];
  answer: (isMeant: boolean) => void;
}

export function SetDialog({ set, onClose }: { set: StandardSet; onClose: () => void }) {
  const client = useClient();
  const notify = useNotify();
  const checkSent = useCheckSent();
  const [saveSet] = useSaveSetMutation();
  const [review, setReview] = useState<Review | null>(null);
  const seen = useRef(valuesOf(set));
  const path = { id: set.id };

  async function readLatest() {
    const latest = await client.request('GET /api/standards/sets/{id}', { path });
    seen.current = valuesOf(latest.set);
    return seen.current;
  }

  async function save(values: SetValues) {
    const body = { details: detailsOf(values), seen: detailsOf(seen.current) };
    const { scaleChange: change } = await client.request('POST /api/standards/sets/{id}/preview', {
      path,
      body,
    });
    if (change) checkSent();
    if (change && change.following + change.heldBack.length > 0) {
      const isMeant = await new Promise<boolean>((answer) => setReview({ change, answer }));
      setReview(null);
      if (!isMeant) return false;
    }
    await saveSet({ path, body }).unwrap();
    notify('Set saved.');
    return true;
  }

  return (
    <>
      <FormDialog
        title="Details and Scale"
        draftKey={`standardSet:${set.id}`}
        schema={setSchema}
        defaultValues={valuesOf(set)}
        readLatest={readLatest}
        fieldOf={inputFor}
        onSubmit={save}
        onClose={onClose}
      >
        <DetailFields />
        <ScaleFields />
      </FormDialog>
      {review && (
        <ViewDialog
          title="Apply this scale?"
          closeLabel="Go Back"
          onClose={() => review.answer(false)}
          actions={
            <Button variant="contained" onClick={() => review.answer(true)}>
              Apply Scale
            </Button>
          }
        >
          <ScaleChange change={review.change} />
        </ViewDialog>
      )}
    </>
  );
}
