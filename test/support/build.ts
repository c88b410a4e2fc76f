import { execSync } from 'node:child_process';

const build = () => void execSync('npm run --silent build', { stdio: 'inherit' });

/** The file worker and the program run from `dist`, which must never be older than the source. */
export function setup(project) {
  build();
  project.onTestsRerun(build);
}
