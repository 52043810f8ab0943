analysis_lib = static_library(
  'analysis',
  'finding.c',
  'gate.c',
  'uniqueness.c',
  'verdict.c',
  dependencies: formats_dep,
)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: formats_dep)
