design_deps = [check_dep]
design_lib = static_library(
  'design',
  'candidates.c',
  'goal.c',
  'grid.c',
  'judge.c',
  'machine.c',
  'map-search.c',
  'mender.c',
  'mending.c',
  'pins.c',
  'proven-mend.c',
  'shadow.c',
  dependencies: design_deps,
)
design_dep = declare_dependency(link_with: design_lib, dependencies: design_deps)
