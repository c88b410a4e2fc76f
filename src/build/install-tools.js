import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// For a global install from a git URL, npm runs the build without having installed what the build needs.
if (!existsSync('node_modules/typescript')) {
  // npm 11 hands down the global install's --allow-scripts, and then refuses it here, where no script runs anyway.
  const env = { ...process.env, npm_config_allow_scripts: undefined };
  execSync('npm ci --global=false --include=dev --ignore-scripts', { env, stdio: 'inherit' });
}
