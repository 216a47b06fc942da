import { defineConfig } from "vitest/config";

const project = (name, options) => ({
  test: { name, include: [`${name}/**/*.test.js`], testTimeout: 60_000, ...options },
});

// One browser at a time: several starve each other and fight over the keyboard.
const IN_BROWSERS = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 50 } },
  poolOptions: { forks: { singleFork: true } },
};

export default defineConfig({
  test: {
    projects: [
      project("host"),
      project("extension"),
      project("package", { testTimeout: 120_000, hookTimeout: 120_000 }),
      project("browser", IN_BROWSERS),
      project("installed", IN_BROWSERS),
    ],
  },
});
