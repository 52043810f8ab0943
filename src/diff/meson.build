diff_deps = [design_dep]
diff_lib = static_library(
  'diff',
  'diff-keys.c',
  'diff-verdicts.c',
  'diff.c',
  'program-diff.c',
  'revision.c',
  dependencies: diff_deps,
)
diff_dep = declare_dependency(link_with: diff_lib, dependencies: diff_deps)
