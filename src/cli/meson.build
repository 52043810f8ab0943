level_tool = executable(
  'algorithy-level',
  'check.c',
  'export.c',
  'import.c',
  'inputs.c',
  'link.c',
  'main.c',
  'output.c',
  'run.c',
  dependencies: export_dep,
  install: true,
)
