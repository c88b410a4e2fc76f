import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// For a global install from a git URL, npm runs the build without having installed what the build needs.
if (!existsSync('node_modules/typescript')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}
