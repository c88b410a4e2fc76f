import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { renderAsync } from '@resvg/resvg-js';
import sharp from 'sharp';
import { pictureName } from '../cards/exp/picture.ts';
import { readArtifactFile } from '../files/artifact-file.ts';
import { LIBRARY_FILE } from '../files/library.ts';
import { packageFile } from '../package-files.ts';
import { chartSvg, EVERY_HIGHLIGHT } from './chart.ts';

// Makes ahead of time what would otherwise cost the running bot a renderer, a font and a parser.

const fontFile = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf');
const font = { loadSystemFonts: false, fontFiles: [fontFile] };

mkdirSync(packageFile('dist', 'pictures'), { recursive: true });
await Promise.all(
  EVERY_HIGHLIGHT.map(async (highlight) => {
    const drawn = await renderAsync(chartSvg(highlight), { font });
    await sharp(drawn.asPng())
      .png({ palette: true, colours: 16, dither: 0, effort: 4 })
      .toFile(packageFile('dist', 'pictures', pictureName(highlight)));
  }),
);

const libraryFolder = packageFile('src', 'library');
const blueprints = readdirSync(libraryFolder)
  .sort()
  .flatMap((file) => readArtifactFile(readFileSync(packageFile('src', 'library', file), 'utf8')));
writeFileSync(LIBRARY_FILE, JSON.stringify(blueprints));
