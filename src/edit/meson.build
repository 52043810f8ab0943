edit_deps = [core_dep]
edit_lib = static_library(
  'edit',
  'history.c',
  'program-edit.c',
  'program-rows.c',
  'reshape.c',
  'selection.c',
  'tools.c',
  dependencies: edit_deps,
)
edit_dep = declare_dependency(link_with: edit_lib, dependencies: edit_deps)
