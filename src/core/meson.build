core_deps = [gio_dep, math_dep]
core_lib = static_library(
  'core',
  'attempt.c',
  'board.c',
  'buildable.c',
  'count.c',
  'language.c',
  'level.c',
  'map.c',
  'members.c',
  'outline.c',
  'path.c',
  'profile.c',
  'program.c',
  'run.c',
  'score.c',
  'starter-match.c',
  'starter.c',
  'vocabulary.c',
  include_directories: src_include,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: core_deps,
)
