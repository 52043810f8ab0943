analysis_lib = static_library(
  'analysis',
  'diff.c',
  'finding.c',
  'gate.c',
  'program-diff.c',
  'uniqueness.c',
  'verdict.c',
  dependencies: formats_dep,
)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: formats_dep)
