solver_deps = [core_dep]
solver_lib = static_library(
  'solver',
  'optimum.c',
  'route.c',
  'search-limits.c',
  'solver.c',
  'targets.c',
  'search/block-forms.c',
  'search/graph.c',
  'search/grow.c',
  'search/grow-blocks.c',
  'search/grow-branches.c',
  'search/grow-finish.c',
  'search/prefix-table.c',
  'search/prune.c',
  'search/search.c',
  'search/sketch.c',
  'search/toll.c',
  'search/walk.c',
  dependencies: solver_deps,
)
solver_dep = declare_dependency(link_with: solver_lib, dependencies: solver_deps)
