// The page's layers. docs/architecture.md says what belongs in each.
export default {
  forbidden: [
    {
      name: "base-imports-only-base",
      severity: "error",
      from: { path: "^src/base/" },
      to: { path: "^src/(ui|app)/" },
    },
    {
      name: "ui-knows-no-screen",
      severity: "error",
      from: { path: "^src/ui/" },
      to: { path: "^src/app/" },
    },
    {
      name: "no-cycle-between-folders",
      severity: "error",
      scope: "folder",
      from: {},
      to: { circular: true },
    },
    {
      // The rule above takes a folder within another for a part of that one.
      name: "inner-folder-does-not-import-its-parent",
      severity: "error",
      from: { path: "^(src/[^/]+/[^/]+)/[^/]+/" },
      to: { path: "^$1/[^/]+$" },
    },
    { name: "no-cycle-between-files", severity: "error", from: {}, to: { circular: true } },
    {
      // An import that is not resolved would slip past all other rules.
      name: "every-import-is-resolved",
      severity: "error",
      from: {},
      to: { path: "^\\.", couldNotResolve: true },
    },
  ],
  options: {
    // TypeScript 7 has no JavaScript API for dependency-cruiser to use.
    parser: "swc",
    exclude: "node_modules",
  },
};
