export default {
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/setup.ts"],
    // Starting a process for each file would take far longer than the tests do.
    isolate: false,
    fileParallelism: false,
    testTimeout: 60_000,
  },
};
