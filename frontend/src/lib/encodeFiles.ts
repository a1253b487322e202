// Files as an import sends them: a name, and the bytes in Base64.
const MAX_MEGABYTES = 20;

export async function encodeFiles(files: File[]) {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_MEGABYTES * 1024 ** 2) {
    throw new Error(`An import can be at most ${MAX_MEGABYTES} MB.`);
  }
  return Promise.all(files.map(async (file) => ({ name: file.name, content: await base64(file) })));
}

function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve(typeof reader.result === 'string' ? (reader.result.split(',')[1] ?? '') : '');
    reader.onerror = () =>
      reject(new Error(`${file.name} cannot be read. If it is a folder, choose the files in it.`));
    reader.readAsDataURL(file.slice());
  });
}
