import { Visitor } from 'rolldown/utils';

/**
 * Node 20 gives each `{ ...a, b }` a new hidden class, which cost a tenth of a roll's time.
 * `{ ...null, ...a, b }` means the same, and does not.
 */
const quickSpreads = {
  name: 'quick-spreads',
  renderChunk(code) {
    const starts = [];
    const note = ({ properties: [first, second] }) =>
      second && first.type === 'SpreadElement' && starts.push(first.start);
    new Visitor({ ObjectExpression: note }).visit(this.parse(code));
    return [0, ...starts].map((start, index) => code.slice(start, starts[index])).join('...null, ');
  },
};

// Curio's own modules as a few CommonJS files, which Node loads much sooner. Its dependencies are not bundled.
export default {
  input: 'src/main.ts',
  platform: 'node',
  external: /^[^./\0]/,
  plugins: [quickSpreads],
  output: {
    dir: 'dist/program',
    format: 'cjs',
    cleanDir: true,
    minify: false,
    entryFileNames: 'curio.cjs',
    chunkFileNames: '[name].cjs',
  },
};
