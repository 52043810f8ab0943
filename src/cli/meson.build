cli_lib = static_library(
  'cli',
  'assessing.c',
  'best-program.c',
  'brief-options.c',
  'check.c',
  'diff.c',
  'generate.c',
  'import.c',
  'inputs.c',
  'limit-options.c',
  'link.c',
  'main.c',
  'mend.c',
  'output.c',
  'place.c',
  'revisions.c',
  'review-json.c',
  'review.c',
  'run.c',
  'solve.c',
  'store.c',
  'targets.c',
  dependencies: diff_dep,
)

drawing_tool = executable(
  'algorithy-level-draw',
  'export.c',
  'report.c',
  link_whole: cli_lib,
  dependencies: export_dep,
  install: true,
)

level_tool = executable(
  'algorithy-level',
  'hand-over.c',
  link_whole: cli_lib,
  link_depends: drawing_tool,
  dependencies: diff_dep,
  install: true,
)
