level_tool = executable(
  'algorithy-level',
  'check.c',
  'inputs.c',
  'main.c',
  'output.c',
  'run.c',
  dependencies: analysis_dep,
  install: true,
)
