const REVOKE_MS = 60_000;

export function downloadGang(name: string, file: unknown) {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: 'application/json' }));
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'gang';
  Object.assign(document.createElement('a'), { href, download: `${stem}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}
