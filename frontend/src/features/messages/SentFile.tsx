// A file in a message. It downloads, and a photo also shows small.
import { Box } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { AttachmentLink } from '@/widgets/files/AttachmentLink';

/** Most browsers cannot draw HEIC. */
const DRAWABLE = ['image/jpeg', 'image/png', 'image/gif', 'image/webp'];
/** The size is fixed, so that the thread does not move when a photo arrives. */
const FRAME = {
  width: 200,
  maxWidth: '100%',
  height: 150,
  mt: 0.5,
  borderRadius: '8px',
  overflow: 'hidden',
  bgcolor: 'action.hover',
  '& img': { width: '100%', height: '100%', objectFit: 'contain' },
};

export function SentFile({ file }: { file: Schemas['MessageFile'] }) {
  return (
    <div>
      {DRAWABLE.includes(file.mediaType) && <Preview id={file.id} />}
      <AttachmentLink attachment={{ title: file.name, fileId: file.id }} />
    </div>
  );
}

/** Fetches the photo once it is scrolled to. If that fails, the link below it is all that shows. */
function Preview({ id }: { id: string }) {
  const client = useClient();
  const frame = useRef<HTMLDivElement>(null);
  const [url, setUrl] = useState<string>();
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      client.request('POST /api/files/{id}/link', { path: { id } }).then(
        (link) => setUrl(link.url),
        () => setFailed(true),
      );
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [client, id]);

  if (hasFailed) return null;
  return (
    <Box ref={frame} sx={FRAME}>
      {url && <img src={url} alt="" onError={() => setFailed(true)} />}
    </Box>
  );
}
