review_deps = [solver_dep]
review_lib = static_library(
  'review',
  'dead-ends.c',
  'reach.c',
  'review.c',
  'traps.c',
  'witness-search.c',
  dependencies: review_deps,
)
review_dep = declare_dependency(link_with: review_lib, dependencies: review_deps)
