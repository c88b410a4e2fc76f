// Curio's own modules as a few CommonJS files, which Node loads much sooner. Its dependencies are not bundled.
export default {
  input: 'src/main.ts',
  platform: 'node',
  // Only as it is written in an import: once resolved, a path on Windows starts with a letter too.
  external: (id, _importer, isResolved) => !isResolved && /^[^./\0]/.test(id),
  output: {
    dir: 'dist/program',
    format: 'cjs',
    cleanDir: true,
    minify: false,
    entryFileNames: 'curio.cjs',
    chunkFileNames: '[name].cjs',
  },
};
