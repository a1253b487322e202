// Sends a file. XMLHttpRequest is used because `fetch` cannot report an upload's progress.
import { msg } from '@/lib/words';
import { callOf } from './call';
import { failureOf } from './http';
import type { AnswerOf } from './routes';

export const MAX_UPLOAD_BYTES = 100 * 1024 ** 2;
const ROUTE = 'POST /api/files';
const FAILED = msg('The upload did not finish. Check your connection and try again.');

interface UploadOptions {
  token: string;
  signal: AbortSignal;
  /** From 0 to 100. */
  onProgress: (percent: number) => void;
}

export function upload(file: File, options: UploadOptions) {
  const { url } = callOf(ROUTE, { query: { name: file.name } });
  return uploadTo<AnswerOf<typeof ROUTE>>(url, file, options);
}

export function uploadTo<Answer>(url: string, file: File, options: UploadOptions) {
  const { token, signal, onProgress } = options;
  return new Promise<Answer>((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('POST', url);
    request.setRequestHeader('Authorization', `Bearer ${token}`);
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => {
      if (total > 0) onProgress(Math.floor((loaded / total) * 100));
    };
    request.onloadend = () => {
      const answer: unknown = request.response;
      if (request.status === 200 && answer) resolve(answer as Answer);
      else reject(failureOf(request.status, answer, FAILED));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
