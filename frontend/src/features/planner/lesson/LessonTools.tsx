// What can be done with an open lesson. Printing and templates take it as it stands in the form.
import ContentCopyOutlined from '@mui/icons-material/ContentCopyOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { create } from '@/domain/records/edits';
import { contentOf, type PlannedLesson } from '@/domain/schedule/planning';
import { useAllRecords, useSave } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { templateLabelSchema } from '@/ui/lesson/templateForm';
import { TemplateLabelFields } from '@/ui/lesson/TemplateLabelFields';
import { HomeworkButton } from '../HomeworkButton';
import { lessonFields, type LessonValues } from './lessonSchema';
import { useLessonActions } from '../useLessonActions';

export function LessonTools({ lesson, onLeave }: { lesson: PlannedLesson; onLeave: () => void }) {
  const { handleSubmit } = useFormContext<LessonValues>();
  const [homework, standards] = useWatch<LessonValues, ['homework', 'standards']>({
    name: ['homework', 'standards'],
  });
  const records = useAllRecords();
  const { printLesson, deleteLesson } = useLessonActions();
  const [forTemplate, setForTemplate] = useState<LessonValues | null>(null);
  const save = useSave();
  const notify = useNotify();

  function print(values: LessonValues) {
    const className = records.class[values.classId]?.name ?? null;
    printLesson({ ...values, className });
  }

  function remove() {
    onLeave();
    deleteLesson(lesson);
  }

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      <Button size="small" startIcon={<PrintOutlined />} onClick={() => void handleSubmit(print)()}>
        Print
      </Button>
      <Button
        size="small"
        startIcon={<ContentCopyOutlined />}
        onClick={() => void handleSubmit((values) => setForTemplate(values))()}
      >
        Save as template
      </Button>
      <HomeworkButton lesson={lesson} homework={homework} standards={standards} />
      <Button size="small" startIcon={<DeleteOutlined />} onClick={remove} sx={{ ml: 'auto' }}>
        Delete
      </Button>
      {forTemplate && (
        <FormDialog
          title="Save as template"
          submitLabel="Save Template"
          draftKey={`template-from:${lesson.id}`}
          schema={templateLabelSchema}
          defaultValues={{
            name: forTemplate.title,
            category: 'General',
            description: forTemplate.objectives[0] ?? '',
          }}
          onSubmit={(label) => {
            const content = contentOf(lessonFields(records, forTemplate));
            save(create('template', { ...content, ...label }));
            notify(`${label.name} is now in Lesson Templates`);
          }}
          onClose={() => setForTemplate(null)}
        >
          <TemplateLabelFields />
        </FormDialog>
      )}
    </Box>
  );
}
