// Curio's own modules as a few CommonJS files, which Node loads much sooner. Its dependencies are not bundled.
export default {
  input: 'src/main.ts',
  platform: 'node',
  external: /^[^./\0]/,
  output: {
    dir: 'dist/program',
    format: 'cjs',
    cleanDir: true,
    entryFileNames: 'curio.cjs',
    chunkFileNames: '[name].cjs',
  },
};
