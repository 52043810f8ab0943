review_deps = [edit_dep, formats_dep, solver_dep]
review_lib = static_library(
  'review',
  'crowd.c',
  'dead-ends.c',
  'habits.c',
  'lessons.c',
  'player.c',
  'reach.c',
  'review.c',
  'reviewer.c',
  'route-shape.c',
  'slips.c',
  'snapshot.c',
  'traps.c',
  'witness-search.c',
  dependencies: review_deps,
)
review_dep = declare_dependency(link_with: review_lib, dependencies: review_deps)
