const REVOKE_MS = 60_000;

/** Saves a file under a name made from any title. */
export function download(title: string, extension: string, contents: Blob) {
  const href = URL.createObjectURL(contents);
  const stem =
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'hive-ulysses';
  Object.assign(document.createElement('a'), { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}

export const downloadJson = (title: string, file: unknown, indent?: number) =>
  download(title, 'json', new Blob([`${JSON.stringify(file, null, indent)}\n`], { type: 'application/json' }));
