// Lets `npm start`, `npm test` and `npm pack` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) {
  // The flags undo settings that the calling npm command passes down.
  execSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --prefix .', { stdio: 'inherit' });
}
