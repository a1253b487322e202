// The first step of an import: pasted lines or a file. It stays open under the preview, so that
// going back, or a refusal, keeps what was pasted.
import { use, useState } from 'react';
import { z } from 'zod';
import { RequestError } from '@/api/http';
import type { StandardSet } from '@/domain/standards/outline';
import { encodeFiles } from '@/lib/encodeFiles';
import { useClient } from '@/sync/hooks';
import { draftStorageKey, dropDraft } from '@/ui/forms/drafts';
import { DraftScope } from '@/ui/forms/DraftScope';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalText } from '@/ui/forms/rules';
import { PATIENCE_MS } from '../api';
import { DetailFields } from '../SetFields';
import { ImportReview, type Review } from './ImportReview';
import { SourceFields, type Chosen } from './SourceFields';

const schema = z.object({
  // Not trimmed: the first line's indentation counts.
  text: z.string(),
  title: optionalText(200),
  subject: optionalText(200),
  gradeLevel: optionalText(200),
});
type Values = z.infer<typeof schema>;

const BLANK: Values = { text: '', title: '', subject: '', gradeLevel: '' };

interface ImportDialogProps {
  ofSchool: boolean;
  /** The set to update. Without it, a new one is made. */
  into?: StandardSet;
  onSaved?: (id: string) => void;
  onClose: () => void;
}

export function ImportDialog({ ofSchool, into, onSaved, onClose }: ImportDialogProps) {
  const client = useClient();
  const [chosen, setChosen] = useState<Chosen>({});
  const [review, setReview] = useState<Review | null>(null);
  const scope = use(DraftScope);
  const draftKey = `standardsImport:new:${into?.id ?? (ofSchool ? 'school' : 'own')}`;

  async function pastedFile({ text, title }: Values) {
    if (text.trim() === '') throw refusal('text', 'Paste your standards, or choose a file');
    if (!into && title === '') throw refusal('title', 'Title is required');
    const [file] = await encodeFiles([new File([text], 'Pasted standards')]);
    return file;
  }

  /** Gives false, so that the form stays open. */
  async function preview(values: Values) {
    const file = chosen.file ?? (await pastedFile(values));
    if (!file) return false;
    const { title, subject, gradeLevel } = values;
    const choices = into
      ? { setId: into.id }
      : {
          ofSchool,
          title: title || null,
          subject: subject || null,
          gradeLevel: gradeLevel || null,
        };
    const body = { file, choices };
    try {
      const first = await client.request('POST /api/standards/imports/preview', {
        body,
        timeoutMs: PATIENCE_MS,
      });
      setReview({ ...body, first });
    } catch (error) {
      if (!isAboutTheList(error)) throw error;
      if (!chosen.file) throw refusal('text', error.message);
      setChosen({ ...chosen, problem: error.message });
    }
    return false;
  }

  function finish(setId: string) {
    dropDraft(draftStorageKey(scope, draftKey));
    onClose();
    onSaved?.(setId);
  }

  return (
    <>
      <FormDialog
        title={into ? `Import into ${into.title}` : 'Paste or Import Standards'}
        submitLabel="Preview"
        draftKey={draftKey}
        schema={schema}
        defaultValues={BLANK}
        fieldOf={(field) => (field in BLANK ? field : undefined)}
        onSubmit={preview}
        onClose={onClose}
      >
        <SourceFields chosen={chosen} onChange={setChosen} />
        {!into && <DetailFields titleHelp={chosen.file && 'Leave it blank to take the file’s.'} />}
      </FormDialog>
      {review && <ImportReview {...review} onImported={finish} onBack={() => setReview(null)} />}
    </>
  );
}

/** An error that the form shows beside one of its fields. */
function refusal(field: keyof Values, message: string): Error {
  return Object.assign(new Error(message), { fields: { [field]: message } });
}

function isAboutTheList(error: unknown): error is RequestError {
  return (
    error instanceof RequestError && (error.body?.code === 'bad_request' || error.status === 413)
  );
}
