unit_tests += {
  'solver/test-planted.c': [declare_dependency(sources: files('planting.c'))],
  'solver/test-players.c': [],
  'solver/test-review.c': [],
  'solver/test-review-exact.c': [],
  'solver/test-search-limits.c': [],
  'solver/test-solver.c': [],
  'solver/test-solver-exact.c': [],
  'solver/test-targets.c': [],
  'solver/test-toll.c': [],
}
